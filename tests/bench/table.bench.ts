// The campaign's table in Chromium, with 1,000 levels and four added columns: how long a frame takes while it scrolls.
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';

const FRAMES = 300;
/** A quick turn of the wheel: 85 rows a second. */
const PIXELS_A_FRAME = 60;
const COLUMNS = {
  puzzles: ['title', 'allowedActions', 'player.direction', 'target.x'],
  shifts: ['title', 'rules.goal', 'rules.movement.walkSpeed', 'rules.patience.foodSeconds'],
};

/** Runs in the page. Scrolls once a frame, and gives the time from each frame's start to the end of its drawing. */
const SCROLL = `(async () => {
  const scroller = document.querySelector('.curve-table > .panel-body');
  const { port1, port2 } = new MessageChannel();
  const frames = [];
  for (let frame = 0; frame < ${FRAMES}; frame++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    scroller.scrollTop += ${PIXELS_A_FRAME};
    // The browser would send this at the start of the next frame, where the work that it causes would not be timed.
    scroller.dispatchEvent(new Event('scroll'));
    await new Promise((done) => {
      port1.onmessage = done;
      port2.postMessage(0);
    });
    frames.push(performance.now() - start);
  }
  return frames;
})()`;

async function scroll(browser, kind) {
  const files = repeatedSamples(SAMPLE_SETS[kind], 1000);
  const { page, close } = await launchStudio(browser, { files, viewport: { width: 1440, height: 900 } });
  try {
    await page.getByTitle('Show its difficulty curve').click();
    // The levels are copies of a few, so they are soon measured.
    await page.getByText('Add a target curve').click({ trial: true, timeout: 300_000 });
    for (const name of COLUMNS[kind]) {
      await page.getByText('Add a column').click();
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
    }
    await page.locator('.sheet-cell[data-row="0"][data-column="3"]').click();
    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable');
    const cpuMs = async () =>
      1000 *
      (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
    const before = await cpuMs();
    const frames = (await page.evaluate<number[]>(SCROLL)).toSorted((a, b) => a - b);
    return { frames, cpu: ((await cpuMs()) - before) / FRAMES };
  } finally {
    await close();
  }
}

export default async function measure() {
  const browser = await launchBrowser();
  const rows = [];
  for (const kind of Object.keys(SAMPLE_SETS)) {
    const { frames, cpu } = await scroll(browser, kind);
    const within = frames[Math.floor(0.95 * FRAMES)];
    rows.push({
      work: `Scrolling the table of 1,000 ${kind}, with four added columns`,
      measured: `95% of frames within ${within.toFixed(1)} ms; ${cpu.toFixed(1)} ms of the page's CPU a frame`,
      reach: '16 ms',
    });
  }
  await browser.close();
  return rows;
}
