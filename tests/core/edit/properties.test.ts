import fc from 'fast-check';
import { expect, it } from 'vitest';
import { erase, move, remove, resizeObject, turn } from '../../../core/edit/arrange';
import { paint } from '../../../core/edit/cells';
import { clipOfType, clipText, copy, duplicate, place, readClip } from '../../../core/edit/clip';
import { resizeMap } from '../../../core/edit/resize-map';
import { floodPoints, linePoints, onMap, spanning } from '../../../core/edit/shapes';
import { selectionOf, thingsTouching } from '../../../core/edit/things';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { CELLS } from '../../../core/level/cell-kinds';
import { pointsIn } from '../../../core/level/grid';
import { checkValue, layoutOf } from '../../built-in';
import { counter, puzzleLayout, shiftLayout } from './levels';

const SEEDED = { seed: 7, numRuns: 120 };
const TURNS = ['rotate-right', 'rotate-left', 'flip-across', 'flip-down'];
const MAP_FAULTS = new Set([
  'schema',
  'size',
  'off-map',
  'bad-cell',
  'overlap',
  'duplicate-id',
  'start-on-target',
]);

const point = fc.record({ x: fc.integer({ min: -1, max: 9 }), y: fc.integer({ min: -1, max: 8 }) });
const step = fc.record({
  verb: fc.constantFrom(
    'line',
    'fill',
    'erase',
    'place',
    'place',
    'place',
    'move',
    'turn',
    'resize',
    'remove',
    'duplicate',
    'paste',
    'map',
  ),
  a: point,
  b: point,
  cell: fc.constantFrom(...CELLS),
  type: fc.constantFrom(
    ...[...BUILT_IN_CATALOGUE.values()].map(({ name }) => name),
    'table',
    'bar',
    'dancefloor',
  ),
  how: fc.constantFrom(...TURNS),
  withCells: fc.boolean(),
});

function applied(layout, { verb, a, b, cell, type, how, withCells }, suffix) {
  const area = onMap(spanning(a, b), layout);
  const selection = selectionOf(
    thingsTouching(layout, area),
    withCells && area.width * area.height > 0 ? area : undefined,
  );
  const kept = (edit) => (edit.misfit ? layout : edit.layout);
  const sized = layout.objects.find((object) => object.objectType.resizable);
  const clip = copy(layout, selection);
  return {
    line: () => paint(layout, linePoints(a, b), cell),
    fill: () => paint(layout, floodPoints(layout.cells, a), cell),
    erase: () => erase(layout, pointsIn(area), { thing: () => true, terrain: true }),
    place: () => kept(place(layout, clipOfType(type, BUILT_IN_CATALOGUE), a, suffix)),
    move: () => kept(move(layout, selection, { x: a.x - 4, y: b.y - 4 })),
    turn: () => kept(turn(layout, selection, how)),
    resize: () => (sized ? kept(resizeObject(layout, sized.id, spanning(a, b))) : layout),
    remove: () => remove(layout, selection),
    duplicate: () => kept(duplicate(layout, selection, suffix)),
    paste: () =>
      clip ? kept(place(layout, readClip(clipText(clip), BUILT_IN_CATALOGUE), b, suffix)) : layout,
    map: () =>
      resizeMap(layout, {
        width: a.x + 6,
        height: a.y + 6,
        anchor: { x: Number(withCells), y: 0.5 },
        fill: 'wall',
      }).layout,
  }[verb]();
}

function frozen(value) {
  if (typeof value !== 'object' || Object.isFrozen(value)) return value;
  for (const child of Object.values(value)) frozen(child);
  return Object.freeze(value);
}

const withFrozenValue = (layout) => ({ ...layout, value: frozen(layout.value) });

const history = fc
  .tuple(fc.constantFrom(puzzleLayout, shiftLayout), fc.array(step, { minLength: 5, maxLength: 25 }))
  .map(([make, steps]) => {
    const suffix = counter();
    const levels = [withFrozenValue(make(Array(8).fill('.........')))];
    for (const each of steps) levels.push(withFrozenValue(applied(levels.at(-1), each, suffix)));
    return levels;
  });
const level = history.map((levels) => levels.at(-1));

it('leaves the map and all on it in agreement after any edits, and keeps unknown keys', () => {
  fc.assert(
    fc.property(history, (levels) => {
      for (const each of levels) {
        // A shift's spill or dancefloor may be painted over, which is only a warning.
        const errors = checkValue(each.value).findings.filter(({ severity }) => severity === 'error');
        expect(errors.filter(({ code }) => MAP_FAULTS.has(code))).toEqual([]);
        expect(each).toEqual(layoutOf(each.value));
        expect(each.value.note).toBe(levels[0].value.note);
      }
    }),
    SEEDED,
  );
});

it('draws a line that misses no cell between its ends', () => {
  fc.assert(
    fc.property(point, point, (a, b) => {
      const points = linePoints(a, b);
      expect([points[0], points.at(-1)]).toEqual([{ ...a }, { ...b }]);
      for (const [i, { x, y }] of points.slice(1).entries())
        expect(Math.abs(x - points[i].x) + Math.abs(y - points[i].y)).toBe(1);
    }),
    SEEDED,
  );
});

it('comes back to the same level after four turns of a square, or two flips', () => {
  const drawn = ({ value, objects, ...rest }) => {
    return {
      ...rest,
      objects: objects.map(({ fields, ...object }) => ({
        ...object,
        direction: fields.direction ?? 'right',
      })),
    };
  };
  fc.assert(
    fc.property(level, fc.constantFrom(...TURNS), (given, how) => {
      const start = resizeMap(given, {
        width: 15,
        height: 15,
        anchor: { x: 0, y: 0 },
        fill: 'ground',
      }).layout;
      const cells = { x: 0, y: 0, width: 15, height: 15 };
      let edit = { layout: start, selection: selectionOf(thingsTouching(start, cells), cells) };
      for (let i = 0; i < (how.startsWith('flip') ? 2 : 4); i++) {
        edit = turn(edit.layout, edit.selection, how);
        expect(edit.misfit).toBeUndefined();
      }
      expect(drawn(edit.layout)).toEqual(drawn(start));
    }),
    SEEDED,
  );
});

it('comes back to the same level after growing and shrinking about one anchor', () => {
  const side = fc.constantFrom(0, 0.5, 1);
  fc.assert(
    fc.property(
      level,
      fc.record({ x: side, y: side }),
      fc.nat(5),
      fc.nat(5),
      (start, anchor, across, down) => {
        const { width, height } = start;
        const grown = resizeMap(start, {
          width: width + across,
          height: height + down,
          anchor,
          fill: 'ice',
        }).layout;
        expect(resizeMap(grown, { width, height, anchor, fill: 'ice' })).toMatchObject({
          layout: { value: start.value },
          cuts:
            across + down > 0 ? [expect.stringMatching(/^(\d+) cells? (is|are) cut off \(\1 ice\)$/)] : [],
        });
      },
    ),
    SEEDED,
  );
});
