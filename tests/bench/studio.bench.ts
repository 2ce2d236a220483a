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

/** Notes in `window.drawn` when each frame that drew on the editor's canvas ended, and in `window.pressed` each key's time. */
async function noteDrawing(page) {
  // A new window of the browser is itself busy for a while.
  await page.waitForTimeout(1500);
  await page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { value: drawImage } = Object.getOwnPropertyDescriptor(context, 'drawImage');
    let noting = false;
    window.drawn = [];
    addEventListener('keydown', (event) => (window.pressed = event.timeStamp), true);
    context.drawImage = function (...picture) {
      drawImage.apply(this, picture);
      if (noting || !this.canvas.closest?.('[role=application]')) return;
      noting = true;
      queueMicrotask(() => {
        noting = false;
        window.drawn.push(performance.now());
      });
    };
  });
}

/** Seconds from asking for the page, with an empty cache and a new host, to its first level being drawn. */
async function firstDrawing(browser, options, loads) {
  const times = [];
  for (let load = 0; load < loads; load++) {
    const { page, close } = await launchStudio(browser, { ...options, prepare: noteDrawing });
    times.push(await (await page.waitForFunction(() => window.drawn[0], null, { polling: 200 })).jsonValue());
    await close();
  }
  return quantile(times, 0.5) / 1000;
}

async function keystrokes(browser) {
  const size = { width: 32, height: 20, anchor: { x: 0, y: 0 }, fill: 'ground' };
  const files = { 'Level4.json': formatFile(resizeMap(layoutOf(HARD), size).layout.value) };
  const { page, close } = await launchStudio(browser, { files, prepare: noteDrawing });
  await findInJson(page, '"#.');
  await page.keyboard.press('ArrowRight');
  const times = [];
  for (let stroke = 0; stroke < KEYSTROKES; stroke++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.waitForTimeout(250);
    await page.keyboard.press(stroke % 2 ? '.' : '~');
    await page.waitForTimeout(250);
    times.push(
      await page.evaluate(() => window.drawn.find((time) => time > window.pressed) - window.pressed),
    );
  }
  await close();
  return times;
}

export default async function measure() {
  const browser = await launchBrowser();
  const typed = await keystrokes(browser);
  const rows = [
    {
      work: 'From a keystroke in the JSON pane to the canvas, 32 x 20 hall',
      measured: `median ${quantile(typed, 0.5).toFixed(0)} ms, 95% within ${quantile(typed, 0.95).toFixed(0)} ms`,
      reach: '50 ms',
    },
    {
      work: 'From page load to a drawn level',
      measured: `${(await firstDrawing(browser, { copyOf: 'sample-levels' }, LOADS)).toFixed(2)} s`,
      reach: '1 s',
    },
  ];
  for (const [kind, sets] of Object.entries(SAMPLE_SETS)) {
    const small = await firstDrawing(browser, { files: repeatedSamples(sets, 100) }, 3);
    const large = await firstDrawing(browser, { files: repeatedSamples(sets, 1000) }, 3);
    rows.push({
      work: `Opening a campaign of 1,000 ${kind}`,
      measured: `${large.toFixed(2)} s, ${(large / small).toFixed(1)}x that of 100`,
      reach: '2 s',
    });
  }
  await browser.close();
  return rows;
}
