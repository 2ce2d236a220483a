import { describe, expect, test } from 'vitest';
import { simulate } from '../../core/kinds/puzzle/simulate';
import { boardOf } from '../../core/kinds/puzzle/board';
import { tradeOff } from '../../core/kinds/puzzle/trade-off';
import { inlineRunner } from '../../core/jobs/task-runner';
import { program } from '../core/kinds/puzzle/puzzles';
import { canvasOf } from './canvas-driver';
import { setWorkers } from './harness/workers';
import { CORNER, openPlaytest, solved } from './playtest-driver';
import { levelRow, par, see } from './studio-driver';

const LOOPED = solved(CORNER, 'for2{for4{F} R}');

test('a run can be stepped, played, paused, sped up and reset', async () => {
  const { page, button, outcome, cycles, blocks, lit, speed } = await openPlaytest(LOOPED, {
    prepare: (own) => own.clock.install(),
  });
  const canvas = canvasOf(page);
  await see(blocks).toHaveText('Blocks 5 / par 5');
  // The search may still change par's route on the canvas.
  await see(par(page)).toContainText('proven optimal');
  const [start, beside] = [await canvas.picture([0, 0]), await canvas.picture([1, 0])];

  for (const [block, count] of [
    ['For2×pass 1', 2],
    ['For4×pass 1', 4],
    ['Forward', 5],
  ]) {
    await button('Step the program').click();
    await see(lit).toHaveText(block);
    await see(cycles).toContainText(`Cycles ${count} /`);
  }
  await expect.poll(() => canvas.picture([1, 0])).not.toBe(beside);
  await expect.poll(() => canvas.picture([0, 0])).not.toBe(start);

  await speed.selectOption('0.25');
  await button('Play').click();
  await see(cycles).not.toContainText('Cycles 5 /');
  await button('Pause').click();
  const paused = await cycles.textContent();
  await page.clock.fastForward(10_000);
  await see(outcome).toHaveText('Paused');
  expect(await cycles.textContent()).toBe(paused);

  await speed.selectOption('16');
  await button('Play').click();
  await see(outcome).toContainText('Won');
  await see(cycles).toContainText(`Cycles ${LOOPED.optimalIterations} /`);

  await button('Reset the run').click();
  await see(cycles).toContainText('Cycles 0 /');
  await see(lit).toHaveCount(0);
  await expect.poll(() => canvas.picture([0, 0])).toBe(start);
});

test('each outcome is put in words, and marked on the canvas', async () => {
  const rows = ['S~~o', '....', '...T'];
  const { page, show, button, press, run, outcome } = await openPlaytest(solved(rows, 'R F F L F F F'));
  const canvas = canvasOf(page);
  await show('My program');
  for (const [keys, words, cell] of [
    ['21', /^Blocked: no way up from .*0.*0/, [0, 0]],
    ['1', /^Trapped: fell into the hole at .*3.*0/, [3, 0]],
    ['31', /^Not reached: the program ended at .*0.*1/, [0, 1]],
    ['52', /^Infinite loop/, [0, 0]],
    ['3112111', /^Won: \d blocks? over par/, [3, 2]],
  ]) {
    await button('Start again').click();
    await button('End of the program').click();
    await press(...keys.split(''));
    await see(outcome).toContainText('Click or drag');
    const before = await canvas.picture(cell);
    await run();
    await see(outcome).toHaveText(words);
    await expect.poll(() => canvas.picture(cell)).not.toBe(before);
  }
});

test('an edit resets the run, and the next run is on the unsaved level', async () => {
  const { page, button, run, show, outcome, cycles, panel } = await openPlaytest(LOOPED);
  const canvas = canvasOf(page);
  await button('Step the program').click();
  await see(outcome).toHaveText('Paused');
  await canvas.choose('Wall');
  await canvas.click([3, 0]);
  await see(cycles).toHaveText('Cycles 0');
  await run();
  await see(outcome).toHaveText(/^Blocked: no way right/);
  await show(/^Par$/);
  await see(panel).toContainText('No par');
  await see(button('Play')).toBeDisabled();
});

test('a win that ignores the starters is not compared with par', async () => {
  const { run, outcome } = await openPlaytest(solved(['ST'], 'F', { defaultActions: program('!L') }));
  await run();
  await see(outcome).toContainText('Won: but a player cannot build');
});

test('the keys and the menu work while another bottom tab is showing', async () => {
  const { page, show, press, outcome, cycles, speed } = await openPlaytest(LOOPED);
  await show('History');
  await press('F8');
  await see(cycles).toContainText('Cycles 2 /');
  await press('ControlOrMeta+,', 'ControlOrMeta+,');
  await see(speed).toHaveValue('0.25');
  await show('Problems');
  await press('ControlOrMeta+Enter');
  await see(outcome).toHaveText('Running…');
  await press('ControlOrMeta+Enter');
  await see(outcome).toHaveText('Paused');
  await show('History');
  await page.getByRole('menubar').getByRole('menuitem', { name: 'Level' }).click();
  await page.getByRole('menuitem', { name: 'Skip to the outcome' }).click();
  await see(outcome).toContainText('Won');
  await press('ControlOrMeta+Shift+Enter');
  await see(cycles).toContainText('Cycles 0 /');
});

