import { expect, test } from 'vitest';
import { valid } from '../cli/levels';
import { QUICK, shift } from '../core/difficulty/shifts';
import { canvasOf } from './canvas-driver';
import { openCurve } from './curve-driver';
import { resumeClock, stopClock } from './frame-clock';
import { withPixels } from './harness/pixels';
import { setWorkers } from './harness/workers';
import { pass } from './play-steps';
import { see } from './studio-driver';

const LUNCH = shift(1, 'Lunch', QUICK);
const RANGES = { goal: { min: 2, max: 8 }, timeLimitSeconds: { min: 30, max: 45 } };
const numberIn = async (locator) => Number.parseFloat(await locator.textContent());
const openMeasured = (files) => openCurve(files, { workers: 'no-par' });

test('an edit shows its change against the saved level, and on the curve; a failed run can be watched', async () => {
  const { page, row, score, field, showCampaign, showDifficulty, open, violations } = await openMeasured({
    'Level1.json': LUNCH,
  });
  const novice = page.getByRole('table', { name: 'Bots' }).getByRole('row', { name: /^Novice/ });
  await showDifficulty();
  await see(novice).toContainText(/100% 99–100%.*none/);
  await see(page.getByRole('table', { name: 'Parts of the score' })).toContainText(
    /Losses.*Pace.*Close calls/,
  );
  await see(page.getByText('not calibrated on people')).toBeVisible();
  const before = await numberIn(score.locator('b'));

  await field('Goal').fill('6');
  await field('Goal').press('Enter');
  await see(score).toContainText(/\+[\d.]+ against saved/);
  const after = await numberIn(score.locator('b'));
  expect(Math.abs((await numberIn(score.locator('.badge'))) - (after - before))).toBeLessThan(0.11);
  await see(novice).toContainText(/−\d+.*out of time: \d+/);
  expect(await violations('.difficulty-panel')).toEqual([]);

  await showCampaign();
  await see(row('Lunch')).toContainText(after.toFixed(1));
  await see(page.getByRole('img', { name: 'Lines: difficulty, novice, regular, expert' })).toBeVisible();
  await page.getByLabel('Plot win rates').check();
  await see(page.getByRole('img', { name: 'Win rates' })).toContainText('Win rate, %');
  expect(await violations('.campaign-view')).toEqual([]);

  await open('Lunch');
  await page.getByRole('button', { name: /^Watch a failed run of the novice/ }).click();
  await page.getByRole('menuitem', { name: /^Out of time/ }).press('ArrowRight');
  await page
    .getByRole('menuitem', { name: /^Watch seed/ })
    .last()
    .press('Enter');
  await see(page.getByText(/^Novice, out of time, seed \d+/)).toBeVisible();
  await page.getByRole('slider', { name: 'Moment' }).press('End');
  await see(page.locator('strong', { hasText: 'Out of Time' })).toBeVisible();
});

test('suggested stars are accepted, edited and undone; a chart shows what makes a shift hard', async () => {
  const { page, button, showDifficulty, violations } = await openMeasured({
    'Level1.json': shift(1, 'Lunch', { ...QUICK, chaos: {} }),
  });
  const stars = page.getByRole('group', { name: 'Stars' });
  const two = stars.getByLabel('Two stars');
  await showDifficulty();
  await button('Accept').click();
  const suggested = await two.inputValue();
  await two.fill('500');
  await two.press('Enter');
  await see(stars.getByLabel('Three stars')).toHaveValue('500');
  await button('Undo').click();
  await see(two).toHaveValue(suggested);
  await button('Undo').click();
  await see(stars).toContainText('Suggested stars');

  await button('What makes it hard').click();
  const effects = page.getByRole('region', { name: 'What makes it hard' });
  await see(effects).toContainText(/As it is.*Without cooking times.*“chaos” is on, but does nothing/);
  expect(await violations('.difficulty-panel')).toEqual([]);
});

test('each heatmap is drawn over the canvas with a legend, and leaves with the tab', async () => {
  const rules = {
    timeLimitSeconds: 30,
    goal: 2,
    patience: { requestSeconds: 6 },
    boss: { rangeCells: 9, angleDegrees: 200 },
  };
  const ball = shift(1, 'Ball', rules, 'banquet');
  ball.objects = [...ball.objects, { id: 'drunk-1', type: 'drunk', x: 5, y: 3 }];
  const { page, score, showDifficulty } = await openMeasured({ 'Level1.json': ball });
  const canvas = canvasOf(page);
  const picture = async () => (await withPixels(page, () => canvas.surface.screenshot())).toString('base64');
  await showDifficulty();
  await page.getByLabel('Runs a bot').selectOption('100');
  await see(score).toContainText('–');
  const plain = await canvas.picture([4, 3]);
  const pictures = new Set([await picture()]);
  const units = { walked: 'steps', blocked: 's', caught: 'times', lost: 'guests', watched: 's' };
  for (const [map, unit] of Object.entries(units)) {
    await page.getByLabel('Heatmap', { exact: true }).selectOption(map);
    await see(page.getByRole('group', { name: 'Heatmap legend' })).toContainText(`${unit} a run`);
    await expect.poll(async () => pictures.has(await picture())).toBe(false);
    pictures.add(await picture());
  }
  await page.getByRole('tab', { name: 'Problems' }).click();
  await expect.poll(() => canvas.picture([4, 3])).toBe(plain);
});

