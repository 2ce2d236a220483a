// What may stand where.
import { visibleCells } from '../art/level';
import { takesRoom } from '../level/catalogue';
import { canStandOn, CELLS, isBlocked } from '../level/cell-kinds';
import {
  coordinatesOf,
  fitsOnMap,
  overlaps,
  type Point,
  pointsIn,
  type Rect,
  rectOf,
  type Size,
  STEPS,
} from '../level/grid';
import type { Layout } from '../level/layout';
import type { Cell } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { memoizeWeak } from '../memoize';
import { boundsOf, onMap } from './shapes';
import { type Thing, thingName, thingsOf } from './things';

// A set of kinds of cell is a number, with a bit for each.
const bitOf = (cell: Cell): number => 1 << CELLS.indexOf(cell);
const bitsOf = (cells: readonly Cell[]): number => cells.reduce((bits, cell) => bits | bitOf(cell), 0);
const WALL = bitOf('wall');
const STANDABLE = bitsOf(CELLS.filter(canStandOn));
const OPEN = bitsOf(CELLS.filter((cell) => !isBlocked(cell)));
const ANY = bitsOf(CELLS);

export function needsWall(kind: LevelKind, thing: Thing): boolean {
  return kind.map.furnitureOnWall && thing.layer === 'furniture';
}

function suitedCells(kind: LevelKind, thing: Thing): number {
  if (needsWall(kind, thing)) return WALL;
  if (takesRoom(thing.layer)) return STANDABLE;
  return thing.objectType?.standsInWall ? ANY : OPEN;
}

/** For each cell, row by row, the kinds of cell that suit all that stands on it. */
const suitedOf = memoizeWeak((layout: Layout): Uint32Array => {
  const suited = new Uint32Array(layout.width * layout.height).fill(ANY);
  for (const thing of thingsOf(layout)) {
    const { x, y, width, height } = onMap(thing, layout);
    const wanted = suitedCells(layout.kind, thing);
    for (let row = y; row < y + height; row++)
      for (let index = row * layout.width + x, end = index + width; index < end; index++)
        // Where furniture needs wall, only wall suits the cell, whatever else is on it.
        suited[index] = wanted === WALL || suited[index] === WALL ? WALL : (suited[index] ?? 0) & wanted;
  }
  return suited;
});

/** Whether the cell is on the map, and all that stands there can stand on `cell`. */
export function canPaint(layout: Layout, { x, y }: Point, cell: Cell): boolean {
  return x >= 0 && x < layout.width && ((suitedOf(layout)[y * layout.width + x] ?? 0) & bitOf(cell)) !== 0;
}

/** Why `thing`, which is one of `thingsOf(layout)`, cannot be where it is. */
export function misfitOf(layout: Layout, thing: Thing): string | undefined {
  if (!fitsOnMap(thing, layout)) return `the ${thing.type} would be off the map`;
  const other =
    takesRoom(thing.layer) &&
    thingsOf(layout).find((other) => other !== thing && takesRoom(other.layer) && overlaps(other, thing));
  if (other) return `${thingName(other)} is in the way`;
  const [wanted, suited] = [suitedCells(layout.kind, thing), suitedOf(layout)];
  for (let y = thing.y; y < thing.y + thing.height; y++)
    for (let x = thing.x; x < thing.x + thing.width; x++) {
      const cell = layout.cells[y]?.[x];
      const furnished = suited[y * layout.width + x] === WALL;
      if (cell && !furnished && !(wanted & bitOf(cell)))
        return `the ${thing.type} cannot stand on the ${cell} at ${coordinatesOf({ x, y })}`;
    }
  return undefined;
}

/** Grows a block from `cell`, a side at a time, until it is `most` in size or meets bare wall all round. */
export function floorAround(layout: Layout, cell: Point, most: Size): Rect {
  const cells = visibleCells(layout);
  const isFloor = (rect: Rect): boolean =>
    fitsOnMap(rect, layout) && pointsIn(rect).every(({ x, y }) => !isBlocked(cells[y]?.[x]));
  let block = rectOf(cell);
  for (let before: Rect | undefined; before !== block; ) {
    before = block;
    for (const step of [STEPS.right, STEPS.down, STEPS.left, STEPS.up]) {
      const grown = boundsOf([block, { ...block, x: block.x + step.x, y: block.y + step.y }]) ?? block;
      if (grown.width <= most.width && grown.height <= most.height && isFloor(grown)) block = grown;
    }
  }
  return block;
}
