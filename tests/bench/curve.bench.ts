// The campaign view in Chromium: how soon after it is asked for every level has a figure, and how soon the last is final.
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Levels that play alike would share a measurement, so each round of the samples gets a second more. */
function distinctShifts(count) {
  const files = Object.entries(repeatedSamples(SAMPLE_SETS.shifts, count));
  const longer = (text, by) => text.replace(/(?<="timeLimitSeconds": )\d+/, (limit) => Number(limit) + by);
  return Object.fromEntries(files.map(([name, text], index) => [name, longer(text, Math.floor(index / 7))]));
}

/** Runs in the page. Notes in `window.curve` the milliseconds from the click to the frames that show each stage. */
function watchCurve() {
  const times = { redraws: 0, rough: 0, final: 0 };
  window.curve = times;
  let [clicked, chart] = [0, undefined];
  addEventListener('click', ({ timeStamp }) => (clicked ||= timeStamp), true);
  new MutationObserver(() => {
    const view = document.querySelector('.campaign-view');
    const drawn = view?.querySelector('.curve-chart svg');
    if (!drawn) return;
    if (drawn !== chart) times.redraws++;
    chart = drawn;
    const pages = view.querySelector<HTMLSelectElement>('[aria-label="Levels on show"]');
    if (pages && pages.selectedIndex < pages.length - 1) {
      pages.selectedIndex = pages.length - 1;
      return void pages.dispatchEvent(new Event('change', { bubbles: true }));
    }
    if (view.textContent.includes('not yet')) return;
    const isFinal = !view.querySelector('progress');
    requestAnimationFrame(() => {
      times.rough ||= performance.now() - clicked;
      if (isFinal) times.final ||= performance.now() - clicked;
    });
  }).observe(document.body, { childList: true, subtree: true, characterData: true });
}

async function openCurve(page, stage) {
  const button = page.getByTitle('Show its difficulty curve');
  await button.waitFor();
  // The studio's own start, and the search for the first level's par, are over by then.
  await page.waitForTimeout(4000);
  await page.evaluate(watchCurve);
  await button.click();
  await page.waitForFunction((name) => window.curve[name], stage, { polling: 500, timeout: 300_000 });
  return page.evaluate(() => window.curve);
}

export default async function measure({ bin, long }) {
  const browser = await launchBrowser();
  const [cold, again] = [[], []];
  for (let load = 0; load < 3; load++) {
    const { page, close } = await launchStudio(browser, { files: distinctShifts(7), bin });
    cold.push(await openCurve(page, 'final'));
    if (load === 0) {
      await page.reload();
      again.push(await openCurve(page, 'final'));
    }
    await close();
  }
  const seconds = (times, stage) => `${(median(times.map((each) => each[stage])) / 1000).toFixed(2)} s`;
  const rows = [
    { work: 'Curve of the seven sample shifts: a figure for every level', measured: seconds(cold, 'rough') },
    {
      work: 'The same, final',
      measured: `${seconds(cold, 'final')}, drawn ${median(cold.map(({ redraws }) => redraws))} times`,
    },
    { work: 'The same, final, after a restart', measured: seconds(again, 'final') },
  ];
  if (long) {
    const { page, close } = await launchStudio(browser, { files: distinctShifts(1000), bin });
    const times = [await openCurve(page, 'rough')];
    rows.push({ work: 'Curve of 1,000 shifts: a figure for every level', measured: seconds(times, 'rough') });
    await close();
  }
  await browser.close();
  return rows;
}
