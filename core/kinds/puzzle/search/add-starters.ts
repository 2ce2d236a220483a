// Adds starters to a program that wins without them, so that a level has a win however many starters it has.
import { type JsonPath, withValue } from '../../../json/value';
import type { Block, Program, Starter } from '../../../level/level';
import { blocksIn } from '../program';
import { LOST, straightLine } from '../route';
import { effectOf } from '../simulate';
import {
  closedLength,
  emptyBodies,
  lockedBlocks,
  settingsOf,
  type StarterGroup,
  withoutFlags,
} from '../starters';
import type { SearchSpace } from './messages';

/** Blocks that, after the win, may have a list that never runs, and that list's key. */
const HIDERS: readonly [Block, string][] = [
  [{ action: 'while', children: [] }, 'children'],
  [{ action: 'if', condition: 'path-ahead', children: [], elseChildren: [] }, 'children'],
  [{ action: 'if', condition: 'path-ahead', children: [], elseChildren: [] }, 'elseChildren'],
];

/**
 * Puts unused starters into an empty loop, which needs a block anyway, or else at the end of the list at `list`. Loops
 * that are still empty get a move. Loops go in first, each `while` before any `for`, so that the others can fill them.
 */
export function withUnusedStarters(
  program: Program,
  unused: readonly StarterGroup[],
  list: JsonPath,
): Program {
  const rank = (block: Block): number => 2 * emptyBodies([block]).length + Number(block.action === 'while');
  const blocks = unused.map(({ block }) => block).sort((a, b) => rank(b) - rank(a));
  const added = (whole: Program, path: JsonPath, block: Block): Program =>
    withValue(whole, [...path, Infinity], block) as Program;
  const filled = blocks.reduce((whole, block) => added(whole, emptyBodies(whole)[0] ?? list, block), program);
  return emptyBodies(filled).reduce((whole, path) => added(whole, path, { action: 'move-forward' }), filled);
}

/** The movable starters for which `program` has no block that they could be. */
function unusedBy(program: Program, groups: readonly StarterGroup[]): StarterGroup[] {
  const blocks = blocksIn(program).map(({ block }) => block);
  const takesBlock = ({ block, modifiable, lists }: StarterGroup): boolean => {
    const at = blocks.findIndex(
      (one) => one.action === block.action && (modifiable || settingsOf(one) === settingsOf(block)),
    );
    return at >= 0 && !lists.some(Boolean) && blocks.splice(at, 1).length > 0;
  };
  return groups
    .flatMap((group) => (group.movable ? Array<StarterGroup>(group.copies).fill(group) : []))
    .sort((a, b) => Number(a.modifiable) - Number(b.modifiable))
    .filter((group) => !takesBlock(group));
}

/** Programs that run `head` and `win` and then hold the other starters. Each is only a guess, which a replay must confirm. */
export function withStarters({ starters }: SearchSpace, win: Program, head: Program = []): Program[] {
  const program = [...head, ...win, ...lockedBlocks(starters.top).slice(head.length)];
  const unused = unusedBy(win, starters.groups);
  const hidden = HIDERS.map(([hider, key]) =>
    withUnusedStarters([...program, hider], unused, [program.length, key]),
  );
  return [withUnusedStarters(program, unused, []), ...hidden];
}

/** Guesses at a win: the starters that nothing can come before, the straight line from there, and the other starters. */
export function aroundStraightLine(space: SearchSpace, starters: readonly Starter[]): Program[] {
  const plain = (list: readonly Starter[]): Program => withUnusedStarters(list.map(withoutFlags), [], []);
  const lineAfter = (head: Program): Program | undefined => {
    const { pose, failure } = effectOf(space.board, head, space.board.start);
    return failure || space.distance[pose] === LOST ? undefined : straightLine(space, pose);
  };
  const closed = starters.slice(0, closedLength(starters));
  const asGiven = plain(closed);
  const lockedCount = closed.filter(({ movable }) => !movable).length;
  const lockedOnly = withUnusedStarters(lockedBlocks(space.starters.top).slice(0, lockedCount), [], []);
  const [lineAfterGiven, lineAfterLocked] = [asGiven, lockedOnly].map(lineAfter);
  return [
    ...(lineAfterGiven ? [[...asGiven, ...lineAfterGiven, ...plain(starters.slice(closed.length))]] : []),
    ...(lineAfterLocked ? withStarters(space, lineAfterLocked, lockedOnly) : []),
  ];
}
