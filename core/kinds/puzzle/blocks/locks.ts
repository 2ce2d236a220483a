// What starters let a player do.
import type { Program, Starter } from '../../../level/level';
import { bodiesOf } from '../program';
import { withValue } from '../../../json/value';
import { startersIn } from '../buildable';
import type { BlockList, EditorBlock } from './paths';

export function isStarter(item: EditorBlock): item is Starter {
  return 'movable' in item;
}

export function isLocked(item: EditorBlock): boolean {
  return isStarter(item) && !item.movable;
}

/** Whether a player may change the block's count, condition or branches. */
export function isModifiable(item: EditorBlock): boolean {
  return !isStarter(item) || (item.movable && item.modifiable !== false);
}

export function hasSettings({ action }: EditorBlock): boolean {
  return action === 'for' || action === 'if' || action === 'switch';
}

/** The lowest index at which a player may put a block: the number of locked blocks in the list, wherever they stand. */
export function firstOpenIndex(list: BlockList): number {
  return list.filter(isLocked).length;
}

/** The `wanted` blocks that lie inside no other wanted block, each with all that it holds. */
export function outermost(list: BlockList, wanted: (item: EditorBlock) => boolean): EditorBlock[] {
  return list.flatMap((item) =>
    wanted(item) ? [item] : bodiesOf(item).flatMap(({ blocks }) => outermost(blocks, wanted)),
  );
}

export function withBodies(item: EditorBlock, change: (blocks: BlockList) => BlockList): EditorBlock {
  return bodiesOf(item).reduce(
    (whole, { path, blocks }) => withValue(whole, path, change(blocks)) as EditorBlock,
    item,
  );
}

/** The blocks that the player added, in their order and nesting, without any starter. */
export function addedBlocks(list: BlockList): EditorBlock[] {
  return outermost(list, (item) => !isStarter(item)).map((item) => withBodies(item, addedBlocks));
}

/** Puts the starters' flags on a plain program, as the editor holds it. Undefined if a player cannot build it. */
export function withLocks(program: Program, starters: readonly Starter[]): BlockList | undefined {
  const found = startersIn(program, starters);
  if (!found) return undefined;
  let index = 0;
  const flagged = (list: BlockList): EditorBlock[] =>
    list.map((block) => {
      const starter = found[index++];
      const flags = starter && { movable: starter.movable, modifiable: starter.modifiable };
      return { ...withBodies(block, flagged), ...flags } as EditorBlock;
    });
  return flagged(program);
}
