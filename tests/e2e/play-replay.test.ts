import { expect, test, vi } from 'vitest';
import { encodeInputs } from '../../core/kinds/shift/inputs';
import { replayShift } from '../../core/kinds/shift/replay';
import { followGuide, quickDiner, sample } from '../renderer/kinds/shift/newcomer';
import { canvasOf } from './canvas-driver';
import { resumeClock } from './frame-clock';
import { expectAccessible, openShifts, pass, pressKeys, setRule } from './play-steps';
import { see } from './studio-driver';

vi.setConfig({ testTimeout: 180_000 });

function replayOf(page) {
  const scrubber = page.getByRole('slider', { name: 'Moment' });
  return {
    scrubber,
    cycle: async () => Number(await scrubber.inputValue()),
    log: page.getByRole('listbox', { name: 'Event log' }),
    press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
  };
}

test('par is replayed on the canvas, with a scrubber, steps and a log, until an edit makes it wrong', async () => {
  const level = sample('diner/Level1');
  const { page, score } = await openShifts([level]);
  const { scrubber, cycle, log, press } = replayOf(page);
  const start = [level.player.x, level.player.y] as const;
  await see(page.getByRole('button', { name: 'Watch par' })).toBeEnabled();
  await page.getByRole('tab', { name: 'History' }).click();
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await expect.poll(cycle).toBeGreaterThan(0);
  await press('Back to the start');
  const atStart = await canvasOf(page).picture(start);

  await scrubber.press('End');
  await see(score).toContainText('Served 4/4');
  await see(log.getByRole('option', { selected: true })).toContainText('The shift ends');
  await expect.poll(() => canvasOf(page).picture(start)).not.toBe(atStart);

  await log.getByRole('option', { name: /is served: 2 of 4/ }).click();
  await see(score).toContainText('Served 2/4');
  const served = await cycle();
  await press('One cycle back');
  await see(score).toContainText('Served 1/4');
  await press('One cycle on');
  await expect.poll(cycle).toBe(served);
  await log.press('Home');
  await expect.poll(cycle).toBe(0);
  await expect.poll(() => canvasOf(page).picture(start)).toBe(atStart);

  await expectAccessible(page, '.play-panel');
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('4');
  await press('Play the replay');
  await pass(page, 1);
  await pass(page, 10);
  await expect.poll(cycle).toBe(41);
  await resumeClock(page);
  await setRule(page, 'Goal', 3);
  await scrubber.waitFor({ state: 'detached' });
});

test("a stored solution that loses can be watched, and one's own win stored in its place", async () => {
  const level = { ...quickDiner(), optimalSolution: ['R5'] };
  const run = followGuide(level);
  const { page, play, read, score } = await openShifts([level], { workers: 'run' });
  const { scrubber, log, press } = replayOf(page);
  await press('Watch stored solution');
  await see(log).toContainText('The shift ends: Out of Time.');
  await page.getByRole('tab', { name: 'History' }).click();
  await play();
  await page.keyboard.press('Enter');
  await pressKeys(page, run.inputs);
  await page.keyboard.press('v');
  await resumeClock(page);
  await scrubber.press('End');
  await see(score).toContainText('Served 1/1');
  await see(page.getByRole('combobox', { name: 'Your runs' })).toContainText('Run 1: ');
  await press('Store as solution');
  await page.keyboard.press('ControlOrMeta+s');
  const keep = page.getByRole('dialog').getByRole('button', { name: /^Keep/ });
  // Save asks first if the planner has beaten the run.
  await expect
    .poll(
      async () => {
        if (await keep.isVisible()) await keep.click();
        return JSON.parse(read('Level1.json')).optimalIterations;
      },
      { timeout: 60_000 },
    )
    .toBe(run.cycle);
  const saved = JSON.parse(read('Level1.json'));
  expect(saved.optimalSolution).toEqual(encodeInputs(run.inputs));
  expect(saved).not.toHaveProperty('optimalSearch');
  expect(replayShift(saved)).toMatchObject({ outcome: 'won', actions: saved.optimalActionCount });
});
