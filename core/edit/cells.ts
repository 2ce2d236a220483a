// Edits of the map. Like all edits here, they share every untouched part with the level that they are given.
import { isList, valueAt } from '../json/value';
import { CELL_KINDS, cellFrom } from '../level/cell-kinds';
import { type Point, pointsIn } from '../level/grid';
import type { Layout } from '../level/layout';
import type { Cell } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { canPaint, needsWall } from './fit';
import { withField, withLevel } from './rewrite';
import { onMap, type Painted } from './shapes';
import type { Thing } from './things';

/** A row of the map, taken apart for editing: its entries as written, how to spell a new one, and how to make a row of them again. */
interface OpenRow {
  entries: unknown[];
  spell: (cell: Cell) => string;
  close: (entries: unknown[]) => unknown;
}

export function openRow(row: unknown, kind: LevelKind): OpenRow {
  if (isList(row) || (kind.map.coding === 'names' && typeof row !== 'string'))
    return { entries: isList(row) ? [...row] : [], spell: (cell) => cell, close: (entries) => entries };
  return {
    entries: typeof row === 'string' ? row.split('') : [],
    spell: (cell) => CELL_KINDS[cell].symbol,
    close: (entries) => entries.join(''),
  };
}

export function rowsIn({ value }: Layout): readonly unknown[] {
  return isList(value.map) ? value.map : [];
}

/**
 * A later cell covers an earlier one. Those off the map, or unfit for what stands there, are left out. This runs in each
 * frame of a stroke, so it reads only the changed rows again, and none of the objects.
 */
export function paintCells(layout: Layout, painted: readonly Painted[]): Layout {
  const map = rowsIn(layout);
  const wanted = map.map((): Cell[] => []);
  for (const each of painted) {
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
  if (rows.every((row, y) => row === map[y])) return layout;
  const cells = layout.cells.map((row, y) =>
    rows[y] === map[y] ? row : row.map((_, x) => cellFrom((rows[y] as ArrayLike<unknown>)[x])),
  );
  return { ...layout, value: { ...layout.value, map: rows }, cells };
}

export function paintedWith(points: readonly Point[], cell: Cell): Painted[] {
  return points.map(({ x, y }) => ({ x, y, cell }));
}

export function paint(layout: Layout, points: readonly Point[], cell: Cell): Layout {
  return paintCells(layout, paintedWith(points, cell));
}

/** The cells under those of `things` that write wall under them, as a puzzle's furniture does. */
export function wallsUnder(layout: Layout, things: readonly Thing[]): Point[] {
  return things.flatMap((thing) => (needsWall(layout.kind, thing) ? pointsIn(onMap(thing, layout)) : []));
}

/** Ground in place of the walls that `things` have written. */
export function clearedWalls(layout: Layout, things: readonly Thing[]): Painted[] {
  const walls = wallsUnder(layout, things).filter(({ x, y }) => layout.cells[y]?.[x] === 'wall');
  return paintedWith(walls, 'ground');
}

/** Choosing the default for a cell that has no look writes nothing. */
export function setLook(layout: Layout, cells: readonly Cell[], terrain: string): Layout {
  const value = cells.reduce((result, cell) => {
    const path = ['looks', cell, 'terrain'];
    return (valueAt(result, path) ?? 'default') === terrain ? result : withField(result, path, terrain);
  }, layout.value);
  return withLevel(layout, value);
}
