// Which object and which cell a path into a level is about, however wrong the level is.
import { isList, type JsonPath, pathName, valueAt } from '../json/value';
import { type Catalogue, typeOf } from '../level/catalogue';
import { cellFrom } from '../level/cell-kinds';
import { coordinatesOf, type Point } from '../level/grid';
import { objectName } from '../level/map-checks';
import type { LevelKind } from '../level/level-kind';
import { nameByPath, type Namer } from '../level/near-miss';
import { error, type Finding } from '../level/problem';
import { LIMITS } from '../limits';
import { clipped } from '../wording';

/** The cell of a thing whose `x` and `y` may be in quotes, in capitals or fractions. */
function cellOf(thing: unknown): Point | undefined {
  const [x = -1, y = -1] = ['x', 'y'].map((key) => {
    const written = valueAt(thing, [key]) ?? valueAt(thing, [key.toUpperCase()]);
    return typeof written === 'number' || typeof written === 'string'
      ? Math.floor(parseFloat(`${written}`))
      : -1;
  });
  return Math.min(x, y) >= 0 && Math.max(x, y) < LIMITS.mapSide ? { x, y } : undefined;
}

/** Names a value of an object as `x of spill "spill-1" at (6, 3)`, and any other by its path. */
export function levelNamer(level: unknown, catalogue: Catalogue): Namer {
  return (path) => {
    const [key, index, ...rest] = path;
    if (key !== 'objects' || typeof index !== 'number') return nameByPath(path);
    const object = valueAt(level, [key, index]);
    const [id, cell] = [valueAt(object, ['id']), cellOf(object)];
    const type = typeOf(object, catalogue)?.name ?? 'object';
    const hasId = typeof id === 'number' || (typeof id === 'string' && id.trim() !== '');
    const who = hasId ? objectName({ type, id: `${id}` }) : pathName([key, index]);
    return `${rest.length > 0 ? `${nameByPath(rest)} of ` : ''}${who}${cell ? ` at ${coordinatesOf(cell)}` : ''}`;
  };
}

/** The cell of the innermost thing on the path that has one, such as a route's point or else its boss. */
function cellAlong(level: unknown, path: JsonPath): Point | undefined {
  return path.length === 0
    ? undefined
    : (cellOf(valueAt(level, path)) ?? cellAlong(level, path.slice(0, -1)));
}

/** Adds the cell to a finding that has only a path. In a row of symbols, the path goes on to the first wrong symbol. */
export function withCell(level: unknown, finding: Finding, { map }: LevelKind): Finding {
  const [key, y, x] = finding.path;
  if (key !== 'map' || typeof y !== 'number') {
    const cell = cellAlong(level, finding.path);
    return cell ? { ...finding, cell } : finding;
  }
  if (typeof x === 'number') return { ...finding, cell: { x, y } };
  const row = valueAt(level, finding.path);
  const odd =
    map.coding === 'symbols' && typeof row === 'string'
      ? row.split('').findIndex((symbol) => !cellFrom(symbol))
      : -1;
  return odd < 0
    ? { ...finding, cell: { x: 0, y } }
    : { ...finding, path: ['map', y, odd], cell: { x: odd, y } };
}

/** Ids are compared as written, so that an object of an unknown type takes part too. */
export function repeatedIdFindings(level: unknown): Finding[] {
  const objects = valueAt(level, ['objects']);
  const ids = new Set<string>();
  return (isList(objects) ? objects : []).flatMap((object, index) => {
    const id = valueAt(object, ['id']);
    if (typeof id !== 'string' || id.trim() === '' || ids.size < ids.add(id).size) return [];
    return error(
      'duplicate-id',
      `two objects have the id "${clipped(id)}"`,
      ['objects', index, 'id'],
      cellOf(object),
    );
  });
}
