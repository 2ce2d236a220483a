import { expect, test } from 'vitest';
import { isValid } from '../../core/check/check-level';
import { checkValue } from '../built-in';
import { program } from '../core/kinds/puzzle/puzzles';
import { CORNER, openPlaytest, solved } from './playtest-driver';
import { levelRow, see, unsavedMarks } from './studio-driver';

const STRAIGHT = 'F F F F R F F F F';

test('a nested program is built by dragging, and wins', async () => {
  const { show, button, drag, outline, run, outcome, panel } = await openPlaytest(solved(CORNER, STRAIGHT));
  await show('My program');
  await drag(button('Add If'), button('End of the program'));
  await drag(button('Add Right'), button('End of the then arm'));
  await drag(button('Add Forward'), button('Right'), 0);
  await drag(button('Add While'), button('If path ahead'), 0);
  await drag(button('Add Left'), button('End of the program'));
  await expect.poll(outline).toBe('While() If(Forward Right)() Left');

  await drag(button('If path ahead'), button('End of the while loop'));
  await drag(button('Right'), button('End of the else arm'));
  await drag(button('Left'), button('Add Switch'));
  await drag(button('Forward'), panel.getByRole('tab', { name: 'Stored' }));
  await expect.poll(outline).toBe('While(If(Forward)(Right))');
  await run();
  await see(outcome).toContainText('Won');
});

