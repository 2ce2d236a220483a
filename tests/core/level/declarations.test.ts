// The tables of kinds, cells and objects must agree with the schemas, which the type checker cannot see into.
import { expect, it } from 'vitest';
import { KINDS } from '../../../core/kinds';
import { kindOf } from '../../../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { CELL_KINDS, CELLS, cellFrom } from '../../../core/level/cell-kinds';
import common from '../../../schemas/common.schema.json';
import shift from '../../../schemas/shift.schema.json';

it('the schemas have a name and a look for each kind of cell', () => {
  expect(common.definitions.cell.enum).toEqual(CELLS);
  expect(Object.keys(common.definitions.looks.properties)).toEqual(CELLS);
});

it.each(CELLS)("%s has a symbol of its own, which a shift's schema allows and explains", (cell) => {
  const { symbol } = CELL_KINDS[cell];
  const { pattern, patternErrorMessage } = shift.properties.map.items;
  expect(cellFrom(symbol)).toBe(cell);
  expect(symbol).toMatch(new RegExp(pattern));
  expect(patternErrorMessage).toContain(`${symbol} (${cell})`);
});

it.each([...BUILT_IN_CATALOGUE.values()])(
  'the traits of $name name its own fields',
  ({ fields, facing, path, styleKey, references = [] }) => {
    const keys = fields.map(({ key }) => key);
    expect(keys).toEqual(
      expect.arrayContaining([path, styleKey, ...references.map(({ key }) => key)].filter(Boolean)),
    );
    expect(facing === 'direction').toBe(keys.includes('direction'));
    expect(references.filter(({ type }) => !BUILT_IN_CATALOGUE.has(type))).toEqual([]);
  },
);

it('no two kinds share the name of a template or a task, and each template is of its kind', () => {
  const names = KINDS.flatMap(({ templates, tasks = [] }) => [
    ...Object.keys(templates),
    ...tasks.map(({ name }) => `task ${name}`),
  ]);
  expect(names).toEqual([...new Set(names)]);
  for (const kind of KINDS)
    for (const template of Object.values(kind.templates)) expect(kindOf(template)).toBe(kind);
});

it.each(KINDS)("a $name's play key is the text whose hash earlier versions stored", (kind) => {
  const names = { id: 'a', slug: '1', title: { en: 'A' }, looks: {} };
  const par = {
    optimalActionCount: 2,
    optimalIterations: 1,
    optimalSolution: [],
    optimalSearch: 'proven',
    optimalEngine: 1,
  };
  expect(kind.playKey({ ...names, width: 1, mine: true, map: ['.'], ...par })).toBe(
    '{"width":1,"mine":true,"map":["."]}',
  );
});
