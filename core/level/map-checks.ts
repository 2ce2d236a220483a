// The checks that a schema cannot make, and that all kinds share.
import type { JsonPath } from '../json/value';
import { counted } from '../wording';
import { type Catalogue, furnitureIn } from './catalogue';
import { canStandOn, CELL_KINDS, cellAt } from './cell-kinds';
import { contains, coordinatesOf, fitsOnMap, overlaps, type Point, type Rect, rectOf } from './grid';
import type { Level, LevelObject } from './level';
import { error, type Finding } from './problem';

export function objectName(object: LevelObject): string {
  return `${object.type} "${object.id}"`;
}

export function sizeFindings({ width, height, map }: Level): Finding[] {
  const findings = map.flatMap((row, y) =>
    row.length === width
      ? []
      : error('size', `row ${y + 1} has ${counted(row.length, 'cell')}, but width is ${width}`, ['map', y], {
          x: 0,
          y,
        }),
  );
  if (map.length > 1 && findings.length === map.length && map.every((row) => row.length === map[0]?.length)) {
    findings.splice(
      0,
      findings.length,
      error('size', `every row has ${counted(map[0]?.length ?? 0, 'cell')}, but width is ${width}`, [
        'width',
      ]),
    );
  }
  if (map.length !== height)
    findings.push(
      error('size', `the map has ${counted(map.length, 'row')}, but height is ${height}`, ['height']),
    );
  return findings;
}

/** Whether someone, or the target, can be at `point`. */
export function standingFindings(
  level: Level,
  catalogue: Catalogue,
  who: string,
  point: Point,
  path: JsonPath,
): Finding[] {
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

/** Ids, bounds and overlaps. Which cells suit an object is for each kind to say. */
export function objectFindings(level: Level, catalogue: Catalogue): Finding[] {
  const ids = new Set<string>();
  const blocking: { object: LevelObject; rect: Rect }[] = [];
  return (level.objects ?? []).flatMap((object, index) => {
    const findings: Finding[] = [];
    const path = ['objects', index];
    const rect = rectOf(object);
    if (ids.has(object.id))
      findings.push(error('duplicate-id', `two objects have the id "${object.id}"`, [...path, 'id'], object));
    ids.add(object.id);
    if (!fitsOnMap(rect, level)) {
      findings.push(
        error(
          'off-map',
          `${objectName(object)} at ${coordinatesOf(object)} does not fit on the ${level.width} x ${level.height} map`,
          path,
          object,
        ),
      );
    }
    if (catalogue.get(object.type)?.layer === 'floor') return findings;
    const other = blocking.find((earlier) => overlaps(earlier.rect, rect));
    if (other)
      findings.push(
        error('overlap', `${objectName(object)} overlaps ${objectName(other.object)}`, path, object),
      );
    blocking.push({ object, rect });
    return findings;
  });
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
