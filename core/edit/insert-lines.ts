// Making room for new rows and columns in the middle of a map.
import type { JsonObject } from '../json/value';
import { type Point, samePoint } from '../level/grid';
import type { Layout } from '../level/layout';
import { type Insertion, shifted } from '../level/repair';
import { withNotesMoved } from './notes';
import { withBackdropMoved } from './resize-map';
import { levelKeysOf, withCells, withPathPoints, withThings } from './rewrite';
import { thingsOf } from './things';

/** The level with all that stands on its map, or names a cell, moved past the new lines. The map is the caller's to replace. */
export function withRoomFor(layout: Layout, insertions: readonly Insertion[]): JsonObject {
  if (insertions.length === 0) return layout.value;
  const move = (point: Point): Point => shifted(point, insertions);
  const { value } = withThings(layout, thingsOf(layout), (fields, thing) => {
    const withPath = withPathPoints(fields, thing.objectType, move);
    return samePoint(move(thing), thing) ? withPath : { ...withPath, ...move(thing) };
  });
  const followed = withNotesMoved(withCells(value, levelKeysOf(layout, 'cell'), move), move);
  return withBackdropMoved(followed, layout, { x: 0, y: 0 });
}
