// What a player can make of a level's starter blocks.
import { dequal } from 'dequal';
import { type JsonPath, withValue, without } from '../../json/value';
import type { Block, BranchCondition, Program, Starter } from '../../level/level';
import { blocksIn, bodiesOf, CONDITION_ORDERS, CONDITIONS } from './program';

/** A starter that holds only the children that stay in it. Its `modifiable` is always given. */
export type Piece = Starter;

/** One way to take the starters apart: a program begins with `pinned`, and has each of `loose` somewhere. */
interface Kit {
  pinned: Piece[];
  loose: Piece[];
}

/** Past this many, the rest are left out, and nothing is then proven or faulted on their account. */
const MOST_KITS = 2000;
const MOST_MATCHING_STEPS = 5000;

const SWITCH_CONDITIONS: readonly BranchCondition[][] = [
  ['default'],
  ...CONDITION_ORDERS.flatMap((order): BranchCondition[][] => [order, [...order, 'default']]),
];

function combined<A, B, C>(as: readonly A[], bs: readonly B[], join: (a: A, b: B) => C): C[] {
  const all: C[] = [];
  for (const a of as) {
    for (const b of bs) if (all.push(join(a, b)) > MOST_KITS) return all;
  }
  return all;
}

/** Each way to give every one of `lists` a place of its own among `places`. */
function spreads(lists: readonly Piece[][], places: number): Piece[][][] {
  return lists.reduce<Piece[][][]>(
    (ways, list) =>
      ways.flatMap((way) => way.flatMap((held, i) => (held.length > 0 ? [] : [way.with(i, list)]))),
    [Array.from({ length: places }, () => [])],
  );
}

/** Which condition guards a locked block matters, so a modifiable conditional that holds one is spelt out each way. */
function formsOf(piece: Piece): Piece[] {
  const held = bodiesOf(piece).flatMap(({ blocks }) => (blocks.length > 0 ? [[...blocks]] : []));
  if (!piece.modifiable || held.length === 0) return [piece];
  if (piece.action === 'if')
    return CONDITIONS.map((condition) => ({ ...piece, condition, modifiable: false }));
  if (piece.action !== 'switch') return [piece];
  const forms = SWITCH_CONDITIONS.flatMap((conditions) =>
    spreads(held, conditions.length).map((lists) =>
      conditions.map((condition, index) => ({ condition, children: lists[index]! })),
    ),
  );
  return [piece.branches, ...forms].map((branches) => ({ ...piece, branches, modifiable: false }));
}

function takeApart(starter: Starter): { piece: Piece; loose: Piece[] }[] {
  const piece: Piece = { ...starter, modifiable: starter.movable && starter.modifiable !== false };
  return bodiesOf(starter)
    .reduce(
      (ways, { path, blocks }) =>
        combined(ways, kitsOfList(blocks), (way, kit) => ({
          piece: withValue(way.piece, path, kit.pinned) as Piece,
          loose: [...way.loose, ...kit.loose],
        })),
      [{ piece, loose: [] as Piece[] }],
    )
    .flatMap((way) => formsOf(way.piece).map((form) => ({ ...way, piece: form })));
}

function kitsOfList(list: readonly Starter[]): Kit[] {
  const lastLocked = list.findLastIndex(({ movable }) => !movable);
  return list.reduce<Kit[]>(
    (kits, starter, index) => {
      const ways = takeApart(starter).flatMap(({ piece, loose }) => [
        // Nothing can be put before a locked block, but what starts there may be left there.
        ...(index <= lastLocked ? [{ pinned: [piece], loose }] : []),
        ...(starter.movable ? [{ pinned: [], loose: [piece, ...loose] }] : []),
      ]);
      return combined(kits, ways, (a, b) => ({
        pinned: [...a.pinned, ...b.pinned],
        loose: [...a.loose, ...b.loose],
      }));
    },
    [{ pinned: [], loose: [] }],
  );
}

export function kitsOf(starters: readonly Starter[]): { kits: Kit[]; complete: boolean } {
  const kits = kitsOfList(starters);
  return { kits, complete: kits.length <= MOST_KITS };
}

/** A piece as it stands in a solution. */
export function withoutFlags(piece: Piece): Block {
  const bare = without(piece, ['movable', 'modifiable']);
  return bodiesOf(piece).reduce<unknown>(
    (block, { path, blocks }) => withValue(block, path, blocks.map(withoutFlags)),
    bare,
  ) as Block;
}

function settingsOf(block: Block | Piece): unknown {
  if (block.action === 'for') return block.count;
  if (block.action === 'if') return block.condition;
  return block.action === 'switch' ? block.branches.map(({ condition }) => condition) : undefined;
}

/** A block of a program, and the starter that it is. */
type Claim = [Block, Piece];

/** The blocks that these pieces would be, if the list begins with them. */
function claim(pieces: readonly Piece[], list: readonly Block[]): Claim[] | undefined {
  const claimed: Claim[] = [];
  for (const [index, piece] of pieces.entries()) {
    const block = list[index];
    if (block?.action !== piece.action) return undefined;
    if (!piece.modifiable && !dequal(settingsOf(block), settingsOf(piece))) return undefined;
    claimed.push([block, piece]);
    for (const [arm, { blocks }] of bodiesOf(piece).entries()) {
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
export function startersIn(program: Program, starters: readonly Starter[]): Map<Block, Piece> | undefined {
  const { kits, complete } = kitsOf(starters);
  const blocks = blocksIn(program).map(({ block }) => block);
  const size = (piece: Piece): number => blocksIn([piece]).length;
  let steps = 0;
  const place = ([piece, ...rest]: readonly Piece[], taken: Map<Block, Piece>): typeof taken | undefined => {
    if (!piece || ++steps > MOST_MATCHING_STEPS) return taken;
    for (const block of blocks) {
      const claimed = claim([piece], [block]);
      if (!claimed || claimed.some(([one]) => taken.has(one))) continue;
      const placed = place(rest, new Map([...taken, ...claimed]));
      // Single blocks come last, the unmodifiable first, and then any one that fits is as good as another.
      if (placed || claimed.length === 1) return placed;
    }
    return undefined;
  };
  for (const { pinned, loose } of kits) {
    const taken = claim(pinned, program);
    const ordered = loose.toSorted(
      (a, b) => size(b) - size(a) || Number(a.modifiable) - Number(b.modifiable),
    );
    const placed = taken && place(ordered, new Map(taken));
    if (placed) return placed;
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
 * `spare`. Loops that are still empty get a move. Loops go in first, so that the other starters can fill them.
 */
export function tuckAway(program: Program, unused: readonly Piece[], spare: JsonPath): Program {
  const blocks = unused.map(withoutFlags).sort((a, b) => emptyBodies([b]).length - emptyBodies([a]).length);
  const added = (whole: Program, path: JsonPath, block: Block): Program =>
    withValue(whole, [...path, Infinity], block) as Program;
  const tucked = blocks.reduce(
    (whole, block) => added(whole, emptyBodies(whole)[0] ?? spare, block),
    program,
  );
  return emptyBodies(tucked).reduce((whole, path) => added(whole, path, { action: 'move-forward' }), tucked);
}
