// Find in the built studio, in Chromium: from a key in its field to the frame that has the results.
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';

/** Typed letter by letter, so the broadest searches are among them. */
const QUERIES = ['ice', 'drunk', 'table', 'walkSpeed = 5', 'seconds', 'the'];

/** Resolves `window.answered` with how long after the next key a frame was drawn. React has the results in that frame. */
function awaitAnswer() {
  window.answered = new Promise((resolve) =>
    addEventListener(
      'keypress',
      ({ timeStamp }) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))),
      { capture: true, once: true },
    ),
  );
}

/** For each key, the time that passed, and the CPU time of the page's thread, which other programs bear on less. */
async function answers(page) {
  await page.locator('.view-line').first().waitFor();
  // The list's own searches and the level's par come first.
  await page.waitForTimeout(8000);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpuMs = async () =>
    1000 *
    (await devTools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const [wall, cpu] = [[], []];
  for (const query of QUERIES) {
    await page.keyboard.press('ControlOrMeta+Shift+F');
    for (const key of query) {
      await page.waitForTimeout(400);
      await page.evaluate(awaitAnswer);
      const before = await cpuMs();
      await page.keyboard.type(key);
      wall.push(await page.evaluate(() => window.answered));
      cpu.push((await cpuMs()) - before);
    }
  }
  await page.getByRole('list', { name: 'Matches' }).getByRole('listitem').first().waitFor();
  return { wall, cpu };
}

function summary([first, ...later]) {
  later.sort((a, b) => a - b);
  const [median, slowest] = [later[later.length >> 1], later.at(-1)];
  return `first ${first.toFixed(0)} ms, median ${median.toFixed(0)} ms, slowest of ${later.length} ${slowest.toFixed(0)} ms`;
}

export default async function measure() {
  const browser = await launchBrowser();
  const rows = [];
  for (const [kind, sets] of Object.entries(SAMPLE_SETS)) {
    const { page, close } = await launchStudio(browser, { files: repeatedSamples(sets, 1000) });
    const { wall, cpu } = await answers(page).finally(close);
    rows.push(
      { work: `From a key in Find to its results, 1,000 ${kind}`, measured: summary(wall), reach: '100 ms' },
      { work: "The same, in CPU time of the page's thread", measured: summary(cpu) },
    );
  }
  await browser.close();
  return rows;
}
