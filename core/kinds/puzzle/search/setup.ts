import type { Block, Program, Puzzle, Starter } from '../../../level/level';
import { boardOf } from '../board';
import { blocksIn, countActions } from '../program';
import { replay } from '../replay';
import { LOST, routesOf, straightLine } from '../route';
import { isFaultySwitch, modelOf, settingsOf } from '../starters';
import { aroundStraightLine } from './add-starters';
import { type Ban, breaksBan, withoutSlides } from './bans';
import { NONE_PENDING, type Pending, type SearchSpace } from './messages';
import { Wins } from './wins';

export interface Setup {
  space: SearchSpace;
  /** The starters that an empty prefix has pending: all of them. */
  pending: Pending;
  /** The blocks that every program has: the start and the starters. */
  baseActions: number;
}

/** Whether the program has a switch that no player can make, and that is no starter. A check only warns of those. */
function addsFaultySwitch(program: Program, starters: readonly Starter[]): boolean {
  const faultyIn = (list: readonly (Block | Starter)[]): string[] =>
    blocksIn(list).flatMap(({ block }) => (isFaultySwitch(block) ? settingsOf(block) : []));
  const given = faultyIn(starters);
  return faultyIn(program).some((one) => !given.includes(one) || !given.splice(given.indexOf(one), 1)[0]);
}

/** Adds those of the programs that win, and that a player can build. */
export function addWinners(
  wins: Wins,
  level: Puzzle,
  { board, ban }: SearchSpace,
  programs: readonly Program[],
): void {
  for (const solution of programs) {
    if (breaksBan(solution, ban)) continue;
    const { outcome, faults, actions, cycles } = replay(level, solution, board);
    if (outcome === 'won' && faults.length === 0 && !addsFaultySwitch(solution, level.defaultActions ?? []))
      wins.add({ actions, cycles, solution });
  }
}

/**
 * What a search starts from, and the wins known without searching. Undefined if no moves and turns reach the target,
 * or if the starters themselves break the ban.
 */
export function setUp(level: Puzzle, ban?: Ban): { setup: Setup; wins: Wins } | undefined {
  const { allowedActions, defaultActions = [], optimalSolution: stored = [] } = level;
  const board = ban === 'sliding' ? withoutSlides(boardOf(level)) : boardOf(level);
  // A switch does all that an `if` does, and has no `else`.
  const dropsIf = ban === 'else' && allowedActions.includes('switch');
  const allowed = dropsIf ? allowedActions.filter((action) => action !== 'if') : allowedActions;
  const { next, distance } = routesOf(board, allowed);
  if (distance[board.start] === LOST) return undefined;
  const starters = modelOf(defaultActions);
  if (starters.groups.some(({ block }) => breaksBan([block], ban))) return undefined;
  const space = { board, next, distance, allowed, starters, ban };

  const wins = new Wins();
  addWinners(wins, level, space, [stored, straightLine(space, board.start)]);
  if (defaultActions.length > 0) addWinners(wins, level, space, aroundStraightLine(space, defaultActions));

  const loose = starters.groups.flatMap(({ id, movable, copies }) =>
    movable ? Array<number>(copies).fill(id) : [],
  );
  const pending = { ...NONE_PENDING, anchors: starters.top?.left ?? 0, loose };
  return { setup: { space, pending, baseActions: countActions(defaultActions) }, wins };
}