test('a run of hundreds of millions of cycles can be skipped to its outcome', async () => {
  const level = solved(['ST'], 'for99{for99{for99{for96{L}}}} F');
  const { run, button, outcome, cycles } = await openPlaytest(level);
  await run();
  await see(outcome).toHaveText('Running…');
  await button('Skip to the outcome').click();
  await see(outcome).toContainText('Won');
  const { cycles: total } = simulate(boardOf(level), level.optimalSolution);
  await see(cycles).toHaveText(`Cycles ${total.toLocaleString('en')} / par 1`);
});

test('par is played, and so is a program that another panel sends', async () => {
  const { page, show, run, outcome, blocks } = await openPlaytest(solved(CORNER, 'F F F F R F F F F'));
  await see(par(page)).toContainText('proven');
  await see(blocks).toHaveText('Blocks 10 / par 5');
  await show(/^Par$/);
  await run();
  await see(outcome).toHaveText('Won: on par');
  await show('Stored');
  await show('Problems');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'beaten' })
    .getByRole('button', { name: 'Watch' })
    .click();
  await see(outcome).toHaveText('Won: on par');
  await see(blocks).toHaveText('Blocks 5 / par 5');
});

test('each row of the trade-off can be watched and adopted', async () => {
  const level = solved(CORNER, 'while{ifA{F}{R}}');
  const rows = await tradeOff(level, { runner: inlineRunner });
  const { panel, show, speed, button, outcome, cycles, press, outline, save, page } =
    await openPlaytest(level);
  await show('Trade-off');
  const listed = panel.getByRole('list', { name: 'Trade-off' }).getByRole('listitem');
  await see(panel.getByRole('progressbar')).toHaveCount(0);
  await see(listed).toHaveText(
    rows.map(({ blocks, win, proven }) => {
      const cost = win.actions < blocks ? 'no gain' : `${win.cycles} cycles`;
      return new RegExp(`^${blocks} blocks, ${cost}\\s+${proven ? 'proven' : 'best found'}`);
    }),
  );
  await speed.selectOption('16');
  await button('Watch 10 blocks, 9 cycles').click();
  await see(outcome).toHaveText('Won: 5 blocks over par');
  await see(cycles).toContainText('Cycles 9 /');

  await button('Adopt 10 blocks, 9 cycles').click();
  await see(listed.last()).toContainText('stored');
  await show('Stored');
  await expect.poll(outline).toBe('Forward Forward Forward Forward Right Forward Forward Forward Forward');
  await press('ControlOrMeta+z');
  await expect.poll(outline).toBe('While(If(Forward)(Right))');

  await show('Trade-off');
  await listed
    .first()
    .getByRole('button', { name: /^Adopt/ })
    .click();
  await see(par(page)).toContainText('proven');
  expect(await save()).toMatchObject({ optimalSolution: rows[0].win.solution, optimalSearch: 'proven' });
});

test('the search for the trade-off can be stopped and taken up again', async () => {
  const { page, panel, show, button } = await openPlaytest(LOOPED, { workers: 'hold' });
  await show('Trade-off');
  await see(panel.getByRole('progressbar')).toBeVisible();
  await button('Stop').click();
  await see(panel).toContainText('Stopped.');
  await see(panel.getByRole('listitem').first()).toContainText('best found');
  await setWorkers(page, 'run');
  await button('Search longer').click();
  await see(panel.getByRole('listitem').first()).toContainText('proven');
});

test('a trap that matters has a program that falls in, and one on a dead end has none', async () => {
  const files = {
    'Level2.json': solved(['oS.T'], 'F F', { slug: '2', title: { en: 'Dead end' }, id: crypto.randomUUID() }),
  };
  const level = solved(['S.o.T', '.....'], 'R F L for4{F} L F');
  const { page, panel, show, outcome, outline } = await openPlaytest(level, { files });
  await show('Traps');
  await panel.getByRole('button', { name: /^Watch a fall into the hole/ }).click();
  await see(outcome).toContainText('Trapped');
  await expect.poll(outline).toBe('Forward Forward');
  await levelRow(page, 'Dead end').click();
  await show('Traps');
  await see(panel).toContainText('no trap that matters');
});

describe('axe finds no serious violation in either theme', () => {
  test('in a program or its editors', async () => {
    const defaultActions = program('!L ~for2{=ifA{}{} ~sw[A{} D{}]}');
    const level = solved(['ST'], 'L R F for2{ifA{}{} sw[A{} D{}]}', { defaultActions });
    const { show, button, outcome, seriousViolations } = await openPlaytest(level);
    for (const view of ['Stored', 'My program', 'Starters']) {
      await show(view);
      await button('Step the program').click();
      await see(outcome).toHaveText('Paused');
      expect(await seriousViolations()).toEqual([]);
    }
  });

  test('in the traps or the trade-off', async () => {
    const level = solved(['S.o.T', '.....'], 'R F L for4{F} L F');
    const { panel, show, button, seriousViolations } = await openPlaytest(level);
    for (const view of ['Traps', 'Trade-off']) {
      await show(view);
      await panel
        .getByRole('button', { name: /^Watch/ })
        .first()
        .click();
      await button('Skip to the outcome').click();
      expect(await seriousViolations()).toEqual([]);
    }
  });
});
