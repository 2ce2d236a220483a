import { expect, it } from 'vitest';
import { initialsOf } from '../../../renderer/canvas/art-swatches';
import {
  typeOfField,
  withChoiceType,
  withList,
  withNewChoice,
  withoutChoice,
  withType,
} from '../../../renderer/project/field-types';
import { guessGrid, sixteenOf, tilesBetween } from '../../../renderer/project/sheet-grid';
import { picturesIn } from '../../../renderer/project/sprites';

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

it('reads a field however it is spelt, and keeps a choice of numbers one of numbers', () => {
  const fields = [
    { type: 'list', items: { type: 'colour' } },
    { type: 'string', format: 'color' },
    { type: 7 },
  ];
  expect(fields.map(typeOfField)).toEqual(['color', 'color', '']);
  expect(changed(fields[1], withType(fields[1], 'string'))).toEqual({ type: 'string' });
  expect(withNewChoice({ enum: [1, 3] })).toEqual({ enum: [1, 3, 4] });
});

it('removes a choice from the default too', () => {
  const field = { enum: ['a', 'b'], default: 'b' };
  expect(changed(field, withoutChoice(field, 'b'))).toEqual({ enum: ['a'] });
  expect(changed(field, withoutChoice(field, 'a'))).toEqual({ enum: ['b'], default: 'b' });
});

it('makes a text a choice of its default and the texts in use', () => {
  const field = { type: 'string', maxLength: 9, default: 'bat' };
  expect(changed(field, withChoiceType(field, ['rat', 'bat']))).toEqual({
    enum: ['bat', 'rat'],
    default: 'bat',
  });
  const number = { type: 'integer', default: 1 };
  expect(changed(number, withChoiceType(number, []))).toEqual({ enum: ['first', 'second'] });
});

it('tells types without art apart by their initials', () => {
  expect(['Coat rack', 'Trigger', 'élan', 'X', '?'].map(initialsOf)).toEqual(['CR', 'Tr', 'Él', 'X', '']);
});

it('offers sheets before pictures of one sprite', () => {
  const [a, b] = [{ sprite: 'a.png' }, { sprite: { image: 'b.png', width: 8, height: 8 } }];
  expect(picturesIn({ objectTypes: { a, b } })).toEqual(['b.png', 'a.png']);
});

it.each([
  [64, 48, { width: 16, gap: 0, margin: 0 }],
  [968, 526, { width: 16, gap: 1, margin: 0 }],
  [265, 199, { width: 32, gap: 1, margin: 1 }],
])('guesses the grid of a sheet of %i x %i, and picks its last tile', (width, height, expected) => {
  const [sheet, corner] = [
    { width, height },
    { x: width, y: height },
  ];
  const grid = guessGrid(sheet);
  expect(grid).toMatchObject(expected);
  const tile = tilesBetween(corner, corner, grid, sheet);
  expect([tile.width, tile.x + tile.width + grid.margin]).toEqual([grid.width, width]);
  expect(guessGrid(sheet, tile)).toEqual(grid);
});

it('cuts 16 walls out of a block, without its gaps', () => {
  expect(sixteenOf({ x: 8, y: 0, width: 64, height: 32 }, 0)[6]).toEqual({
    x: 40,
    y: 8,
    width: 16,
    height: 8,
  });
  expect(sixteenOf({ x: 1, y: 1, width: 131, height: 131 }, 1)[15]).toEqual({
    x: 100,
    y: 100,
    width: 32,
    height: 32,
  });
});

it('snaps a drag to the tiles of a sheet, past their gaps and within the picture', () => {
  const [grid, picture] = [
    { width: 16, height: 16, gap: 1, margin: 0 },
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
});
