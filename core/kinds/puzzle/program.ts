// The shape of programs and starters: their lists, their blocks and their counts.
import type { JsonPath } from '../../json/value';
import type { Action, Block, Condition, Starter } from '../../level/level';
import type { Counts } from '../../level/solution';
import { holds } from './board';

/** The most that a file can store, and the highest count of a `for`. */
export const MOST = { actions: 99, cycles: 3_000_000_000, count: 99 } as const;

export const STEP_ACTIONS = ['move-forward', 'turn-left', 'turn-right'] as const;

export const CONDITIONS: readonly Condition[] = ['path-ahead', 'path-left', 'path-right'];

function extended(orders: readonly Condition[][]): Condition[][] {
  const longer = orders.flatMap((order) =>
    CONDITIONS.filter((one) => !order.includes(one)).map((one) => [...order, one]),
  );
  return longer.length === 0 ? [] : [...longer, ...extended(longer)];
}

/** Each order of distinct conditions that a player's switch can have before its default, shortest first. */
export const CONDITION_ORDERS: readonly Condition[][] = extended([[]]);

/** A list of blocks, and its path from the block that holds it. */
interface Body<Item> {
  path: JsonPath;
  blocks: readonly Item[];
}

/** Every list that a block holds, absent ones as empty: a loop's body, both arms, or each branch. */
export function bodiesOf<Item extends Block | Starter>(item: Item): Body<Item>[] {
  const block: Block | Starter = item;
  const body = (blocks: readonly unknown[] | undefined, ...path: JsonPath): Body<Item> => ({
    path,
    blocks: (blocks ?? []) as readonly Item[],
  });
  switch (block.action) {
    case 'for':
    case 'while':
      return [body(block.children, 'children')];
    case 'if':
      return [body(block.children, 'children'), body(block.elseChildren, 'elseChildren')];
    case 'switch':
      return block.branches.map(({ children }, index) => body(children, 'branches', index, 'children'));
    default:
      return [];
  }
}

/** Whether it is a loop or a conditional. */
export function holdsBlocks(block: Block | Starter): boolean {
  return bodiesOf(block).length > 0;
}

/** Every block, parents first, with its path below `path`. */
export function blocksIn<Item extends Block | Starter>(
  list: readonly Item[],
  path: JsonPath = [],
): { block: Item; path: JsonPath }[] {
  const found: { block: Item; path: JsonPath }[] = [];
  function visit(blocks: readonly Item[], at: JsonPath): void {
    for (const [index, block] of blocks.entries()) {
      found.push({ block, path: [...at, index] });
      for (const body of bodiesOf(block)) visit(body.blocks, [...at, index, ...body.path]);
    }
  }
  visit(list, path);
  return found;
}

/** The blocks, plus 1 for the start. */
export function countActions(list: readonly (Block | Starter)[]): number {
  let count = 1 + list.length;
  for (const block of list) for (const { blocks } of bodiesOf(block)) count += countActions(blocks) - 1;
  return count;
}

export function actionsIn(list: readonly (Block | Starter)[], found = new Set<Action>()): Set<Action> {
  for (const block of list) {
    found.add(block.action);
    for (const { blocks } of bodiesOf(block)) actionsIn(blocks, found);
  }
  return found;
}

/** The index, among its bodies, of the one that a conditional runs; -1 for none. */
export function armTaken(
  block: Extract<Block | Starter, { action: 'if' | 'switch' }>,
  reading: number,
): number {
  if (block.action === 'if') return holds(block.condition, reading) ? 0 : 1;
  return block.branches.findIndex(({ condition }) => holds(condition, reading));
}

/** Below zero when `a` is the better par. */
export function comparePar(a: Counts, b: Counts): number {
  return a.actions - b.actions || a.cycles - b.cycles;
}

export function isStorable({ actions, cycles }: Counts): boolean {
  return actions <= MOST.actions && cycles <= MOST.cycles;
}
