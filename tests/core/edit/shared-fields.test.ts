import { expect, it } from 'vitest';
import { setInAll, sharedFields, sharedValue } from '../../../core/edit/shared-fields';
import { thingsOf } from '../../../core/edit/things';
import { changed, checkedIn } from '../../game-project';
import { OLD_SHIFT } from '../../namesakes';
import { lane } from '../../small-levels';

const PROJECT = {
  objectTypes: {
    rack: { fields: { hooks: { type: 'integer', default: 6 }, tag: { type: 'string' } } },
    peg: { fields: { hooks: { type: 'integer', default: 1 }, tag: { type: 'integer' } } },
  },
};
const OBJECTS = [
  { id: 't1', type: 'table', x: 5, y: 3, patiencePercent: 150, mine: 1 },
  { id: 't2', type: 'table', x: 7, y: 3, guestType: 'any' },
  { id: 'r', type: 'rack', x: 5, y: 6 },
  { id: 'p', type: 'peg', x: 7, y: 6 },
  { id: 'b1', type: 'boss', x: 5, y: 8 },
  { id: 'b2', type: 'boss', x: 7, y: 8 },
];
const { layout } = checkedIn(changed(OLD_SHIFT, { formatVersion: 2, objects: OBJECTS }), PROJECT);
const pick = (...names) => thingsOf(layout).filter(({ id, type }) => names.includes(id ?? type));
const keysOf = (...names) => sharedFields(layout, pick(...names)).map(({ key }) => key);

it('things share the fields that take the same values, but not their id, cell or route', () => {
  expect(keysOf('t1', 't2')).toEqual(['width', 'height', 'waiter', 'guestType', 'patiencePercent']);
  expect(keysOf('r', 'p')).toEqual(['width', 'height', 'hooks']);
  expect([keysOf('b1', 'b2'), keysOf('b1', 'player'), keysOf('t1', 'b1')]).toEqual([
    ['direction'],
    ['direction'],
    [],
  ]);
});

it('a value is mixed where it differs, with defaults counted', () => {
  const tables = pick('t1', 't2');
  expect(sharedValue(layout, tables, 'patiencePercent')).toMatchObject({ isMixed: true, isSet: true });
  expect(sharedValue(layout, tables, 'guestType')).toEqual({ value: 'any', isMixed: false, isSet: true });
  expect(sharedValue(layout, pick('r', 'p'), 'hooks')).toMatchObject({ isMixed: true, isSet: false });
});

it('an edit, or a reset, touches only that field of those things', () => {
  const objectsAfter = (value) =>
    setInAll(layout, pick('t1', 't2'), 'patiencePercent', value).layout.value.objects;
  for (const value of [80, undefined])
    expect(objectsAfter(value)).toEqual(
      changed(OBJECTS, { '0.patiencePercent': value, '1.patiencePercent': value }),
    );
});

it('a size must fit them all, and brings the walls of a puzzle along', () => {
  expect(setInAll(layout, pick('t1', 't2'), 'width', 3).misfit).toContain('is in the way');
  expect(setInAll(layout, pick('t1', 't2'), 'width', 20).misfit).toBe('table "t2" would be off the map');
  const puzzle = checkedIn(
    lane({ objects: [2, 4].map((x) => ({ id: `t${x}`, type: 'table', x, y: 1 })) }),
  ).layout;
  const { cells } = setInAll(
    puzzle,
    thingsOf(puzzle).filter(({ id }) => id),
    'height',
    2,
  ).layout;
  expect(cells[2].slice(1, 6)).toEqual(['ground', 'wall', 'ground', 'wall', 'ground']);
});
