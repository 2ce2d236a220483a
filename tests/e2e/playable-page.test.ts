// From the designer to a tester and back.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { directionOf, encodeInputs } from '../../core/kinds/shift/inputs';
import { replayShift } from '../../core/kinds/shift/replay';
import { DIRECTIONS } from '../../core/level/grid';
import { inFolder } from '../cli/parlour';
import { followGuide, quickDiner } from '../renderer/kinds/shift/newcomer';
import { lane, SECOND, WITH_FOR } from '../small-levels';
import { seriousFaults } from './accessibility';
import { openCurve } from './curve-driver';
import { installFrameClock, runFrames, stopClock } from './frame-clock';
import { sharedBrowser } from './harness/pages';
import { hidePixels } from './harness/pixels';
import { pass, pressKeys } from './play-steps';
import { dropFiles, notices, see } from './studio-driver';

const ODD = '</script><!--$&';
const DINER = quickDiner('1', { timeLimitSeconds: 10 });
const WIN = followGuide(DINER).inputs;
const optimalSolution = encodeInputs(WIN);
const { actions, cycles } = replayShift({ ...DINER, optimalSolution });
const FILES = {
  'campaign.json': { title: { en: 'Course', ar: `دورة ${ODD}` } },
  'Level1.json': {
    ...DINER,
    optimalSolution,
    optimalActionCount: actions,
    optimalIterations: cycles,
    formatVersion: 2,
    stars: { for: 'guests', one: 1, two: 5, three: 9 },
  },
  'Level2.json': lane({ ...SECOND, ...WITH_FOR }),
};

/** Opens a page from disk with the network off. The test fails if the page throws, logs an error or asks for anything. */
async function openPage(file: string, options = {}) {
  const context = await (await sharedBrowser()).newContext({ offline: true, ...options });
  const [page, url, faults] = [await context.newPage(), pathToFileURL(file).href, []];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url() === url || faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await hidePixels(context);
  await installFrameClock(page);
  await page.goto(url);
  const button = (name) => page.getByRole('button', { name });
  const touches = await context.newCDPSession(page);
  /** Puts a finger on the middle of an element, moves it there, or with no element lifts it. */
  const finger = async (type, element?) => {
    const box = await element?.boundingBox();
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await touches.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  return { page, button, finger, body: page.locator('main, [role=dialog]') };
}

async function pressPad({ page, button, finger }, inputs: readonly number[]) {
  for (let from = 0, to = 0; from < inputs.length; from = to) {
    while (inputs[to] === inputs[from]) to++;
    const direction = DIRECTIONS[directionOf(inputs[from])];
    if (direction) await finger('touchStart', button(`Move ${direction}`));
    await pass(page, to - from - (from === 0 ? 1 : 0));
    if (direction) await finger('touchEnd');
  }
}

const LOSS = [WIN[0], ...Array(250).fill(0)];

test('a shared page is played by keys and by touch, and its runs come back to the curve and a replay', async () => {
  const studio = await openCurve(FILES, { workers: 'no-par' });
  await studio.button('Share').click();
  await studio.button('Save the page').click();
  await see(notices(studio.page)).toContainText('levels.html to your testers');
  const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, locale: 'ar-EG' };
  const tester = await openPage(join(studio.base, 'levels-export/levels/html/levels.html'), phone);
  const { page, button, finger, body } = tester;
  await see(page.locator('h1[lang=ar][dir=rtl]')).toHaveText(`دورة ${ODD}`);

  await stopClock(page);
  await page.keyboard.press('Enter');
  await see(body).toContainText('Goal1 guest');
  await page.keyboard.press('Enter');
  await pressKeys(page, LOSS);
  await see(body).toContainText('The time ran out');
  await page.keyboard.press('r');
  await pressKeys(page, WIN);
  await see(body).toContainText('You met the goal.');
  await page.keyboard.press('r');
  await pressKeys(page, WIN.slice(0, 10));
  await page.reload();

  await button('Corner 1').tap();
  await button('Start').tap();
  await stopClock(page);
  await pressPad(tester, LOSS);
  await button('Retry').tap();
  await pressPad(tester, WIN);
  await button('Next level').tap();
  await button('4 Hard').tap();

  const block = (name) =>
    page.getByRole('group', { name: 'Block editor' }).getByRole('button', { name, exact: true });
  await button('Add Forward').tap();
  await button('To the outcome').tap();
  await see(body).toContainText('Not reached');
  await button('Add Left').tap();
  await block('Left').tap();
  await button('Delete the selected block').tap();
  await button('Add For').last().tap();
  await finger('touchStart', block('Forward'));
  await finger('touchMove', block('End of the program'));
  await finger('touchMove', block('End of the for loop'));
  await see(block('End of the for loop')).toHaveAttribute('data-over');
  await finger('touchEnd');
  await page.getByLabel('Count', { exact: true }).fill('4');
  await page.keyboard.press('Enter');
  await button('To the outcome').tap();
  await see(body).toContainText('Won: better than');
  await button('Finish').tap();
  await button('Skip the question').tap();
  await see(body).toContainText(/Victory!.*send the file to the designer/);

  await page.reload();
  await page.setViewportSize({ width: 844, height: 340 });
  await button('Save my runs').tap();
  await page.getByLabel('Your name').fill(`Ann ${ODD}`);
  const [download] = await Promise.all([page.waitForEvent('download'), button('Save the file').tap()]);
  await see(page.getByText(/in your downloads/)).toBeInViewport({ ratio: 1 });
  const text = readFileSync(await download.path(), 'utf8');
  expect(download.suggestedFilename()).toBe('دورة-script-Ann-script.runs.json');
  expect(JSON.parse(text).runs.map(({ quit }) => quit)).toEqual([
    undefined,
    undefined,
    10,
    ...Array(4).fill(undefined),
  ]);

  await studio.showCampaign();
  await dropFiles(studio.page, { [download.suggestedFilename()]: text });
  await see(studio.row('Corner 1')).toContainText('2 of 5, 1 tester');
  await see(studio.row('Second')).toContainText('1 of 2, 1 tester');
  await see(studio.page.getByRole('img', { name: 'Difficulty curve' })).toContainText('5 runs');
  await studio.open('Corner 1');
  await studio.page.getByRole('tab', { name: 'People' }).click();
  await studio.button(`Watch attempt 5 of Ann ${ODD}`).click();
  await see(studio.page.getByRole('tabpanel', { name: 'Playtest' })).toContainText(`Ann ${ODD}, won`);
});

