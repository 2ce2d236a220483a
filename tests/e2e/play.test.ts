import { expect, test, vi } from 'vitest';
import { pointsIn, rectOf } from '../../core/level/grid';
import { INPUT } from '../../core/kinds/shift/inputs';
import { adviceFor } from '../../renderer/kinds/shift/game/advice';
import { momentText } from '../../renderer/kinds/shift/run/hud';
import { hallInfoOf } from '../../renderer/kinds/shift/run/hall-info';
import { followGuide, playBy, quickDiner, sample } from '../renderer/kinds/shift/newcomer';
import { expectAccessible, openShifts, pass, pressKeys, setRule } from './play-steps';
import { field, levelRow, see } from './studio-driver';

vi.setConfig({ testTimeout: 180_000 });

/** Serves until the boss comes within sight of the bar or the dancefloor, and then misbehaves there. */
function getFired(level) {
  const haunts = level.objects
    .filter(({ type }) => type === 'bar' || type === 'dancefloor')
    .flatMap((object) => pointsIn(rectOf(object)));
  const hall = hallInfoOf(level);
  for (let from = 0; from < level.rules.timeLimitSeconds * 25; from += 125)
    for (const cell of haunts) {
      const play = playBy(level, (view) => {
        if (view.player.isSeen && view.player.riskOnOffer) return INPUT.risk;
        return view.cycle < from ? adviceFor(hall, view).goTo : rectOf(cell);
      });
      if (play.view().ending?.firedFor === 'a risky act') return play;
    }
  throw new Error('The boss never sees the bar or the dancefloor.');
}

test('diner level 1 is won by key presses alone, and leads to level 2', async () => {
  const level = sample('diner/Level1');
  const run = followGuide(level);
  const { page, game, play, score } = await openShifts([level, sample('diner/Level2')]);
  await play();
  await see(game).toContainText(/Level 1.*Goal4 guestsTime1:00Hearts3/);
  await page.keyboard.press('Enter');
  await pass(page, 30);
  await see(score).toContainText(/Served 0\/4\s*Time 1:00/);
  await pressKeys(page, run.inputs);
  await see(game).toContainText(`You met the goal.Served4/4Lost0`);
  await see(game).toContainText(`Goal met at${momentText(run.cycle)}`);
  await page.keyboard.press('Enter');
  await see(game).toContainText(/Level 2.*Goal10 guestsTime2:00/);
});

test('a risky act before the boss gets the player fired on Easy, and Q then ends in game over', async () => {
  const level = sample('banquet/Level2');
  const { page, game, play } = await openShifts([level]);
  await play();
  await page.keyboard.press('Enter');
  await pressKeys(page, getFired(level).inputs);
  await see(game).toContainText('The boss fired you for a risky act.');
  await expectAccessible(page, '.play-screen');
  await page.keyboard.press('q');
  await see(game).toContainText('Game over');
  await page.keyboard.press('x');
  await game.waitFor({ state: 'detached' });
});

test('a failed level is retried, unsaved edits are played in each level, and the last leads to victory', async () => {
  const broken = { ...quickDiner('2'), map: ['#'] };
  const { page, game, play, score, read } = await openShifts([
    quickDiner('1'),
    broken,
    quickDiner('3', { goal: 9 }),
  ]);
  await levelRow(page, 'Corner 3').click();
  await setRule(page, 'Goal', 1);
  await levelRow(page, 'Corner 1').click();
  await setRule(page, 'Hearts', 5);
  await page.getByRole('tab', { name: /^Problems/ }).click();
  await play();
  await see(game).toContainText('Hearts5');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowRight');
  await pass(page, 250);
  await see(game).toContainText('The time ran out, 1 guest short of the goal.');
  await page.keyboard.press('r');
  await see(score).toContainText('Time 0:10');

  const win = followGuide(quickDiner()).inputs;
  await pressKeys(page, win);
  await page.keyboard.press('Enter');
  await see(game).toContainText(/Level 3.*Goal1 guest.*Skipped because of errors: Corner 2/);
  await page.keyboard.press('Enter');
  await pressKeys(page, win);
  await page.keyboard.press('Enter');
  await see(game).toContainText(/Victory!.*Shifts won2Served2/);
  await expectAccessible(page, '.play-screen');
  expect(JSON.parse(read('Level3.json')).rules.goal).toBe(9);
});

test("the game pauses, goes by the keys' positions, and keeps the editor's shortcuts out", async () => {
  const { page, game, play, score } = await openShifts([quickDiner()]);
  await setRule(page, 'Hearts', 5);
  await play();
  await expectAccessible(page, '.play-screen');
  await page.keyboard.press('Enter');
  await expectAccessible(page, '.play-screen');
  // On AZERTY, the key that QWERTY calls A bears a Q.
  for (const type of ['keydown', 'keyup'])
    await game.dispatchEvent(type, { key: 'q', code: 'KeyA', bubbles: true });
  await pass(page, 25);
  await see(game).toContainText('Lead the guest to table 1.');
  await page.keyboard.press('g');
  await see(game).toContainText('show the guide');
  expect(await game.textContent()).not.toContain('Lead the guest');

  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await see(game).toContainText('Paused');
  await pass(page, 30);
  await see(score).toContainText('Time 0:09');
  await page.keyboard.press('Escape');
  await pass(page, 25);
  await see(score).toContainText('Time 0:08');

  for (const key of ['ControlOrMeta+z', 'ControlOrMeta+k', 'q']) await page.keyboard.press(key);
  await game.waitFor({ state: 'detached' });
  await see(field(page, 'Hearts')).toHaveValue('5');
});
