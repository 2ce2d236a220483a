// Importing a large bundle, by the command and in the studio. The studio's memory is read from /proc, so those rows need Linux.
// PARLOUR_BUNDLE_MB sets the size, and PARLOUR_BUNDLE_SHAPE picks one of the two shapes.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf } from '../../core/json/hash';
import { exported, sample } from '../core/formats/campaigns';
import { launchBrowser, launchStudio } from '../e2e/harness/launch';
import { makeFolder } from '../folders';
import { puzzleMap } from '../small-levels';
import { measureCommand } from './command';

const MEGABYTES = Number(process.env.PARLOUR_BUNDLE_MB ?? 99);

/** The puzzle in the corner of a square map of this side. */
function enlarged(level, side) {
  const [[wall]] = puzzleMap('#');
  const row = (y) => Array.from({ length: side }, (_, x) => level.map[y]?.[x] ?? wall);
  return { ...level, width: side, height: side, map: Array.from({ length: side }, (_, y) => row(y)) };
}

/** Copies of the levels, as an export writes them, up to the size. */
function bundleOf(levels) {
  const entries = levels.map((level) => {
    const [text] = Object.values<string>(exported('bundle', { 'Level1.json': level }));
    return { level, text: text.slice(text.indexOf('"levels": [') + 11, text.lastIndexOf('\n  ]')) };
  });
  const copies = [];
  for (let size = 0; size < MEGABYTES * 1e6; size += copies.at(-1).length) {
    const { level, text } = entries[copies.length % entries.length];
    const copy = { ...level, id: randomUUID(), slug: String(copies.length + 1) };
    copies.push(
      text
        .replace(hashOf(level), hashOf(copy))
        .replace(level.id, copy.id)
        .replace(`"slug": "${level.slug}"`, `"slug": "${copy.slug}"`),
    );
  }
  const text = `{\n  "formatVersion": 1,\n  "title": { "en": "Large" },\n  "levels": [${copies.join(',')}\n  ]\n}\n`;
  return { text, count: copies.length };
}

const PUZZLES = sample('puzzles').levels.filter(({ formatVersion = 1 }) => formatVersion === 1);
const SHAPES = {
  ordinary: () =>
    bundleOf([...sample('diner').levels, ...PUZZLES.slice(0, 3).map((level) => enlarged(level, 56))]),
  huge: () => bundleOf(PUZZLES.slice(0, 3).map((level) => enlarged(level, 128))),
};

/** Each spoils the last level. */
const FAULTS = {
  'a missing comma': ['",\n', '"\n'],
  'a missing quote': ['",\n', ',\n'],
  'a changed level': ['"slug": "', '"slug": "1'],
};

function spoiled(text, [from, to]) {
  const at = text.lastIndexOf('"slug": "');
  return text.slice(0, at) + text.slice(at).replace(from, to);
}

const peakOf = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;

/** The longest task of the page's own thread while `work` runs, in milliseconds. The browser reports none under 50. */
async function longestTask(page, work) {
  await page.evaluate(() => {
    window.longest = 50;
    new PerformanceObserver((tasks) => {
      for (const { duration } of tasks.getEntries()) window.longest = Math.max(window.longest, duration);
    }).observe({ type: 'longtask' });
  });
  await work();
  return page.evaluate(() => window.longest);
}

async function inStudio(file, bin) {
  const browser = await launchBrowser();
  const { page, close, hostPid } = await launchStudio(browser, { copyOf: 'sample-levels', bin });
  await page.locator('.monaco-editor').waitFor();
  await page.keyboard.press('ControlOrMeta+Shift+P');
  await page.getByRole('dialog').getByRole('combobox').fill('Import');
  await page.keyboard.press('Enter');
  const dialog = page.locator('[role=dialog]', { hasText: 'Import' });
  await dialog.locator('input[type=file]').waitFor({ state: 'attached' });
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  let peak = 0;
  const pagePeak = () => (peak = Math.max(peak, ...pages.map(({ id }) => peakOf(id))));
  // Chromium resets a process's peak now and then.
  const watch = setInterval(pagePeak, 100);
  page.setDefaultTimeout(300_000);
  const [before, began] = [pagePeak(), performance.now()];
  const checking = await longestTask(page, async () => {
    await dialog.locator('input[type=file]').setInputFiles(file);
    await dialog.locator('[type=submit]:enabled').waitFor();
  });
  const checked = pagePeak();
  const writing = await longestTask(page, async () => {
    await dialog.locator('[type=submit]').click();
    await dialog.waitFor({ state: 'detached' });
    // The host scans the folder again, and the page draws its list.
    await page.waitForTimeout(3000);
  });
  const seconds = (performance.now() - began) / 1000 - 3;
  const memory = `page ${pagePeak().toFixed(0)} MB (${before.toFixed(0)} before, ${checked.toFixed(0)} once checked), host ${peakOf(hostPid).toFixed(0)} MB`;
  clearInterval(watch);
  await close();
  await browser.close();
  return `${seconds.toFixed(1)} s; ${memory}; longest block ${checking.toFixed(0)} ms in checking, ${writing.toFixed(0)} ms after`;
}

export default async function measure({ bin }) {
  const rows = [];
  for (const [shape, make] of Object.entries(SHAPES)) {
    if (shape !== (process.env.PARLOUR_BUNDLE_SHAPE ?? shape)) continue;
    const { text, count } = make();
    const disk = makeFolder({ files: { 'large.json': text } });
    const what = `${MEGABYTES} MB, ${count} ${shape} levels`;
    const run = (file) =>
      measureCommand({ ...disk, bin, mayFail: file !== 'large.json' }, 'import', file, '--out', 'out');
    for (const [fault, change] of Object.entries(FAULTS)) {
      disk.write('faulty.json', spoiled(text, change));
      rows.push({
        work: `Naming ${fault} at the end of ${what}`,
        measured: `${run('faulty.json').cpuSeconds.toFixed(1)} s of CPU`,
        reach: '1 s',
      });
    }
    const { cpuSeconds, megabytes } = run('large.json');
    rows.push({
      work: `\`parlour import\` of ${what}`,
      measured: `${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB`,
      reach: '500 MB',
    });
    if (process.platform === 'linux')
      rows.push({
        work: 'The same in the studio',
        measured: await inStudio(join(disk.folder, 'large.json'), bin),
        reach: '500 MB',
      });
    disk.dispose();
  }
  return rows;
}
