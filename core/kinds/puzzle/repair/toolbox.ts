// What a player is given to build with, a palette and starters, and the ways in which a repair may narrow that.
import type { Action, Block, Program, Puzzle, Starter } from '../../../level/level';
import { isBuildable } from '../buildable';
import { actionsIn, bodiesOf, countActions } from '../program';
import { withLists } from '../starters';

/** What is taken from the level's palette, and the locked starters that it gains. */
export interface Toolbox {
  withdrawn: readonly Action[];
  locked: readonly Starter[];
}

export const UNCHANGED: Toolbox = { withdrawn: [], locked: [] };

/** The most sets of starters that are tried. Only a solution of well over a dozen blocks has more. */
export const MOST_STARTER_SETS = 64;

export function withToolbox(level: Puzzle, { withdrawn, locked }: Toolbox): Puzzle {
  const allowedActions = level.allowedActions.filter((action) => !withdrawn.includes(action));
  return { ...level, allowedActions, ...(locked.length > 0 && { defaultActions: [...locked] }) };
}

export function canBuild({ allowedActions, defaultActions = [] }: Puzzle, program: Program): boolean {
  return (
    [...actionsIn(program)].every((action) => allowedActions.includes(action)) &&
    isBuildable(program, defaultActions)
  );
}

/** Each set of the blocks that the solution does not use, the smallest first, so that the last is all of them. */
export function withdrawals({ allowedActions, optimalSolution = [] }: Puzzle): Action[][] {
  const used = actionsIn(optimalSolution);
  // A palette's later blocks are the more advanced, and so the first to go.
  return allowedActions
    .filter((action) => !used.has(action))
    .reduceRight<Action[][]>((sets, action) => [...sets, ...sets.map((set) => [action, ...set])], [[]])
    .slice(1)
    .sort((a, b) => a.length - b.length);
}

/** A third of the solution's blocks, counted with the start as par is. A level that has starters keeps its own. */
export function mostLocked({ optimalSolution = [], defaultActions = [] }: Puzzle): number {
  return defaultActions.length > 0 ? 0 : Math.floor(countActions(optimalSolution) / 3);
}

/** Each way to lock exactly `size` blocks in these lists. Nothing can be put before a locked block, so they are each list's first. */
function* lockings(lists: readonly (readonly Block[])[], size: number): Generator<Starter[][]> {
  const [[first, ...rest] = [], ...others] = lists;
  if (size === 0) yield lists.map(() => []);
  if (size === 0 || size >= countActions(lists.flat())) return;
  if (first) {
    const bodies = bodiesOf(first).map(({ blocks }) => blocks);
    for (const locked of lockings([...bodies, rest, ...others], size - 1)) {
      const starter = { ...withLists(first, locked as Block[][]), movable: false } as Starter;
      const [after = [], ...elsewhere] = locked.slice(bodies.length);
      yield [[starter, ...after], ...elsewhere];
    }
  }
  for (const locked of lockings(others, size)) yield [[], ...locked];
}

/** Each part of the solution that may be locked, the smallest first. */
export function starterSets(level: Puzzle): Starter[][] {
  const sets: Starter[][] = [];
  for (let size = 1; size <= mostLocked(level); size++)
    for (const [starters = []] of lockings([level.optimalSolution ?? []], size))
      if (sets.push(starters) === MOST_STARTER_SETS) return sets;
  return sets;
}
