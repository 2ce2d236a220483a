import { describe, expect, it } from 'vitest';
import { erase, move, remove, resizeObject, turn } from '../../../core/edit/arrange';
import { paint, setLook } from '../../../core/edit/cells';
import {
  clipOfType,
  clipText,
  copy,
  duplicate,
  foreignTypes,
  place,
  readClip,
  turnClip,
} from '../../../core/edit/clip';
import { assignReference } from '../../../core/edit/references';
import { resizeMap } from '../../../core/edit/resize-map';
import { floodPoints } from '../../../core/edit/shapes';
import { addPathPoint, movePathPoint, removePathPoint } from '../../../core/edit/paths';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { pointsIn } from '../../../core/level/grid';
import { counter, puzzleLayout, rowsOf, selecting, shiftLayout } from './levels';

const OPEN = ['.....', '.....', '.....'];
const ALL = pointsIn({ x: 0, y: 0, width: 5, height: 3 });
const table = (x, y, more = {}) => ({ id: 't', type: 'table', x, y, ...more });
const TABLE = selecting({ objects: ['t'] });

describe('painting', () => {
  it('keeps each spelling, and shares the rows that it does not touch', () => {
    const level = puzzleLayout(OPEN);
    const painted = paint(level, [{ x: 1, y: 1 }], 'ice');
    expect(painted.value.map[1]).toEqual(['ground', 'ice', 'ground', 'ground', 'ground']);
    expect(painted.value.map[0]).toBe(level.value.map[0]);
    expect(painted.value.note).toBe(level.value.note);
    expect(paint(shiftLayout(OPEN), [{ x: 1, y: 1 }], 'lava').value.map[1]).toBe('.^...');
  });

  it('returns the same level when nothing changes', () => {
    const level = shiftLayout(OPEN);
    expect(paint(level, [{ x: 1, y: 1 }], 'ground')).toBe(level);
    expect(
      paint(
        level,
        [
          { x: -1, y: 1 },
          { x: 5, y: 0 },
          { x: 0, y: 3 },
        ],
        'wall',
      ),
    ).toBe(level);
  });

  it('goes round whatever could not stand on the new cell', () => {
    const objects = [table(2, 0), { id: 'd', type: 'dancefloor', x: 1, y: 1, width: 2 }];
    const level = puzzleLayout(['..#..', '.....', '.....'], { objects });
    expect(rowsOf(paint(level, ALL, 'wall').value)).toEqual(['.####', '#..##', '####.']);
    expect(rowsOf(paint(level, ALL, 'ice').value)).toEqual(['~~#~~', '~~~~~', '~~~~~']);
  });

  it('mends a misspelt cell and a short row', () => {
    expect(
      paint(
        shiftLayout(['.?.', '.']),
        [
          { x: 1, y: 0 },
          { x: 2, y: 1 },
        ],
        'wall',
      ).value.map,
    ).toEqual(['.#.', '..#']);
  });

  it('floods side by side, not across corners', () => {
    expect(floodPoints(shiftLayout(['..#.', '.#..', '#...']).cells, { x: 0, y: 0 })).toHaveLength(3);
  });

  it('erases the top object, and the cell only where there is none', () => {
    const level = shiftLayout(['.~~#.'], { objects: [table(1, 0), { id: 's', type: 'spill', x: 1, y: 0 }] });
    const erased = erase(level, ALL, { thing: () => true, terrain: true });
    expect(erased.value).toMatchObject({
      map: ['.~...'],
      objects: [{ id: 's' }],
      player: level.value.player,
    });
    expect(erase(level, ALL, { thing: () => false, terrain: false })).toBe(level);
  });

  it('sets a look beside unknown keys, and writes no default', () => {
    const level = puzzleLayout(OPEN, { looks: { wall: { terrain: 'stone', mine: 1 } } });
    expect(setLook(level, ['wall', 'ground'], 'default').value.looks).toEqual({
      wall: { terrain: 'default', mine: 1 },
    });
  });
});

describe("a puzzle's furniture", () => {
  const placed = place(
    puzzleLayout(OPEN),
    clipOfType('bar', BUILT_IN_CATALOGUE),
    { x: 1, y: 1 },
    () => 'k3f9',
  );

  it('writes wall under it', () => {
    expect(placed.layout.value.objects).toEqual([{ id: 'bar-k3f9', type: 'bar', x: 1, y: 1, width: 3 }]);
    expect(rowsOf(placed.layout.value)).toEqual(['.....', '.###.', '.....']);
  });

  it('takes its wall along when moved, turned or resized, and leaves ground when deleted', () => {
    expect(rowsOf(move(placed.layout, placed.selection, { x: 9, y: 0 }).layout.value)).toEqual([
      '.....',
      '..###',
      '.....',
    ]);
    expect(rowsOf(turn(placed.layout, placed.selection, 'rotate-right').layout.value)).toEqual([
      '..#..',
      '..#..',
      '..#..',
    ]);
    expect(
      rowsOf(resizeObject(placed.layout, 'bar-k3f9', { x: 1, y: 0, width: 2, height: 2 }).layout.value),
    ).toEqual(['.##..', '.##..', '.....']);
    expect(rowsOf(remove(placed.layout, placed.selection).value)).toEqual(OPEN);
  });
});

