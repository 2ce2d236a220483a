// The map of a level whose rows, width and height may be wrong or may disagree.
import { isList, type JsonObject, valueAt } from '../json/value';
import { CELL_KINDS, cellFrom } from '../level/cell-kinds';
import type { Level } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { error, type Finding } from '../level/problem';
import { counted } from '../wording';

/** Undefined for an entry of the map that is no row. */
type Row = string | readonly unknown[] | undefined;

/** The rows as `read`, with misspelt cells mended. A row of symbols is as written, since one wrong symbol leaves the others. */
export function rowsOf(written: unknown, read: JsonObject): Row[] {
  return (isList(read.map) ? read.map : []).map((row, y) => {
    const original = valueAt(written, ['map', y]);
    if (typeof original === 'string') return original;
    return isList(original) ? (isList(row) ? row : original) : undefined;
  });
}

/** The commonest length of a row. `width` wins a tie. */
function usualLength(rows: readonly Row[], width: number): number {
  const lengths = rows.flatMap((row) => row?.length ?? []);
  const count = (length: number): number => lengths.filter((other) => other === length).length;
  return lengths.reduce((usual, length) => (count(length) > count(usual) ? length : usual), width);
}

/** A `width` or `height` that could not be read is NaN, and is not compared. */
export function sizeFindings(rows: readonly Row[], { width, height }: Level): Finding[] {
  if (rows.length === height && rows.every((row) => row?.length === width)) return [];
  const usual = usualLength(rows, width);
  const alike = rows.filter((row) => row?.length === usual).length;
  // Where no row is as long as `width` says, and several agree, it is `width` that is wrong.
  const blamesWidth = alike > 1 && !rows.some((row) => row?.length === width);
  const expected = blamesWidth ? `most rows have ${usual}` : `width is ${width}`;
  const findings = rows.flatMap((row, y) => {
    if (row === undefined) return [];
    if (row.length === (blamesWidth ? usual : width) || (!blamesWidth && Number.isNaN(width))) return [];
    return error('size', `row ${y + 1} has ${counted(row.length, 'cell')}, but ${expected}`, ['map', y], {
      x: 0,
      y,
    });
  });
  const most = alike === rows.length ? 'every row has' : 'most rows have';
  if (blamesWidth && !Number.isNaN(width))
    findings.push(error('size', `${most} ${counted(usual, 'cell')}, but width is ${width}`, ['width']));
  if (rows.length !== height && !Number.isNaN(height))
    findings.push(
      error('size', `the map has ${counted(rows.length, 'row')}, but height is ${height}`, ['height']),
    );
  return findings;
}

/**
 * The level with a whole map, as large as either its rows or its sizes say. A cell that could not be read is ground, so
 * that nothing is said to be cut off by it.
 */
export function withWholeMap(level: Level, rows: readonly Row[], { map: { coding } }: LevelKind): Level {
  const width = Math.max(level.width || 0, usualLength(rows, level.width) || 0);
  const height = Math.max(level.height || 0, rows.length);
  const map = Array.from({ length: height }, (_row, y) => {
    const cells = Array.from({ length: width }, (_cell, x) => cellFrom(rows[y]?.[x]) ?? 'ground');
    return coding === 'names' ? cells : cells.map((cell) => CELL_KINDS[cell].symbol).join('');
  });
  return { ...level, width, height, map };
}
