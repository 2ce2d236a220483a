import { visibleCells } from '../art/level';
import { takesRoom } from '../level/catalogue';
import { contains, overlaps, type Point, pointsIn, type Rect } from '../level/grid';
import type { Layout } from '../level/layout';
import { onMap } from './shapes';
import { selectedThings, type Selection, thingsOf } from './things';

/**
 * The nearest top left for a copy of the selection, whose bounds are `from`. The copy lands on nothing solid or of its own
 * types, and only on ground or on cells like those of its original. Ties go to the right, below, the left, then above.
 */
export function freeSpot(layout: Layout, selection: Selection, from: Rect): Point | undefined {
  const { width, height } = layout;
  const things = selectedThings(layout, { ...selection, player: false, target: false });
  const types = new Set(things.map(({ type }) => type));
  const taken = new Uint8Array(width * height);
  for (const thing of thingsOf(layout))
    if (selection.cells || takesRoom(thing.layer) || types.has(thing.type))
      for (const { x, y } of pointsIn(onMap(thing, layout))) taken[y * width + x] = 1;
  const cells = visibleCells(layout);
  const blocks = selection.cells ? [selection.cells, ...things] : things;
  const footprint = pointsIn(from).filter((point) => blocks.some((block) => contains(block, point)));
  const isFree = (by: Point): boolean =>
    footprint.every(({ x, y }) => {
      const cell = cells[y + by.y]?.[x + by.x];
      return !taken[(y + by.y) * width + x + by.x] && (cell === 'ground' || cell === cells[y]?.[x]);
    });
  const distance = ({ x, y }: Point): number =>
    Math.max(Math.abs(x) - from.width, Math.abs(y) - from.height) + Math.min(Math.abs(x), Math.abs(y));
  const angle = ({ x, y }: Point): number => Math.atan2(y, x) + (y < 0 ? 2 * Math.PI : 0);
  const by = pointsIn({ x: 0, y: 0, width: width - from.width + 1, height: height - from.height + 1 })
    .filter((spot) => !overlaps({ ...from, ...spot }, from))
    .map(({ x, y }) => ({ x: x - from.x, y: y - from.y }))
    .sort((a, b) => distance(a) - distance(b) || angle(a) - angle(b))
    .find(isFree);
  return by && { x: from.x + by.x, y: from.y + by.y };
}
