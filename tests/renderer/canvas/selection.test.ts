import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { visibleCells } from '../../../core/art/level';
import { copy } from '../../../core/edit/clip';
import { resizeMap } from '../../../core/edit/resize-map';
import { selectedThings } from '../../../core/edit/things';
import { contains, STEPS } from '../../../core/level/grid';
import {
  deleteRoutePoint,
  deleteSelection,
  duplicateSelection,
  nudge,
  resizeSelection,
  turnClipOrSelection,
} from '../../../renderer/canvas/actions';
import { thingEdit } from '../../../renderer/inspector/field-edits';
import { puzzle, rowsOf, shift } from '../../core/edit/levels';
import { openCanvasOn } from './driver';

const HALL = ['#########', '#.......#', '#.~#....#', '#.....^.#', '#.......#', '#.o.....#', '#########'];
const TABLE = { id: 't', type: 'table', x: 5, y: 2 };
const BOSS = {
  id: 'b',
  type: 'boss',
  x: 4,
  y: 4,
  route: [
    { x: 2, y: 3 },
    { x: 7, y: 5 },
  ],
};
const player = { x: 1, y: 1 };
const SHIFT = shift(HALL, {
  player,
  objects: [{ ...TABLE, waiter: 'w' }, BOSS, { id: 'w', type: 'waiter', x: 7, y: 1 }],
});
const PUZZLE = puzzle(HALL.with(2, '#.~#.#..#').with(4, '#..##...#'), {
  player,
  target: { x: 7, y: 5 },
  objects: [TABLE, { id: 'd', type: 'dj', x: 3, y: 4, width: 2 }],
});

function paste({ canvas, click }, clip, x, y) {
  canvas.choose({ tool: 'place', toPlace: { clip } });
  click(x, y);
}
const copied = ({ canvas }) => copy(canvas.layout, canvas.editableSelection);

describe.each([
  ['shift', SHIFT],
  ['puzzle', PUZZLE],
])('in a %s', (_, value) => {
  const SEEDED = { seed: 13, numRuns: 60 };
  const cell = fc.tuple(fc.nat(8), fc.nat(6));
  const step = fc.constantFrom(...Object.values(STEPS));
  const how = fc.constantFrom('rotate-right', 'rotate-left', 'flip-across', 'flip-down');
  const start = fc.record({
    at: cell,
    size: fc.tuple(fc.nat(3), fc.nat(3)),
    tool: fc.constantFrom('cells', 'cells', 'select'),
  });
  const begin = (user, { at: [x, y], size: [across, down], tool }) => {
    user.document().goToStep(0);
    for (const notice of user.studio.notices.all) user.studio.notices.dismiss(notice);
    user.selectCells(x, y, x + across, y + down);
    if (tool === 'select')
      user.canvas.session.select({ objects: value.objects.slice(0, 1 + (across % 2)).map(({ id }) => id) });
    user.canvas.choose({ tool });
  };
  const act = ({ canvas }, action) =>
    typeof action === 'string' ? turnClipOrSelection(canvas, action) : nudge(canvas, action);
  const earlier = fc.array(fc.oneof(step, how), { maxLength: 4 });

  it('a move and its reverse change nothing, by keys or by dragging', async () => {
    const user = await openCanvasOn(value);
    const { canvas } = user;
    const dragBy = (by) => {
      const { x, y } = canvas.editableSelection.cells ?? canvas.layout.objects[0];
      user.drag([
        [x, y],
        [x + by.x, y + by.y],
      ]);
    };
    let moves = 0;
    fc.assert(
      fc.property(
        start,
        earlier,
        fc.array(step, { minLength: 1, maxLength: 5 }),
        fc.boolean(),
        (from, actions, steps, byKeys) => {
          begin(user, from);
          for (const action of actions) act(user, action);
          const { text } = user.document();
          const go = (by) => {
            const was = canvas.selectionBounds;
            if (byKeys) nudge(canvas, by);
            else dragBy({ x: by.x * 2, y: by.y * 2 });
            return { x: was.x - canvas.selectionBounds.x, y: was.y - canvas.selectionBounds.y };
          };
          for (const back of steps
            .map(go)
            .reverse()
            .filter(({ x, y }) => x || y)) {
            moves++;
            if (byKeys) nudge(canvas, back);
            else dragBy(back);
          }
          expect(user.document().text).toBe(text);
        },
      ),
      SEEDED,
    );
    expect(moves).toBeGreaterThan(60);
  });

  it('four turns change nothing, even if some are refused', async () => {
    const user = await openCanvasOn(value);
    let refusals = 0;
    fc.assert(
      fc.property(start, earlier, how, (from, actions, turn) => {
        begin(user, from);
        for (const action of actions) act(user, action);
        // The circle begins at a turn that fits.
        fc.pre(!user.canvas.editableSelection.floating?.refusedTurns);
        const { text } = user.document();
        for (let count = 0; count < 4; count++) {
          act(user, turn);
          if (user.canvas.announcement.isRefusal) refusals++;
        }
        expect(user.document().text).toBe(text);
      }),
      SEEDED,
    );
    expect(refusals).toBeGreaterThan(5);
  });

  it('whatever a move, a turn, a paste or a duplicate drops is in its notice', async () => {
    const user = await openCanvasOn(value);
    const { canvas } = user;

    const count = (layout, kind) =>
      visibleCells(layout)
        .flat()
        .filter((each) => each === kind).length;
    const points = ({ objects }) => objects.flatMap(({ fields }) => fields.route ?? []).length;
    const named = (pattern) =>
      [...user.notices().matchAll(pattern)].reduce((sum, [, n]) => sum + Number(n ?? 1), 0);
    let losses = 0;
    fc.assert(
      fc.property(
        start,
        fc.oneof(earlier, fc.record({ to: cell }), fc.constant('duplicate')),
        (from, edit) => {
          begin(user, from);
          const { cells } = canvas.editableSelection;
          const [before, clip] = [canvas.layout, Array.isArray(edit) ? undefined : copied(user)];
          if (Array.isArray(edit)) for (const action of edit) act(user, action);
          else if (edit === 'duplicate') duplicateSelection(canvas);
          else paste(user, clip, ...edit.to);
          const after = canvas.layout;
          if (after === before) return;
          const lost = (measure) => measure(before) + (clip ? measure(clip) : 0) - measure(after);
          for (const kind of ['ice', 'lava', 'hole'])
            if (!clip)
              expect(named(new RegExp(`(\\d+) ${kind}`, 'g'))).toBe(lost((layout) => count(layout, kind)));
          // A cell that the selection does not bring changes only if the notice names its kind.

          for (const [y, row] of visibleCells(before).entries())
            for (const [x, was] of row.entries()) {
              const isLifted = !clip && cells && contains(cells, { x, y });
              if (isLifted || was === 'ground' || after.cells[y][x] === was) continue;
              losses++;
              expect(edit).not.toBe('duplicate');
              expect(user.notices()).toMatch(new RegExp(`covered \\([^)]*${was}`));
            }
          expect(named(/route point/g)).toBe(lost(points));
          expect(lost(({ objects }) => objects.length)).toBe(0);
        },
      ),
      SEEDED,
    );
    expect(losses).toBeGreaterThan(5);
  });
});

