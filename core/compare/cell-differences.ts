import { visibleCells } from '../art/level';
import { boundsOf } from '../edit/shapes';
import { thingsOf } from '../edit/things';
import { contains, coordinatesOf, type Point, pointsIn, rectOf, STEPS, wholeMap } from '../level/grid';
import type { Layout } from '../level/layout';
import { counted } from '../wording';
import { type Difference, fromTo, type Mark } from './difference';

export function shifted(point: Point, by: Point, times = 1): Point {
  return { x: point.x + times * by.x, y: point.y + times * by.y };
}

/** In lining two maps up, a thing that matches counts for more than a cell, since most cells are ground and match anyway. */
const THING_WEIGHT = 10;

/**
 * Where the top left of `before` lies on `after`. A map that is resized stays at a side or in the middle, so of those
 * nine places this is the one at which most is alike, and otherwise the top left.
 */
export function offsetBetween(before: Layout, after: Layout): Point {
  const places = (spare: number): number[] => [...new Set([0, Math.trunc(spare / 2) || 0, spare])];
  const offsets = places(after.height - before.height).flatMap((y) =>
    places(after.width - before.width).map((x) => ({ x, y })),
  );
  const standing = new Set(thingsOf(after).map((thing) => thing.type + coordinatesOf(thing)));
  const cells = offsets.length > 1 ? pointsIn(wholeMap(before)) : [];
  const likeness = offsets.map((by) => {
    const things = thingsOf(before).filter((thing) =>
      standing.has(thing.type + coordinatesOf(shifted(thing, by))),
    );
    const alike = cells.filter(({ x, y }) => before.cells[y]?.[x] === after.cells[y + by.y]?.[x + by.x]);
    return THING_WEIGHT * things.length + alike.length;
  });
  return offsets[likeness.indexOf(Math.max(...likeness))]!;
}

/** The groups of cells that touch at a side. */
function patchesOf(points: readonly Point[]): Point[][] {
  const left = new Set(points.map(coordinatesOf));
  return points.flatMap((first) => {
    if (!left.delete(coordinatesOf(first))) return [];
    const patch = [first];
    for (const point of patch)
      for (const step of Object.values(STEPS))
        if (left.delete(coordinatesOf(shifted(point, step)))) patch.push(shifted(point, step));
    return [patch];
  });
}

function markOf(cells: readonly Point[]): Mark | undefined {
  const bounds = boundsOf(cells.map(rectOf));
  return bounds && { ...bounds, cells };
}

function sizeDifferences(before: Layout, after: Layout, offset: Point): Difference[] {
  const [from, to] = [before, after].map(({ width, height }) => `${width} x ${height}`) as [string, string];
  if (from === to) return [];
  const cut = markOf(
    pointsIn(wholeMap(before)).filter((point) => !contains(wholeMap(after), shifted(point, offset))),
  );
  const gained = markOf(
    pointsIn(wholeMap(after)).filter((point) => !contains(wholeMap(before), shifted(point, offset, -1))),
  );
  const corner = offset.x === 0 && offset.y === 0 ? '' : `; (0, 0) is now ${coordinatesOf(offset)}`;
  const change = cut && gained ? 'changed' : cut ? 'removed' : 'added';
  return [{ change, subject: 'Size', detail: fromTo(from, to) + corner, before: cut, after: gained }];
}

/** The size, and each patch of cells that both maps have and that differ. The wall under furniture is not a cell of its own. */
export function cellDifferences(before: Layout, after: Layout, offset: Point): Difference[] {
  const [old, now] = [visibleCells(before), visibleCells(after)];
  const kindsAt = ({ x, y }: Point): [string, string] => [
    old[y - offset.y]?.[x - offset.x] ?? 'unknown',
    now[y]?.[x] ?? 'unknown',
  ];
  const changed = pointsIn(wholeMap(after)).filter((point) => {
    const [from, to] = kindsAt(point);
    return from !== to && contains(wholeMap(before), shifted(point, offset, -1));
  });
  const patches = patchesOf(changed).map(
    (cells): Difference => ({
      change: 'changed',
      subject: `${counted(cells.length, 'cell')} at ${coordinatesOf(cells[0]!)}`,
      detail: [...new Set(cells.map((cell) => fromTo(...kindsAt(cell))))].join(', '),
      before: markOf(cells.map((cell) => shifted(cell, offset, -1))),
      after: markOf(cells),
    }),
  );
  return [...sizeDifferences(before, after, offset), ...patches];
}
