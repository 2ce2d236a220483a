// What a player can make of a level's starter blocks.
import { dequal } from 'dequal';
import { type JsonPath, withValue, without } from '../../json/value';
import type { Block, BranchCondition, Program, Starter } from '../../level/level';
import { blocksIn, bodiesOf, CONDITION_ORDERS, CONDITIONS } from './program';

/** A starter with only the children that stay in it, so that it moves as one. Its `modifiable` is always given. */
export type StarterGroup = Starter;

/** One way to take the starters apart: a program begins with `pinned`, and has each of `loose` somewhere. */
interface Split {
  pinned: StarterGroup[];
  loose: StarterGroup[];
}

/** Past this many, the rest are left out, and nothing is then proven or faulted on their account. */
const MOST_SPLITS = 2000;
const MOST_MATCHING_STEPS = 5000;

const SWITCH_CONDITIONS: readonly BranchCondition[][] = [
  ['default'],
  ...CONDITION_ORDERS.flatMap((order): BranchCondition[][] => [order, [...order, 'default']]),
];

function combined<A, B, C>(as: readonly A[], bs: readonly B[], join: (a: A, b: B) => C): C[] {
  const all: C[] = [];
  for (const a of as) {
    for (const b of bs) if (all.push(join(a, b)) > MOST_SPLITS) return all;
  }
  return all;
}

/** Each way to give every one of `lists` a branch of its own among so many. */
function spreads(lists: readonly StarterGroup[][], branches: number): StarterGroup[][][] {
  return lists.reduce<StarterGroup[][][]>(
    (ways, list) =>
      ways.flatMap((way) => way.flatMap((held, i) => (held.length > 0 ? [] : [way.with(i, list)]))),
    [Array.from({ length: branches }, () => [])],
  );
}

/** Which condition guards a locked block matters, so a modifiable conditional that holds one is spelt out each way. */
function formsOf(group: StarterGroup): StarterGroup[] {
  const held = bodiesOf(group).flatMap(({ blocks }) => (blocks.length > 0 ? [[...blocks]] : []));
  if (!group.modifiable || held.length === 0) return [group];
  if (group.action === 'if')
    return CONDITIONS.map((condition) => ({ ...group, condition, modifiable: false }));
  if (group.action !== 'switch') return [group];
  const forms = SWITCH_CONDITIONS.flatMap((conditions) =>
    spreads(held, conditions.length).map((lists) =>
      conditions.map((condition, index) => ({ condition, children: lists[index]! })),
    ),
  );
  return [group.branches, ...forms].map((branches) => ({ ...group, branches, modifiable: false }));
}

function takeApart(starter: Starter): { group: StarterGroup; loose: StarterGroup[] }[] {
  const group: StarterGroup = { ...starter, modifiable: starter.movable && starter.modifiable !== false };
  return bodiesOf(starter)
    .reduce(
      (ways, { path, blocks }) =>
        combined(ways, splitsOfList(blocks), (way, split) => ({
          group: withValue(way.group, path, split.pinned) as StarterGroup,
          loose: [...way.loose, ...split.loose],
        })),
      [{ group, loose: [] as StarterGroup[] }],
    )
    .flatMap((way) => formsOf(way.group).map((form) => ({ ...way, group: form })));
}

function splitsOfList(list: readonly Starter[]): Split[] {
  const lastLocked = list.findLastIndex(({ movable }) => !movable);
  return list.reduce<Split[]>(
    (splits, starter, index) => {
      const ways = takeApart(starter).flatMap(({ group, loose }) => [
        // Nothing can be put before a locked block, but what starts there may be left there.
        ...(index <= lastLocked ? [{ pinned: [group], loose }] : []),
        ...(starter.movable ? [{ pinned: [], loose: [group, ...loose] }] : []),
      ]);
      return combined(splits, ways, (a, b) => ({
        pinned: [...a.pinned, ...b.pinned],
        loose: [...a.loose, ...b.loose],
      }));
    },
    [{ pinned: [], loose: [] }],
  );
}

export function splitsOf(starters: readonly Starter[]): { splits: Split[]; complete: boolean } {
  const splits = splitsOfList(starters);
  return { splits, complete: splits.length <= MOST_SPLITS };
}