it('keeps a selection floating through other edits and undo, until it is put down', async () => {
  const { canvas, selectCells, level, set, undo, notices } = await openCanvasOn(SHIFT);
  selectCells(1, 2, 2, 2);
  nudge(canvas, STEPS.left);
  expect([level().map[2], notices()]).toEqual(['.~.#....#', 'Move cells: 1 cell is covered (1 wall).']);
  set(['title', 'en'], 'Mine');
  deleteSelection(canvas, 'Delete');
  expect(level().map[2]).toBe('#..#....#');
  undo();
  nudge(canvas, STEPS.right);
  expect([level().map, level().title.en, notices()]).toEqual([HALL, 'Mine', '']);
  nudge(canvas, STEPS.left);
  selectCells(0, 2, 1, 2);
  nudge(canvas, STEPS.right);
  expect(level().map[2]).toBe('..~#....#');
});

it('floats what is pasted, and furniture that is resized', async () => {
  const user = await openCanvasOn(PUZZLE);
  const { canvas, level, text, document } = user;
  user.click(5, 2);
  for (const by of [STEPS.right, STEPS.down, STEPS.up, STEPS.left]) resizeSelection(canvas, by);
  expect(level().map).toEqual(JSON.parse(text).map);
  document().goToStep(0);
  user.selectCells(2, 2, 2, 2);
  paste(user, copied(user), 3, 0);
  nudge(canvas, STEPS.down);
  expect(rowsOf(level()).slice(0, 2)).toEqual(['#########', '#..~....#']);
});

it('restores the selection with undo and redo', async () => {
  const { canvas, selectCells, undo, redo, level } = await openCanvasOn(SHIFT);
  selectCells(1, 2, 3, 2);
  nudge(canvas, STEPS.down);
  nudge(canvas, STEPS.down);
  canvas.session.select({});
  undo();
  expect(canvas.selectionBounds).toEqual({ x: 1, y: 2, width: 3, height: 1 });
  redo();
  expect(canvas.selectionBounds).toEqual({ x: 1, y: 4, width: 3, height: 1 });
  undo();
  turnClipOrSelection(canvas, 'rotate-right');
  undo();
  turnClipOrSelection(canvas, 'flip-across');
  expect(level().map).toEqual(HALL.with(2, '##~.....#'));
});

