import { expect, it } from 'vitest';
import { withChoices, withList, withType } from '../../../renderer/project/field-types';
import { guessGrid, sixteenOf, tilesBetween } from '../../../renderer/project/sprites';

const changed = (field, keys) => JSON.parse(JSON.stringify({ ...field, ...keys }));

it('makes a field a list and back, with its range, default and other keys', () => {
  const field = { type: 'integer', minimum: 1, default: 6, title: 'Hooks', mine: true };
  const list = changed(field, withList(field, true));
  expect(list).toEqual({
    type: 'array',
    items: { type: 'integer', minimum: 1 },
    default: [6],
    title: 'Hooks',
    mine: true,
  });
  expect(changed(list, withList(list, false))).toEqual(field);
});

it('keeps a range and a default only for a type that they fit', () => {
  const field = { type: 'number', maximum: 9, default: 2 };
  expect(changed(field, withType(field, 'integer'))).toEqual({ ...field, type: 'integer' });
  expect(changed(field, withType({ ...field, default: 2.5 }, 'integer'))).toEqual({ type: 'integer' });
  expect(changed(field, withType(field, 'color'))).toEqual({ type: 'color' });
});

it('lets a default follow its choice', () => {
  const field = { enum: ['a', 'b'], default: 'b' };
  expect([['a', 'c'], ['a'], ['b']].map((choices) => withChoices(field, choices).default)).toEqual([
    'c',
    undefined,
    'b',
  ]);
});

it('snaps a drag to the tiles of a sheet, past their gaps and within the picture', () => {
  const [grid, picture] = [
    { width: 16, height: 16, gap: 1 },
    { width: 60, height: 50 },
  ];
  expect(tilesBetween({ x: 40, y: 20 }, { x: 18, y: -5 }, grid, picture)).toEqual({
    x: 17,
    y: 0,
    width: 33,
    height: 33,
  });
  expect(tilesBetween({ x: 99, y: 0 }, { x: 99, y: 0 }, grid, picture)).toEqual({
    x: 51,
    y: 0,
    width: 9,
    height: 16,
  });
  expect(guessGrid({ width: 64, height: 48 })).toEqual({ width: 16, height: 16, gap: 0 });
  expect(sixteenOf('a.png', { x: 8, y: 0, width: 64, height: 32 })[6]).toEqual({
    image: 'a.png',
    x: 40,
    y: 8,
    width: 16,
    height: 8,
  });
});
