// Painting and panning the largest level there can be, in the built studio with the JSON pane open.
import { canvasOf } from '../e2e/canvas-driver';
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { puzzle, shift } from '../core/edit/levels';

const SIDE = 128;
const OBJECTS = 1000;
const STROKES = 12;
const FRAMES_A_DRAG = 30;

function largest(kind) {
  const types =
    kind === 'shift'
      ? ['table', 'table', 'spill', 'station', 'dancer', 'snack', 'marker', 'bar']
      : ['table', 'dj', 'bar', 'dancefloor'];
  const objects = Array.from({ length: OBJECTS }, (_, i) => ({
    id: `object-${i}`,
    type: i === 0 ? 'kitchen' : i === 1 && kind === 'shift' ? 'entrance' : types[i % types.length],
    x: 2 + (i % 32) * 4,
    y: 2 + Math.floor(i / 32) * 4,
  }));
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) =>
      x % 16 === 8 && y % 8 > 2 ? '#' : y % 16 === 4 && x % 12 < 3 ? '~' : '.',
    ),
  );
  if (kind === 'puzzle') for (const { type, x, y } of objects) if (type !== 'dancefloor') rows[y][x] = '#';
  return (kind === 'shift' ? shift : puzzle)(
    rows.map((row) => row.join('')),
    { objects, ...(kind === 'puzzle' && { allowedActions: ['move-forward', 'turn-left', 'turn-right'] }) },
  );
}

/**
 * Runs in the page. Moves the pressed pointer once a frame and times each frame, and then the release up to the frame after
 * it, and until the panels, the problems and the JSON pane have followed, which they do in a timer that is set in that frame.
 * The moves are dispatched here since a round trip to the test for each would be most of what is measured.
 */
const DRAG = `async ({ path }) => {
  const surface = document.querySelector('.canvas-surface');
  const send = (type, [clientX, clientY]) => surface.dispatchEvent(new PointerEvent(type, { clientX, clientY, pointerId: 1, bubbles: true }));
  const frame = () => new Promise(requestAnimationFrame);
  const nextTask = (done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  };
  const painted = () => frame().then(() => new Promise(nextTask));
  const frames = [];
  await painted();
  for (const place of path) {
    const start = performance.now();
    send('pointermove', place);
    await painted();
    frames.push(performance.now() - start);
  }
  const start = performance.now();
  send('pointerup', path.at(-1));
  await painted();
  const commit = performance.now() - start;
  await new Promise((done) => setTimeout(done, 1));
  return { frames, commit, followed: performance.now() - start };
}`;

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1].toFixed(0);

async function measure(browser, kind, bin) {
  const studio = await launchStudio(browser, {
    files: { 'Level1.json': largest(kind) },
    named: 'Level1.json',
    bin,
  });
  const { page } = studio;
  const canvas = canvasOf(page);
  try {
    await page.locator('.monaco-editor .view-line').first().waitFor();
    const box = await canvas.surface.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const drag = async (button, turn) => {
      const path = Array.from({ length: FRAMES_A_DRAG }, (_, i) => [
        x + Math.cos(turn) * i * 4 + Math.sin(i / 3) * 9,
        y + Math.sin(turn) * i * 4,
      ]);
      await page.mouse.move(x, y);
      await page.mouse.down({ button });
      const times = await page.evaluate(`(${DRAG})(${JSON.stringify({ path })})`);
      await page.mouse.up({ button });
      return times;
    };
    const [strokes, pans] = [[], []];
    for (const zoomSteps of [0, 6]) {
      for (let step = 0; step < zoomSteps; step++) await canvas.zoomIn();
      for (let i = 0; i < STROKES / 2; i++) {
        await canvas.choose(i % 2 === 0 ? 'Ice' : 'Ground');
        strokes.push(await drag('left', Math.floor(i / 2) * 2 + zoomSteps));
        pans.push(await drag('middle', i * Math.PI));
        pans.push(await drag('middle', (i + 1) * Math.PI));
      }
    }
    await page.getByRole('tab', { name: 'History' }).click();
    if ((await page.getByText(/^Paint (ice|ground)/).count()) < STROKES * 0.75)
      throw new Error('The strokes were not committed.');
    const frames = (drags) => drags.flatMap((each) => each.frames);
    const commits = strokes.map(({ commit }) => commit);
    const level = `128 x 128 ${kind}, 1,000 objects`;
    return [
      {
        work: `Painting a ${level}: 95% of frames within`,
        measured: `${percentile(frames(strokes), 0.95)} ms`,
        reach: '33 ms',
      },
      {
        work: `Panning a ${level}: 95% of frames within`,
        measured: `${percentile(frames(pans), 0.95)} ms`,
        reach: '33 ms',
      },
      {
        work: `Committing a stroke on a ${level}: median (slowest)`,
        measured: `${percentile(commits, 0.5)} (${percentile(commits, 1)}) ms`,
        reach: '100 ms',
      },
      {
        work: 'The same until the problems and the JSON pane have followed: median',
        measured: `${percentile(
          strokes.map(({ followed }) => followed),
          0.5,
        )} ms`,
      },
    ];
  } finally {
    await studio.close();
  }
}

export default async function canvas({ bin }) {
  const browser = await launchBrowser();
  try {
    return [...(await measure(browser, 'shift', bin)), ...(await measure(browser, 'puzzle', bin))];
  } finally {
    await browser.close();
  }
}