test('tuning shows a diff, applies as one undo step, and says when nothing is found', async () => {
  const { page, dialog, button, field, score, read, showDifficulty, violations } = await openMeasured({
    'Level1.json': LUNCH,
    'campaign.json': { targetCurve: [30], tuning: RANGES },
  });
  const text = read('Level1.json');
  const rules = async () => [await field('Goal').inputValue(), await field('Time limit').inputValue()];
  await showDifficulty();
  await button('Tune…').click();
  await see(dialog.getByRole('status')).toContainText('on fresh seeds, for a target of 30');
  const [, promised] = /to ([\d.]+) on fresh/.exec(await dialog.textContent());
  await see(dialog.getByRole('group', { name: 'Differences' })).toContainText(
    /- +"goal": 2,.*\+ +"goal": \d/,
  );
  expect(await violations('.dialog')).toEqual([]);
  await page.mouse.click(5, 5);
  await button('Apply').click();
  await see(score.locator('b')).toHaveText(promised);
  await expect.poll(rules).not.toEqual(['2', '45']);
  await button('Undo').click();
  await expect.poll(rules).toEqual(['2', '45']);
  expect(read('Level1.json')).toBe(text);
  await see(button('Undo')).toBeDisabled();

  await button('Tune…').click();
  await button('Fields and ranges…').click();
  await page.getByLabel('Only the fields and ranges').check();
  await page.getByLabel('Goal, most').fill('1');
  await see(button('Save settings')).toBeDisabled();
  await page.getByLabel('Goal, most').fill('3');
  await button('Do not tune Time limit').click();
  expect(await violations('.dialog')).toEqual([]);
  await button('Save settings').click();
  await see(dialog.getByRole('status')).toContainText(/target of 30 was not found.*Goal 2 → 3/);
});

test('a whole campaign is tuned to its targets, as unsaved edits', async () => {
  const { dialog, row, button, json, showCampaign } = await openMeasured({
    'Level1.json': LUNCH,
    'Level2.json': shift(2, 'Tea', QUICK),
    'Level3.json': shift(3, 'Dinner', QUICK),
    'campaign.json': { targetCurve: [6, 14, 0], tuning: { goal: { min: 2, max: 5 } } },
  });
  await showCampaign();
  await button('Tune to targets…').click();
  await see(dialog.getByRole('status')).toContainText(['on its target', 'on fresh seeds', 'not found']);
  await button('Apply to 1 level').click();
  await expect.poll(() => json('Level2.json').rules.goal).toBeGreaterThan(2);
  await see(row('Tea')).not.toContainText('unsaved');
  expect(json('Level1.json').rules.goal).toBe(2);
});

test('win rate is plotted against a field; measuring can be cancelled and resumed', async () => {
  const { page, dialog, row, button, showCampaign, showDifficulty, violations } = await openMeasured({
    'Level1.json': LUNCH,
    'Level2.json': shift(2, 'Marathon', { timeLimitSeconds: 1800, goal: 100 }),
  });
  await showDifficulty();
  await button('Plot a field…').click();
  await dialog.getByRole('combobox').selectOption({ label: 'Hearts' });
  await see(dialog.getByRole('img', { name: 'Difficulty and win rates against Hearts' })).toBeVisible();
  await dialog.getByRole('combobox').selectOption({ label: 'Goal' });
  await dialog.getByLabel('From').fill('4');
  await dialog.getByLabel('To', { exact: true }).fill('6');
  await page.keyboard.press('Enter');
  await see(dialog.getByRole('row', { name: /^Difficulty/ }).getByRole('cell')).toHaveText([
    /\d/,
    /\d/,
    /\d/,
  ]);
  await see(dialog.getByRole('img', { name: 'Difficulty and win rates against Goal' })).toContainText(
    'Goal, guests',
  );
  expect(await violations('.dialog')).toEqual([]);
  await button('Close').click();

  await setWorkers(page, 'hold');
  await showCampaign();
  await page.getByLabel('Runs a bot').selectOption('2000');
  await button('Cancel').click();
  await see(page.getByRole('progressbar', { name: 'Measuring' })).toBeHidden();
  await see(row('Marathon')).toContainText('not yet');
  await button('Resume measuring').click();
  await see(page.getByRole('progressbar', { name: 'Measuring' })).toBeVisible();
});

test("the designer's own results stand beside the score", async () => {
  const { page, row, score, button, showCampaign, showDifficulty } = await openMeasured({
    'Level1.json': shift(1, 'Blink', {
      timeLimitSeconds: 8,
      goal: 1,
      kitchen: { cookSeconds: 0 },
      guests: { eatSeconds: 0.1, menuSeconds: 0 },
    }),
    'Level2.json': valid(2),
  });
  await button('Play').click();
  await page.getByRole('dialog').waitFor();
  await stopClock(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await pass(page, 8 * 25);
  await resumeClock(page);
  await see(page.getByRole('dialog')).toContainText('Out of Time');
  await page.keyboard.press('q');
  await see(page.getByRole('dialog')).toContainText(/game over/i);
  await page.keyboard.press('q');
  await showDifficulty();
  await see(score).toContainText('You won 0 of 1');
  await showCampaign();
  await see(row('Blink')).toContainText('0 of 1');
});
