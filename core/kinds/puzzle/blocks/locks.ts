// What starters let a player do.
import type { Block, Program, Starter } from '../../../level/level';
import { bodiesOf, countActions } from '../program';
import { withValue } from '../../../json/value';
import { startersIn } from '../starters';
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

/** A finished program as a player would have it in the editor, if they could build it. Its blocks must have no flags. */
export function withLocks(program: Program, starters: readonly Starter[]): readonly Item[] | undefined {
  const found = startersIn(program, starters);
  if (found?.size !== countActions(starters) - 1) return undefined;
  const flagged = (list: readonly Item[]): Item[] =>
    list.map((block) => {
      const starter = found.get(block as Block);
      const flags = starter && { movable: starter.movable, modifiable: starter.modifiable };
      return { ...withBodies(block, flagged), ...flags } as Item;
    });
  return flagged(program);
}