/** A starter as it stands in a solution. */
export function withoutFlags(group: StarterGroup): Block {
  const bare = without(group, ['movable', 'modifiable']);
  return bodiesOf(group).reduce<unknown>(
    (block, { path, blocks }) => withValue(block, path, blocks.map(withoutFlags)),
    bare,
  ) as Block;
}

function settingsOf(block: Block | StarterGroup): unknown {
  if (block.action === 'for') return block.count;
  if (block.action === 'if') return block.condition;
  return block.action === 'switch' ? block.branches.map(({ condition }) => condition) : undefined;
}

/** A block of a program, and the starter that it is. */
type Claim = [Block, StarterGroup];

/** The blocks that these groups would be, if the list begins with them. */
function claim(groups: readonly StarterGroup[], list: readonly Block[]): Claim[] | undefined {
  const claimed: Claim[] = [];
  for (const [index, group] of groups.entries()) {
    const block = list[index];
    if (block?.action !== group.action) return undefined;
    if (!group.modifiable && !dequal(settingsOf(block), settingsOf(group))) return undefined;
    claimed.push([block, group]);
    for (const [arm, { blocks }] of bodiesOf(group).entries()) {
      const inner = claim(blocks, bodiesOf(block)[arm]?.blocks ?? []);
      if (!inner) return undefined;
      claimed.push(...inner);
    }
  }
  return claimed;
}

/**
 * Finds each starter as a block of its own in `program`, where a player could have put it. Undefined if that cannot be
 * done; where there are too many ways to try them all, the map leaves starters out.
 */
export function startersIn(
  program: Program,
  starters: readonly Starter[],
): Map<Block, StarterGroup> | undefined {
  const { splits, complete } = splitsOf(starters);
  const blocks = blocksIn(program).map(({ block }) => block);
  const size = (group: StarterGroup): number => blocksIn([group]).length;
  let steps = 0;
  const assign = (
    [group, ...rest]: readonly StarterGroup[],
    taken: Map<Block, StarterGroup>,
  ): typeof taken | undefined => {
    if (!group || ++steps > MOST_MATCHING_STEPS) return taken;
    for (const block of blocks) {
      const claimed = claim([group], [block]);
      if (!claimed || claimed.some(([one]) => taken.has(one))) continue;
      const assigned = assign(rest, new Map([...taken, ...claimed]));
      // Single blocks come last, the unmodifiable first, and then any one that fits is as good as another.
      if (assigned || claimed.length === 1) return assigned;
    }
    return undefined;
  };
  for (const { pinned, loose } of splits) {
    const taken = claim(pinned, program);
    const ordered = loose.toSorted(
      (a, b) => size(b) - size(a) || Number(a.modifiable) - Number(b.modifiable),
    );
    const assigned = taken && assign(ordered, new Map(taken));
    if (assigned) return assigned;
  }
  return complete ? undefined : new Map();
}

export function isBuildable(program: Program, starters: readonly Starter[]): boolean {
  return startersIn(program, starters) !== undefined;
}

/** The paths of the loop bodies that are empty, which a file cannot store. */
export function emptyBodies(program: Program): JsonPath[] {
  return blocksIn(program)
    .filter(
      ({ block }) => (block.action === 'for' || block.action === 'while') && block.children.length === 0,
    )
    .map(({ path }) => [...path, 'children']);
}

/**
 * Puts unused starters where they never run: in an empty loop, which needs a block anyway, or else in the list at
 * `deadList`. Loops that are still empty get a move. Loops go in first, so that the other starters can fill them.
 */
export function withUnusedStarters(
  program: Program,
  unused: readonly StarterGroup[],
  deadList: JsonPath,
): Program {
  const blocks = unused.map(withoutFlags).sort((a, b) => emptyBodies([b]).length - emptyBodies([a]).length);
  const added = (whole: Program, path: JsonPath, block: Block): Program =>
    withValue(whole, [...path, Infinity], block) as Program;
  const filled = blocks.reduce(
    (whole, block) => added(whole, emptyBodies(whole)[0] ?? deadList, block),
    program,
  );
  return emptyBodies(filled).reduce((whole, path) => added(whole, path, { action: 'move-forward' }), filled);
}
