// A block of cells moved, turned or mirrored, and what that does to all inside it.
import type { JsonObject } from '../json/value';
import { DIRECTIONS, type Point, type Rect, rectOf, samePoint, type Size, STEPS } from '../level/grid';
import { withRect } from './rewrite';
import type { Orientation } from './shapes';
import type { Thing } from './things';

export type Turn = 'rotate-right' | 'rotate-left' | 'flip-across' | 'flip-down';

export const UPRIGHT: Orientation = { swap: false, mirrorX: false, mirrorY: false };

export function turned({ swap, mirrorX, mirrorY }: Orientation, turn: Turn): Orientation {
  if (turn === 'rotate-right') return { swap: !swap, mirrorX: !mirrorY, mirrorY: mirrorX };
  if (turn === 'rotate-left') return { swap: !swap, mirrorX: mirrorY, mirrorY: !mirrorX };
  return turn === 'flip-across' ? { swap, mirrorX: !mirrorX, mirrorY } : { swap, mirrorX, mirrorY: !mirrorY };
}

export interface Motion {
  from: Rect;
  /** The block's new top left. */
  to: Point;
  orientation?: Orientation;
}

export function turnedSize({ width, height }: Size, { swap }: Orientation): Size {
  return swap ? { width: height, height: width } : { width, height };
}

export function movedRect(rect: Rect, { from, to, orientation = UPRIGHT }: Motion): Rect {
  const [left, top] = [rect.x - from.x, rect.y - from.y];
  const [x, y] = orientation.swap ? [top, left] : [left, top];
  const [size, block] = [turnedSize(rect, orientation), turnedSize(from, orientation)];
  return {
    x: to.x + (orientation.mirrorX ? block.width - x - size.width : x),
    y: to.y + (orientation.mirrorY ? block.height - y - size.height : y),
    ...size,
  };
}

export function movedPoint({ x, y }: Point, motion: Motion): Point {
  const moved = movedRect(rectOf({ x, y }), motion);
  return { x: moved.x, y: moved.y };
}

/** A thing's fields after the motion. Its path stays, for the caller to move or not. */
export function movedFields(fields: JsonObject, thing: Thing, motion: Motion): JsonObject {
  const moved = withRect(fields, movedRect(thing, motion));
  const hasDirection = thing.type === 'player' || thing.objectType?.facing === 'direction';
  const was = DIRECTIONS.find((name) => name === (fields.direction ?? 'right'));
  if (!hasDirection || !was) return moved;
  const origin = { x: 0, y: 0 };
  const step = movedPoint(STEPS[was], { ...motion, from: rectOf(origin), to: origin });
  const direction = DIRECTIONS.find((name) => samePoint(STEPS[name], step));
  return direction === was ? moved : { ...moved, direction };
}
