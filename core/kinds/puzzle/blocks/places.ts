// Where things are in a program that is being edited.
import { isList, type JsonPath, valueAt } from '../../../json/value';
import type { Block, Starter } from '../../../level/level';
import { bodiesOf } from '../program';

/** A player's program mixes both at any depth. The starters are those that have `movable`. */
export type Item = Block | Starter;

/**
 * The path of a list and an index in it, up to its length. It names both the block at that index and the gap before it,
 * so a list's last place has no block.
 */
export type Place = JsonPath;

export function listPathOf(place: Place): JsonPath {
  return place.slice(0, -1);
}

export function indexOf(place: Place): number {
  return Number(place.at(-1));
}

export function listAt(program: readonly Item[], path: JsonPath): readonly Item[] {
  const list = valueAt(program, path);
  return isList(list) ? (list as readonly Item[]) : [];
}

export function itemAt(program: readonly Item[], place: Place): Item | undefined {
  return listAt(program, listPathOf(place))[indexOf(place)];
}

/** The last place of the list that `place` is in. */
export function endOfList(program: readonly Item[], place: Place): Place {
  const path = listPathOf(place);
  return [...path, listAt(program, path).length];
}

/** Every place, in reading order. */
export function placesIn(list: readonly Item[], path: JsonPath = []): Place[] {
  const before = list.flatMap((item, index) => [
    [...path, index],
    ...bodiesOf(item).flatMap((body) => placesIn(body.blocks, [...path, index, ...body.path])),
  ]);
  return [...before, [...path, list.length]];
}

export function startsWith(path: JsonPath, head: JsonPath): boolean {
  return head.every((key, index) => path[index] === key);
}

export function samePlace(a: Place, b: Place | undefined): boolean {
  return a.length === b?.length && startsWith(a, b);
}

/** What `place` is called once the block at `removed` is gone. */
export function afterRemoval(place: Place, removed: Place): Place {
  const depth = removed.length - 1;
  const index = Number(place[depth]);
  return startsWith(place, listPathOf(removed)) && index > indexOf(removed)
    ? place.with(depth, index - 1)
    : place;
}