describe('fitting', () => {
  const hall = shiftLayout(['..#^.'], { objects: [table(4, 0)] });
  it.each([
    ['table', 0, 'the player is in the way'],
    ['table', 1, undefined],
    ['table', 2, 'the table cannot stand on the wall at (2, 0)'],
    ['waiter', 3, 'the waiter cannot stand on the lava at (3, 0)'],
    ['waiter', 4, 'table "t" is in the way'],
    ['spill', 4, undefined],
    ['entrance', 2, undefined],
    ['bar', 3, 'the bar would be off the map'],
  ])('a %s at column %i: %s', (type, x, misfit) => {
    expect(place(hall, clipOfType(type, BUILT_IN_CATALOGUE), { x, y: 0 }, counter()).misfit).toBe(misfit);
  });

  it('refuses the object past the limit', () => {
    const objects = Array.from({ length: 1000 }, (_, i) => ({ id: `s${i}`, type: 'spill', x: 1, y: 1 }));
    expect(
      place(
        shiftLayout(OPEN, { objects }),
        clipOfType('table', BUILT_IN_CATALOGUE),
        { x: 2, y: 2 },
        counter(),
      ).misfit,
    ).toMatch(/at most 1000/);
  });

  it('keeps the player off the target', () => {
    expect(move(puzzleLayout(OPEN), selecting({ player: true }), { x: 4, y: 2 }).misfit).toBe(
      'the target is in the way',
    );
  });
});

describe('turning', () => {
  it('turns cells, facings and route points together', () => {
    const boss = {
      id: 'b',
      type: 'boss',
      x: 1,
      y: 1,
      route: [
        { x: 2, y: 0, mine: 1 },
        { x: 4, y: 2 },
      ],
    };
    const level = shiftLayout(['.#...', '.....', '~....'], { objects: [boss] });
    const selection = selecting({ player: true, objects: ['b'], cells: { x: 0, y: 0, width: 3, height: 3 } });
    expect(turn(level, selection, 'rotate-right').layout.value).toMatchObject({
      map: ['~....', '..#..', '.....'],
      player: { x: 2, y: 0, direction: 'down' },
      objects: [
        {
          x: 1,
          y: 1,
          direction: 'down',
          route: [
            { x: 2, y: 2, mine: 1 },
            { x: 4, y: 2 },
          ],
        },
      ],
    });
    expect(turn(level, selection, 'flip-down').layout.value.player).toEqual({ x: 0, y: 2 });
    expect(turn(level, selection, 'flip-across').layout.value.player).toEqual({
      x: 2,
      y: 0,
      direction: 'left',
    });
  });

  it('turns a clip', () => {
    const clip = copy(shiftLayout(['.#~'], { objects: [table(2, 0)] }), {
      ...TABLE,
      cells: { x: 0, y: 0, width: 3, height: 1 },
    });
    expect(turnClip(clip, 'rotate-left').value).toMatchObject({
      map: ['~', '#', '.'],
      objects: [{ x: 0, y: 0 }],
    });
  });
});

