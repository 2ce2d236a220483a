// A block of cells moved, turned or mirrored, and what that does to all inside it.
import type { JsonObject } from '../json/value';
import { DIRECTIONS, type Point, type Rect, rectOf, type Size } from '../level/grid';
import { withRect } from './rewrite';
import type { Thing } from './things';

export type Turn = 'rotate-right' | 'rotate-left' | 'flip-across' | 'flip-down';

export interface Motion {
  from: Rect;
  /** The block's new top left. */
  to: Point;
  turn?: Turn;
}

export function turnedSize({ width, height }: Size, turn?: Turn): Size {
  return turn?.startsWith('rotate') ? { width: height, height: width } : { width, height };
}

export function movedRect(rect: Rect, { from, to, turn }: Motion): Rect {
  const [left, top] = [rect.x - from.x, rect.y - from.y];
  const [right, bottom] = [from.width - left - rect.width, from.height - top - rect.height];
  const x =
    turn === 'rotate-right' ? bottom : turn === 'rotate-left' ? top : turn === 'flip-across' ? right : left;
  const y =
    turn === 'rotate-right' ? left : turn === 'rotate-left' ? right : turn === 'flip-down' ? bottom : top;
  return { x: to.x + x, y: to.y + y, ...turnedSize(rect, turn) };
}

export function movedPoint({ x, y }: Point, motion: Motion): Point {
  const moved = movedRect(rectOf({ x, y }), motion);
  return { x: moved.x, y: moved.y };
}

/** For each turn, what each of DIRECTIONS becomes. */
const TURNED: Readonly<Record<Turn, readonly string[]>> = {
  'rotate-right': ['right', 'down', 'left', 'up'],
  'rotate-left': ['left', 'up', 'right', 'down'],
  'flip-across': ['up', 'left', 'down', 'right'],
  'flip-down': ['down', 'right', 'up', 'left'],
};

/** A thing's fields after the motion. Its path stays, for the caller to move or not. */
export function movedFields(fields: JsonObject, thing: Thing, motion: Motion): JsonObject {
  const moved = withRect(fields, movedRect(thing, motion));
  const hasDirection = thing.type === 'player' || thing.objectType?.facing === 'direction';
  if (!motion.turn || !hasDirection) return moved;
  const was = fields.direction ?? 'right';
  const direction = TURNED[motion.turn][DIRECTIONS.findIndex((name) => name === was)] ?? was;
  return direction === was ? moved : { ...moved, direction };
}