test('the command gives the same page each time, a gamepad works its screens, and a hidden tab pauses', async () => {
  const { parlour, spawnParlour, folder, read } = inFolder({ files: FILES });
  const exportTo = (out, command) => command('export', '.', '--format', 'html', '--out', out, '--json');
  const [result] = await Promise.all([exportTo('a.html', parlour), exportTo('b.html', spawnParlour)]);
  expect(result.json()).toEqual({ files: ['a.html'] });
  expect(read('a.html') === read('b.html')).toBe(true);
  const { page, body } = await openPage(join(folder, 'a.html'));
  await body.waitFor();
  expect(await seriousFaults(page)).toEqual([]);
  await stopClock(page);
  const PAD = { a: 0, b: 1, x: 2, y: 3, lb: 4, start: 9, up: 12, down: 13, left: 14, right: 15 };
  const press = async (names: string) => {
    for (const down of names.split(' ').flatMap((name) => [PAD[name], -1])) {
      await page.evaluate((index) => {
        const buttons = Array.from({ length: 16 }, (_, each) => ({ pressed: each === index }));
        navigator.getGamepads = () => [{ buttons, axes: [0, 0] }];
      }, down);
      await runFrames(page, [40]);
    }
  };
  await press('a a left');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
    delete document.hidden;
  });
  await see(body).toContainText('Paused');
  await press('down right right a');
  await see(body).toContainText('How hard did it feel?');
  await press('up a');
  /** How many presses that takes depends on the fonts. */
  const moveTo = async (label: string, direction: string) => {
    const isThere = async () => (await page.locator(':focus').getAttribute('aria-label')) === label;
    for (let left = 4; left > 0 && !(await isThere()); left--) await press(direction);
  };
  await press('up');
  await moveTo('Add For', 'right');
  await press('a left left left a lb lb down');
  await moveTo('Count', 'right');
  await press('a a a x');
  await see(page.getByLabel('Count', { exact: true })).toHaveValue('4');
  await page.getByLabel('Speed').selectOption('16');
  await press('start');
  await see(body).toContainText('Won: better than');
  await press('a b');
  await see(body).toContainText(/That was the last level.*Stars0\/3/);
  await press('a');
  await see(body).toContainText('Attempts2Levels2Ratings1');
});