test('a nested program is built by keyboard alone, and wins', async () => {
  const { page, button, press, outline, outcome, panel } = await openPlaytest(solved(CORNER, STRAIGHT));
  await press('ControlOrMeta+k');
  await page.keyboard.type('Try my own');
  await press('Enter');
  await see(button('End of the program')).toBeFocused();
  await press('5', '7', '1', 'ArrowLeft', 'ArrowLeft');
  await see(button('Switch')).toBeFocused();
  await press('Tab', 'Tab');
  await see(button('Add a branch')).toBeFocused();
  await press('Enter', 'Shift+Tab', 'Shift+Tab');
  await see(panel.getByRole('combobox', { name: 'Condition of branch 2' })).toBeFocused();
  await press('End', 'Tab', 'End', '2', '3');
  await expect.poll(outline).toBe('While(Switch(Forward)()) Left Right');
  await press('ArrowLeft', 'ArrowLeft', 'Delete', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await expect.poll(outline).toBe('While(Switch(Forward)(Right))');
  await see(panel.getByRole('group', { name: 'the default branch' })).toContainText('Right');
  await press('ControlOrMeta+.', 'ControlOrMeta+.', 'ControlOrMeta+.', 'ControlOrMeta+Enter');
  await see(outcome).toContainText('Won');
  await button('Add a branch').click();
  await button('Move branch 2 up').click();
  await see(panel.getByRole('combobox', { name: 'Condition of branch 1' })).toBeFocused();
});

test('only the allowed blocks are offered, and a count stays within its limits', async () => {
  const allowedActions = ['for', 'move-forward'];
  const { page, show, panel, button, press, outline, notices } = await openPlaytest(
    solved(['S...T'], 'for4{F}', { allowedActions }),
  );
  await show('My program');
  await see(panel.getByRole('button', { name: /^Add / })).toHaveText([/Forward/, /For/]);
  await button('Add For').click();
  await button('Add Forward').click();
  await press('5');
  await see(notices).toContainText('does not allow "while"');
  await expect.poll(outline).toBe('For(Forward)');
  await button('For 2').click();
  await press('ArrowUp');
  await see(button('For 3')).toBeFocused();
  await press('Tab');
  await page.keyboard.type('120');
  await press('Tab');
  await see(notices).toContainText('Count stays 3. This must be 1 to 99.');
  await see(panel.getByRole('spinbutton')).toHaveValue('3');
});

test('starters are locked as in the game', async () => {
  const level = solved(CORNER, 'for4{F} R for4{F}', { defaultActions: program('!for4{!F} =for4{} ~R') });
  const { show, panel, button, drag, press, outline, notices, run, outcome } = await openPlaytest(level);
  await show('My program');
  await see(panel.getByRole('spinbutton')).toHaveCount(0);
  const locked = button('For 4, locked starter');
  await drag(locked, button('End of the program'));
  await locked.click();
  for (const [key, refusal] of [
    ['Delete', 'cannot be deleted'],
    ['Shift+ArrowRight', 'stays where it is'],
    ['2', 'before a locked starter'],
    ['ArrowUp', 'cannot be changed'],
  ]) {
    await press(key);
    await see(notices).toContainText(refusal);
  }
  await drag(button('Right, movable starter'), button('Add Left'));
  await expect.poll(outline).toBe('For(Forward) For() Right');

  // Dropped before the locked loop, a block goes to the nearest place that takes it.
  await drag(button('Right, movable starter'), locked, 0);
  await expect.poll(outline).toBe('For(Forward Right) For()');
  await press('Shift+ArrowRight');
  await button('End of the for loop').last().click();
  await button('Add Forward').click();
  await expect.poll(outline).toBe('For(Forward) Right For(Forward)');
  await run();
  await see(outcome).toContainText('Won');
});

test('my program has its own undo, and outlives a change of tab or level', async () => {
  const other = solved(['ST'], 'F', { slug: '2', title: { en: 'Other' }, id: crypto.randomUUID() });
  const level = solved(CORNER, STRAIGHT);
  const { page, show, button, press, outline } = await openPlaytest(level, {
    files: { 'Level2.json': other },
  });
  await show('Starters');
  await button('Add Forward').click();
  await show('My program');
  await press('2');
  await show('Playtest');
  await press('3');
  await show('History');
  await levelRow(page, 'Other').click();
  await show('Playtest');
  await show('My program');
  await expect.poll(outline).toBe('');
  await levelRow(page, 'Test').click();
  await expect.poll(outline).toBe('Forward Left Right');

  await button('Right').click();
  await press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  await expect.poll(outline).toBe('Forward');
  await see(unsavedMarks(page)).toHaveCount(1);
  await press('ControlOrMeta+Shift+z');
  await expect.poll(outline).toBe('Forward Left');

  await page.getByRole('banner').getByRole('button', { name: 'Undo' }).click();
  await see(unsavedMarks(page)).toHaveCount(0);
  await expect.poll(outline).toBe('Left');
});

test('starters are authored with their flags, and keep unknown keys', async () => {
  const defaultActions = [{ action: 'move-forward', movable: false, hint: 'keep me' }];
  const level = solved(['S...T'], 'F for3{F}', { defaultActions });
  const { page, show, panel, button, press, save } = await openPlaytest(level);
  await show('Starters');
  await button('Add For').click();
  await button('Add Forward').click();
  await panel.getByRole('spinbutton').fill('3');
  await press('Enter');
  await button('For 3, locked starter').click();
  await press('Tab', 'Tab', 'Space', 'Tab', 'Space');
  await see(button('For 3, movable starter with fixed settings')).toBeVisible();
  await button('Add Left').click();
  await press('ControlOrMeta+z');
  await see(unsavedMarks(page)).toHaveCount(1);
  const saved = await save();
  expect(saved.defaultActions).toEqual([...defaultActions, ...program('=for3{!F}')]);
  expect(isValid(checkValue(saved))).toBe(true);
});

test('a winning program is stored as authored, in one undo step, and no other is', async () => {
  const level = {
    ...solved(['S...T'], 'F F F F', { defaultActions: program('~F') }),
    optimalSearch: 'best-found',
  };
  const { page, show, button, press, notices, save } = await openPlaytest(level);
  await show('My program');
  await button('Store as solution').click();
  await see(notices).toContainText('does not win (not reached)');
  await button('Forward, movable starter').click();
  await press('5', 'End', 'ArrowLeft', 'Shift+ArrowLeft', 'End', '4');
  await button('Store as solution').click();
  await see(notices).toContainText('empty body');
  await see(unsavedMarks(page)).toHaveCount(0);

  await button('For 2').click();
  await button('Delete the selected block').click();
  await button('Store as solution').click();
  await see(unsavedMarks(page)).toHaveCount(1);
  await press('ControlOrMeta+z');
  await see(unsavedMarks(page)).toHaveCount(0);
  await press('ControlOrMeta+Shift+z');
  const saved = await save();
  expect(saved).toMatchObject({ optimalActionCount: 3, optimalIterations: 9 });
  expect(saved.optimalSolution).toEqual(program('while{F}'));
  expect(saved).not.toHaveProperty('optimalSearch');
});

test('a copy of the stored solution can be edited, with its starters still locked', async () => {
  const level = solved(CORNER, 'for4{F} R for4{F}', { defaultActions: program('!for4{} ~R') });
  const { button, outline } = await openPlaytest(level);
  await button('Edit a copy').click();
  await see(button('For 4, locked starter')).toBeVisible();
  await see(button('Right, movable starter')).toBeVisible();
  await button('For 4').click();
  await button('Delete the selected block').click();
  await expect.poll(outline).toBe('For(Forward) Right');
});
