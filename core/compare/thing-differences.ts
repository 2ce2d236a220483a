// The objects, the player and the target of two levels: which are the same thing, and what has become of each.
import { withPathPoints } from '../edit/rewrite';
import { type Thing, thingsOf } from '../edit/things';
import { type JsonObject, valueAt, without } from '../json/value';
import { coordinatesOf, type Point, rectOf, samePoint } from '../level/grid';
import type { Layout } from '../level/layout';
import { levelSchema } from '../level/level-schema';
import { SchemaNode } from '../level/schema-node';
import { capitalised, clipped, uncapitalised } from '../wording';
import { shifted } from './cell-differences';
import { type Difference, fromTo } from './difference';
import { fieldDifferences } from './field-differences';

export interface MapPair {
  before: Layout;
  after: Layout;
  /** Where the top left of `before` lies on `after`. */
  offset: Point;
  /** The two are states of one level, so an id names the same object in both. */
  isOneLevel: boolean;
}

/** For each thing of `after` that `before` has too, the one that it was. */
function pairsOf({ before, after, offset, isOneLevel }: MapPair): Map<Thing, Thing> {
  const pairs = new Map<Thing, Thing>();
  const unpaired = new Set(thingsOf(before));
  const distance = (old: Thing, { x, y }: Thing): number =>
    Math.abs(old.x + offset.x - x) + Math.abs(old.y + offset.y - y);
  const byId = (old: Thing, now: Thing): boolean => old.id === now.id;
  const byPlace = (old: Thing, now: Thing): boolean => distance(old, now) === 0;
  for (const isSame of isOneLevel ? [byId, byPlace] : [byPlace, byId, () => true])
    for (const now of thingsOf(after).filter((thing) => !pairs.has(thing))) {
      let nearest: Thing | undefined;
      for (const old of unpaired)
        if (
          old.type === now.type &&
          isSame(old, now) &&
          (!nearest || distance(old, now) < distance(nearest, now))
        )
          nearest = old;
      if (nearest && unpaired.delete(nearest)) pairs.set(now, nearest);
    }
  return pairs;
}

function subjectOf({ type, id, objectType }: Thing): string {
  return id === undefined ? capitalised(type) : `${objectType?.title ?? type} “${clipped(id)}”`;
}

function pairDifferences(maps: MapPair, old: Thing, now: Thing): Difference[] {
  const { before, after, offset, isOneLevel } = maps;
  const fieldsOf = ({ value }: Layout, { path }: Thing): JsonObject =>
    without(valueAt(value, path) as JsonObject, [
      'type',
      'x',
      'y',
      'width',
      'height',
      ...(isOneLevel ? [] : ['id']),
    ]);
  const [was, is] = [fieldsOf(before, old), fieldsOf(after, now)];
  const node = SchemaNode.of(levelSchema(after.kind, after.catalogue)).at(after.value, now.path);
  const fields = fieldDifferences(
    node?.narrowedTo(valueAt(after.value, now.path)),
    withPathPoints(was, old.objectType, (point) => shifted(point, offset)),
    is,
  );
  const hasMoved = !samePoint(shifted(old, offset), now);
  const [oldSize, size] = [old, now].map(({ width, height }) => `${width} x ${height}`) as [string, string];
  const details = [
    ...(hasMoved ? [fromTo(coordinatesOf(old), coordinatesOf(now))] : []),
    ...(oldSize === size ? [] : [`size ${fromTo(oldSize, size)}`]),
    ...fields.map(({ change, subject, detail }) => {
      const verb =
        change === 'changed' || detail.includes('→') ? '' : change === 'added' ? 'gains ' : 'loses ';
      return `${uncapitalised(subject)} ${verb}${detail}`;
    }),
  ];
  if (details.length === 0) return [];
  const change = hasMoved ? 'moved' : 'changed';
  return [
    { change, subject: subjectOf(now), detail: details.join('; '), before: rectOf(old), after: rectOf(now) },
  ];
}

export function thingDifferences(maps: MapPair): Difference[] {
  const pairs = pairsOf(maps);
  const kept = new Set(pairs.values());
  const alone = (change: 'added' | 'removed', thing: Thing): Difference => ({
    change,
    subject: subjectOf(thing),
    detail: `${change} at ${coordinatesOf(thing)}`,
    [change === 'added' ? 'after' : 'before']: rectOf(thing),
  });
  // The order of the objects in the file can change how a level plays.
  const order = maps.isOneLevel ? [...pairs].filter(([{ id }]) => id !== undefined) : [];
  const oldIndexes = order
    .sort(([a], [b]) => Number(a.path[1]) - Number(b.path[1]))
    .map(([, old]) => Number(old.path[1]));
  const isReordered = oldIndexes.some((index, place) => index < (oldIndexes[place - 1] ?? 0));
  return [
    ...thingsOf(maps.after).flatMap((now) => {
      const old = pairs.get(now);
      return old ? pairDifferences(maps, old, now) : alone('added', now);
    }),
    ...thingsOf(maps.before).flatMap((old) => (kept.has(old) ? [] : alone('removed', old))),
    ...(isReordered ? [{ change: 'changed', subject: 'Objects', detail: 'in another order' } as const] : []),
  ];
}
