// Find in the built studio, in Chromium: from a key in its field to the frame that has the results.
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { repeatedSamples, SAMPLE_SETS } from './campaigns';

/** Typed letter by letter, so the broadest searches are among them. The first letter also names a kind of cell. */
const QUERIES = ['ice', 'drunk', 'table', 'walkSpeed = 5', 'seconds', 'the'];

/** Notes in `window.answers` how long after each key the next frame was drawn. React draws the results before that frame. */
function noteAnswers() {
  window.answers = [];
  const note = ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => window.answers.push(performance.now() - timeStamp)));
  addEventListener('keypress', note, true);
}

async function answers(browser, sets) {
  const { page, close } = await launchStudio(browser, { files: repeatedSamples(sets, 1000) });
  await page.locator('.view-line').first().waitFor();
  // The list's own searches and the level's par come first.
  await page.waitForTimeout(8000);
  await page.evaluate(noteAnswers);
  for (const query of QUERIES) {
    await page.keyboard.press('ControlOrMeta+Shift+F');
    await page.waitForTimeout(400);
    await page.keyboard.type(query, { delay: 250 });
  }
  const times = await page.evaluate(() => window.answers);
  await page.getByRole('list', { name: 'Matches' }).getByRole('listitem').first().waitFor();
  await close();
  return times;
}

export default async function measure() {
  const browser = await launchBrowser();
  const rows = [];
  for (const [kind, sets] of Object.entries(SAMPLE_SETS)) {
    const [first, ...later] = await answers(browser, sets);
    later.sort((a, b) => a - b);
    const [median, slowest] = [later[later.length >> 1], later.at(-1)];
    rows.push({
      work: `From a key in Find to its results, 1,000 ${kind}`,
      measured: `first ${first.toFixed(0)} ms; then median ${median.toFixed(0)} ms, slowest of ${later.length} ${slowest.toFixed(0)} ms`,
      reach: '100 ms',
    });
  }
  await browser.close();
  return rows;
}
