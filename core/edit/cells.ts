// Edits of the map. Like all edits here, they share every untouched part with the level that they are given.
import { isList, type JsonObject, valueAt } from '../json/value';
import { CELL_SYMBOLS, cellFrom, pointsIn } from '../level/grid';
import type { Cell, Kind, Point, Terrain } from '../level/level';
import { canPaint, needsWall } from './fit';
import { onMap } from './shapes';
import { layoutFor, type Thing, withField, withLayout } from './things';

export interface Dab extends Point {
  cell: Cell;
}

/** A row of the map, ready for change: its entries as written, and how to write more and put it back. */
interface OpenRow {
  entries: unknown[];
  spell: (cell: Cell) => string;
  close: (entries: unknown[]) => unknown;
}

export function openRow(row: unknown, kind: Kind): OpenRow {
  if (isList(row) || (kind === 'puzzle' && typeof row !== 'string'))
    return { entries: isList(row) ? [...row] : [], spell: (cell) => cell, close: (entries) => entries };
  return {
    entries: typeof row === 'string' ? row.split('') : [],
    spell: (cell) => CELL_SYMBOLS[cell],
    close: (entries) => entries.join(''),
  };
}

export function rowsIn(level: JsonObject): readonly unknown[] {
  return isList(level.map) ? level.map : [];
}

/** A later dab covers an earlier one. Those off the map, or unfit for what stands there, are left out. */
function dab(level: JsonObject, dabs: readonly Dab[]): JsonObject {
  const layout = layoutFor(level);
  const map = rowsIn(level);
  const wanted = map.map((): Cell[] => []);
  for (const each of dabs) {
    const row = wanted[each.y];
    if (row && canPaint(layout, each, each.cell)) row[each.x] = each.cell;
  }
  const rows = wanted.map((cells, y) => {
    if (cells.length === 0) return map[y];
    const { entries, spell, close } = openRow(map[y], layout.kind);
    if (cells.every((cell, x) => entries[x] === spell(cell))) return map[y];
    while (entries.length < cells.length) entries.push(spell('ground'));
    cells.forEach((cell, x) => {
      entries[x] = spell(cell);
    });
    return close(entries);
  });
  if (rows.every((row, y) => row === map[y])) return level;
  const cells = layout.cells.map((row, y) =>
    rows[y] === map[y] ? row : row.map((_, x) => cellFrom((rows[y] as ArrayLike<unknown>)[x])),
  );
  return withLayout({ ...level, map: rows }, { ...layout, cells });
}

export function dabsOf(points: readonly Point[], cell: Cell): Dab[] {
  return points.map(({ x, y }) => ({ x, y, cell }));
}

export function paint(level: JsonObject, points: readonly Point[], cell: Cell): JsonObject {
  return dab(level, dabsOf(points, cell));
}

/** Makes the map agree with furniture that has `left` its cells and `arrived` on others. `dabs` are painted in between. */
export function refurnish(
  level: JsonObject,
  left: readonly Thing[],
  arrived: readonly Thing[],
  dabs: readonly Dab[] = [],
): JsonObject {
  const layout = layoutFor(level);
  const under = (things: readonly Thing[]): Point[] =>
    things
      .filter((thing) => needsWall(layout.kind, thing))
      .flatMap((thing) => pointsIn(onMap(thing, layout)));
  const vacated = under(left).filter(({ x, y }) => layout.cells[y]?.[x] === 'wall');
  return dab(level, [...dabsOf(vacated, 'ground'), ...dabs, ...dabsOf(under(arrived), 'wall')]);
}

/** Choosing the default for a cell that has no look writes nothing. */
export function setLook(level: JsonObject, cells: readonly Cell[], terrain: Terrain): JsonObject {
  return cells.reduce((result, cell) => {
    const path = ['looks', cell, 'terrain'];
    return (valueAt(result, path) ?? 'default') === terrain ? result : withField(result, path, terrain);
  }, level);
}
