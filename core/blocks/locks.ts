// What starters let a player do.
import type { Starter } from '../level/level';
import { bodiesOf } from '../puzzle/program';
import { withValue } from '../json/value';
import type { Item } from './places';

export function isStarter(item: Item): item is Starter {
  return 'movable' in item;
}

export function isLocked(item: Item): boolean {
  return isStarter(item) && !item.movable;
}

/** Whether a player may change its count, condition or branches. */
export function isModifiable(item: Item): boolean {
  return !isStarter(item) || (item.movable && item.modifiable !== false);
}

export function hasSettings({ action }: Item): boolean {
  return action === 'for' || action === 'if' || action === 'switch';
}

/** The first index at which a player may put a block. */
export function firstOpenIndex(list: readonly Item[]): number {
  return list.findLastIndex(isLocked) + 1;
}

/** The blocks that are `wanted`, whole, taken out of any others that hold them. */
export function outermost(list: readonly Item[], wanted: (item: Item) => boolean): Item[] {
  return list.flatMap((item) =>
    wanted(item) ? [item] : bodiesOf(item).flatMap(({ blocks }) => outermost(blocks, wanted)),
  );
}

export function withBodies(item: Item, change: (blocks: readonly Item[]) => readonly Item[]): Item {
  return bodiesOf(item).reduce(
    (whole, { path, blocks }) => withValue(whole, path, change(blocks)) as Item,
    item,
  );
}

/** The blocks that the player added, in their order and nesting, without any starter. */
export function ownBlocks(list: readonly Item[]): Item[] {
  return outermost(list, (item) => !isStarter(item)).map((item) => withBodies(item, ownBlocks));
}
