// The built studio in Chromium: how soon a level is drawn after the page is asked for, and after a key in the JSON pane.
import { resizeMap } from '../../core/edit/resize-map';
import { formatFile } from '../../core/json/format';
import { layoutOf } from '../built-in';
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { findInJson } from '../e2e/studio-driver';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';
import { HARD } from './large-hall';

const LOADS = 5;
const KEYSTROKES = 40;

const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))];

/**
 * Notes in `window.drawn` when each frame that drew on the editor's canvas ended, in `window.followed` when the work that
 * waited for that frame was done, and in `window.pressed` each key's time.
 */
async function noteDrawing(page) {
  // A new window of the browser is itself busy for a while.
  await page.waitForTimeout(1500);
  await page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { value: drawImage } = Object.getOwnPropertyDescriptor(context, 'drawImage');
    let noting = false;
    [window.drawn, window.followed] = [[], []];
    addEventListener('keydown', (event) => (window.pressed = event.timeStamp), true);
    context.drawImage = function (...picture) {
      drawImage.apply(this, picture);
      if (noting || !this.canvas.closest?.('[role=application]')) return;
      noting = true;
      queueMicrotask(() => {
        noting = false;
        const frame = window.drawn.push(performance.now()) - 1;
        setTimeout(() => (window.followed[frame] = performance.now()), 1);
      });
    };
  });
}

/** Runs in the page, once a level is drawn. Gives the time at which the list of levels, the inspector and the JSON are there too. */
const wholeWindow = () =>
  ['.level-row', '.inspector', '.monaco-editor .view-line'].every((part) => document.querySelector(part)) &&
  performance.now();

/** Seconds from asking for the page, with an empty cache and a new host, to its first level being drawn, and to a whole window. */
async function firstDrawing(browser, options, loads) {
  const [drawn, whole] = [[], []];
  for (let load = 0; load < loads; load++) {
    const { page, close } = await launchStudio(browser, { ...options, prepare: noteDrawing });
    drawn.push(await (await page.waitForFunction(() => window.drawn[0], null, { polling: 200 })).jsonValue());
    whole.push(await (await page.waitForFunction(wholeWindow, null, { polling: 20 })).jsonValue());
    await close();
  }
  return { drawn: quantile(drawn, 0.5) / 1000, whole: quantile(whole, 0.5) / 1000 };
}

async function keystrokes(browser, bin) {
  const size = { width: 32, height: 20, anchor: { x: 0, y: 0 }, fill: 'ground' };
  const files = { 'Level4.json': formatFile(resizeMap(layoutOf(HARD), size).layout.value) };
  const { page, close } = await launchStudio(browser, { files, bin, prepare: noteDrawing });
  await findInJson(page, '"#.');
  await page.keyboard.press('ArrowRight');
  const times = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.waitForTimeout(250);
    await page.keyboard.press(stroke % 2 ? '.' : '~');
    await page.waitForTimeout(250);
    times.push(
      await page.evaluate(() => {
        const frame = window.drawn.findIndex((time) => time > window.pressed);
        return {
          drawn: window.drawn[frame] - window.pressed,
          followed: window.followed[frame] - window.pressed,
        };
      }),
    );
  }
  await close();
  return times;
}

export default async function measure({ bin }) {
  const browser = await launchBrowser();
  const typed = await keystrokes(browser, bin);
  const samples = await firstDrawing(browser, { copyOf: 'sample-levels', bin }, LOADS);
  const spread = (until) => {
    const times = typed.map((key) => key[until]);
    return `median ${quantile(times, 0.5).toFixed(0)} ms, 95% within ${quantile(times, 0.95).toFixed(0)} ms`;
  };
  const rows = [
    {
      work: 'From a keystroke in the JSON pane to the canvas, 32 x 20 hall',
      measured: spread('drawn'),
      reach: '50 ms',
    },
    { work: 'The same until the problems have followed', measured: spread('followed') },
    { work: 'From page load to a drawn level', measured: `${samples.drawn.toFixed(2)} s`, reach: '1 s' },
    {
      work: 'The same until the panels and the JSON pane are there',
      measured: `${samples.whole.toFixed(2)} s`,
    },
  ];
  for (const [kind, sets] of Object.entries(SAMPLE_SETS)) {
    const small = await firstDrawing(browser, { files: repeatedSamples(sets, 100), bin }, 3);
    const large = await firstDrawing(browser, { files: repeatedSamples(sets, 1000), bin }, 3);
    rows.push({
      work: `Opening a campaign of 1,000 ${kind}`,
      measured: `${large.drawn.toFixed(2)} s, ${(large.drawn / small.drawn).toFixed(1)}x that of 100; whole in ${large.whole.toFixed(2)} s`,
      reach: '2 s',
    });
  }
  await browser.close();
  return rows;
}