it.each([SHIFT, PUZZLE])('refuses to move a wall onto a table', async (value) => {
  const { canvas, selectCells, drag, document, text } = await openCanvasOn(value);
  selectCells(3, 2, 3, 2);
  drag([
    [3, 2],
    [5, 2],
  ]);
  expect([canvas.announcement.text, document().text]).toEqual(['Table "t" is in the way', text]);
});

it('moves the route points of a region without its boss, and none that it passes', async () => {
  const { canvas, selectCells, level } = await openCanvasOn(SHIFT);
  selectCells(2, 3, 2, 3);
  for (const by of [{ x: 5, y: 2 }, STEPS.up]) nudge(canvas, by);
  expect(level().objects[1]).toEqual({ ...BOSS, route: [{ x: 7, y: 4 }, BOSS.route[1]] });
});

it('deletes the selected region, not the route point under the pointer', async () => {
  const { canvas, selectCells } = await openCanvasOn(SHIFT);
  selectCells(4, 4, 2, 3);
  expect([canvas.cursor, deleteRoutePoint(canvas)]).toEqual([BOSS.route[0], false]);
});

it('names the cells, route points and waiters that are left out', async () => {
  const user = await openCanvasOn(SHIFT);
  user.click(4, 4);
  paste(user, copied(user), 7, 2);
  expect(user.notices()).toBe('Paste: route point 2 of the boss is off the map, and left out.');
  user.selectCells(0, 0, 8, 0);
  user.canvas.choose({ tool: 'place', toPlace: { clip: copied(user) } });
  turnClipOrSelection(user.canvas, 'rotate-right');

  user.click(6, 3);
  expect(user.notices()).toContain('2 cells are left out (2 wall)');
  user.click(7, 1);
  deleteSelection(user.canvas, 'Delete');
  expect(user.notices()).toBe('Delete waiter: table "t" loses its waiter.');
  const resize = { width: 9, height: 6, anchor: { x: 0, y: 0 }, fill: 'wall' };
  expect(resizeMap(user.canvas.layout, resize).cuts).toEqual(['9 cells are cut off (9 wall)']);
});

it('duplicates to a free spot, however far, and never into the outer wall', async () => {
  const rows = ['#########', '#..^^^^^#', '#.^^^^^##', '#########'];
  const value = puzzle(rows, { player, target: { x: 1, y: 2 }, objects: [{ ...TABLE, x: 7 }] });
  const { canvas, click, level } = await openCanvasOn(value);
  click(7, 2);
  duplicateSelection(canvas);
  expect(level().objects[1]).toMatchObject({ x: 2, y: 1 });
  duplicateSelection(canvas);
  expect(canvas.announcement.text).toBe('There is no free spot for a duplicate');
});

it('makes a half turn where a quarter does not fit', async () => {
  const { canvas, selectCells, level } = await openCanvasOn(SHIFT);
  selectCells(0, 5, 8, 5);
  turnClipOrSelection(canvas, 'rotate-left');
  expect([level().map, canvas.announcement.text]).toEqual([HALL, expect.stringContaining('rotate again')]);
  turnClipOrSelection(canvas, 'rotate-left');
  expect(level().map).toEqual(HALL.with(5, '#.....o.#'));
});

it('names an unknown cell that a move replaces, and gives it back with the reverse move', async () => {
  const map = HALL.with(1, '#..?.?..#');
  const { canvas, selectCells, level, notices } = await openCanvasOn({ ...SHIFT, map });
  selectCells(3, 1, 4, 1);
  nudge(canvas, STEPS.right);
  expect([level().map[1], notices()]).toEqual([HALL[1], 'Move cells: 2 cells are replaced (2 unknown).']);
  nudge(canvas, STEPS.left);
  expect([level().map, notices()]).toEqual([map, '']);
});

it('floats an object that the inspector moves, and names what it covers', async () => {
  const { canvas, click, level, notices } = await openCanvasOn(PUZZLE);
  click(5, 2);
  const [table] = selectedThings(canvas.layout, canvas.session.selection);
  thingEdit(canvas.session, table, 'x').onCommit(2);
  expect(notices()).toBe('Set x: 1 cell is covered (1 ice).');
  thingEdit(canvas.session, table, 'x').onCommit(5);
  expect([level(), notices()]).toEqual([PUZZLE, '']);
});