describe('the clipboard', () => {
  const objects = [table(1, 0, { waiter: 'w', mine: [1] }), { id: 'w', type: 'waiter', x: 2, y: 0 }];
  const hall = shiftLayout(['...~.', '.....', '.....'], { objects });
  const both = selecting({ objects: ['t', 'w'], cells: { x: 1, y: 0, width: 3, height: 1 } });

  it("gives a copied table to its waiter's copy, or to the same waiter", () => {
    expect(duplicate(hall, both, counter()).layout.value.objects.slice(2)).toEqual([
      table(1, 1, { id: 'table-n1', waiter: 'waiter-n2', mine: [1] }),
      { id: 'waiter-n2', type: 'waiter', x: 2, y: 1 },
    ]);
    expect(duplicate(hall, TABLE, counter()).layout.value.objects[2]).toMatchObject({
      x: 1,
      y: 1,
      waiter: 'w',
    });
  });

  it('pastes a shift into a puzzle, without what a puzzle cannot hold', () => {
    const clip = readClip(clipText(copy(hall, both)), BUILT_IN_CATALOGUE);
    const { layout: level } = place(puzzleLayout(OPEN), clip, { x: 1, y: 1 }, counter());
    expect(level.value.objects).toEqual([table(1, 1, { id: 'table-n1', mine: [1] })]);
    expect(rowsOf(level.value)).toEqual(['.....', '.#.~.', '.....']);
    expect(foreignTypes(clip, level)).toEqual(['waiter']);
  });

  it("pastes a puzzle's furniture into a shift without its wall", () => {
    const clip = copy(puzzleLayout(['.##..'], { objects: [table(1, 0)] }), {
      ...TABLE,
      cells: { x: 1, y: 0, width: 2, height: 1 },
    });
    expect(place(shiftLayout(OPEN), clip, { x: 0, y: 1 }, counter()).layout.value.map[1]).toBe('.#...');
  });

  it('never repeats an id', () => {
    const once = duplicate(hall, TABLE, () => 'a').layout;
    expect(duplicate(once, TABLE, () => 'a').layout.value.objects.map(({ id }) => id)).toEqual([
      't',
      'w',
      'table-a',
      'table-aa',
    ]);
  });

  it('reads objects copied from the JSON pane, and nothing else', () => {
    expect(readClip(` ${JSON.stringify(table(7, 9))},\n`, BUILT_IN_CATALOGUE).value.objects).toEqual([
      table(0, 0),
    ]);
    for (const text of ['', 'hello', '{"map": 3}', '[1, 2]', '{"type": "sofa", "x": 1, "y": 1}'])
      expect(readClip(text, BUILT_IN_CATALOGUE)).toBeUndefined();
  });

  it('counts the pasted objects that it cannot read', () => {
    const text = JSON.stringify([table(1, 1), { id: 's', type: 'sofa', x: 2, y: 1 }]);
    expect(readClip(text, BUILT_IN_CATALOGUE).unreadObjects).toBe(1);
  });

  it("frees a deleted waiter's tables, and assigns them again", () => {
    expect(remove(hall, selecting({ objects: ['w'] })).value.objects).toEqual([table(1, 0, { mine: [1] })]);
    expect(assignReference(assignReference(hall, both, 'waiter'), both, 'waiter', 'w')).toEqual(hall);
    expect(assignReference(hall, both, 'waiter').value.objects[0]).not.toHaveProperty('waiter');
  });
});

describe("the boss's route", () => {
  const level = shiftLayout(['....#'], {
    objects: [{ id: 'b', type: 'boss', x: 1, y: 0, route: [{ x: 2, y: 0 }] }],
  });
  const [boss] = level.objects;
  const columns = (edit) => edit.layout.value.objects[0].route.map(({ x }) => x);

  it('gains, moves and loses points', () => {
    expect(columns(addPathPoint(level, boss, { x: 3, y: 0 }))).toEqual([2, 3]);
    expect(columns(addPathPoint(level, boss, { x: 3, y: 0 }, 0))).toEqual([3, 2]);
    expect(columns(movePathPoint(level, boss, 0, { x: 0, y: 0 }))).toEqual([0]);
    expect(columns(removePathPoint(level, boss, 0))).toEqual([]);
  });

  it('stays out of walls', () => {
    expect(movePathPoint(level, boss, 0, { x: 4, y: 0 }).misfit).toBe(
      'the boss cannot walk to the wall at (4, 0)',
    );
  });
});

describe('resizing the map', () => {
  it('grows about the anchor', () => {
    const { layout: level, cuts } = resizeMap(puzzleLayout(['.~']), {
      width: 4,
      height: 2,
      anchor: { x: 0.5, y: 1 },
      fill: 'wall',
    });
    expect(rowsOf(level.value)).toEqual(['####', '#.~#']);
    expect(level.value).toMatchObject({
      width: 4,
      height: 2,
      player: { x: 1, y: 1 },
      target: { x: 2, y: 1 },
    });
    expect(cuts).toEqual([]);
  });

  it('lists the objects, route points and start that it cuts', () => {
    const boss = {
      id: 'b',
      type: 'boss',
      x: 4,
      y: 1,
      route: [
        { x: 3, y: 2 },
        { x: 0, y: 2 },
      ],
    };
    const before = shiftLayout(OPEN, { objects: [table(1, 1, { width: 2 }), boss] });
    const { layout: level, cuts } = resizeMap(before, {
      width: 3,
      height: 3,
      anchor: { x: 1, y: 0 },
      fill: 'ground',
    });
    expect(cuts).toEqual([
      "the player's start at (0, 0) moves to (0, 0) on the new map",
      'table "t" at (1, 1) is deleted',
      'route point 2 of boss "b" at (0, 2) is deleted',
      '6 cells are cut off (6 ground)',
    ]);
    expect(level.value.objects).toEqual([{ ...boss, x: 2, route: [{ x: 1, y: 2 }] }]);
  });
});
