// The checks that a schema cannot make, and that all kinds share.
import type { JsonPath } from '../json/value';
import { clipped } from '../wording';
import { writtenType } from './as-played';
import { type Catalogue, furnitureIn, takesRoom, typeOf } from './catalogue';
import { canStandOn, CELL_KINDS, cellAt } from './cell-kinds';
import { contains, coordinatesOf, fitsOnMap, isLocated, type Point, rectOf } from './grid';
import type { Level, LevelObject } from './level';
import { error, type Finding } from './problem';

export function objectName(object: Pick<LevelObject, 'type' | 'id'>): string {
  const [type, id] = [writtenType(object), object.id];
  return id === '' ? `the ${type}` : `${type} "${clipped(id)}"`;
}

/** Why `who`, a person or the target, cannot be at `point`. */
export function standingFindings(
  level: Level,
  catalogue: Catalogue,
  who: string,
  point: Point,
  path: JsonPath,
): Finding[] {
  if (!isLocated({ x: point.x, y: point.y })) return [];
  const at = `${who} at ${coordinatesOf(point)}`;
  if (!fitsOnMap(rectOf({ x: point.x, y: point.y }), level)) {
    return [error('off-map', `${at} is off the ${level.width} x ${level.height} map`, path)];
  }
  const furniture = furnitureIn(level, catalogue).find((object) => contains(rectOf(object), point));
  const cell = cellAt(level, point);
  if (furniture) return [error('bad-cell', `${at} is on ${objectName(furniture)}`, path, point)];
  if (canStandOn(cell)) return [];
  return [error('bad-cell', `${at} is on ${CELL_KINDS[cell].phrase}`, path, point)];
}

/** Bounds and overlaps. Which cells suit an object is for each kind to say. */
export function objectFindings(level: Level, catalogue: Catalogue): Finding[] {
  const { objects = [], width, height } = level;
  // For each cell, the index of the first object that blocks it.
  const blockers = new Int32Array(width * height).fill(objects.length);
  const findings: Finding[] = [];
  for (const [index, object] of objects.entries()) {
    const report = (code: string, fault: string): number =>
      findings.push(error(code, `${objectName(object)} ${fault}`, ['objects', index], object));
    const rect = rectOf(object);
    if (!isLocated(rect)) continue;
    if (!fitsOnMap(rect, level))
      report('off-map', `at ${coordinatesOf(object)} does not fit on the ${width} x ${height} map`);
    if (!takesRoom(typeOf(object, catalogue)?.layer)) continue;
    let first = index;
    for (let y = Math.max(0, rect.y); y < Math.min(rect.y + rect.height, height); y++)
      for (let x = Math.max(0, rect.x); x < Math.min(rect.x + rect.width, width); x++) {
        first = Math.min(first, blockers[y * width + x]!);
        blockers[y * width + x] = Math.min(index, blockers[y * width + x]!);
      }
    if (first < index) report('overlap', `overlaps ${objectName(objects[first]!)}`);
  }
  return findings;
}

/** The first cell under an object, on the map, that `unfit` holds for. */
export function firstCellUnder(
  level: Level,
  object: LevelObject,
  unfit: (point: Point) => boolean,
): Point | undefined {
  const { x, y, width, height } = rectOf(object);
  for (let row = y; row < Math.min(y + height, level.height); row++) {
    for (let column = x; column < Math.min(x + width, level.width); column++) {
      if (unfit({ x: column, y: row })) return { x: column, y: row };
    }
  }
  return undefined;
}
