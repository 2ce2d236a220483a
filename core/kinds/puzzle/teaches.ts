// What a level teaches: whether a program uses a concept, and whether every program as short as par must.
import type { TaskRunner } from '../../jobs/task-runner';
import { isSlippery, isTrap } from '../../level/cell-kinds';
import type { Cell, Program, Puzzle } from '../../level/level';
import { boardOf } from './board';
import { actionsIn, comparePar } from './program';
import { hasElse, hasNesting } from './search/bans';
import type { PuzzleWin } from './search/wins';
import { simulate } from './simulate';
import { DEFAULT_WORK, type Effort, type Solved, solve, solveNow } from './solve';
import type { Teachable } from './teachable';

/** `work` is what the search took. */
export type Need = { concept: Teachable; work: number } & (
  | {
      verdict: 'needed';
      /** For a trap: a program that would beat par if the traps were ground, and that falls in. */
      tempting?: Program;
    }
  | {
      verdict: 'bypassed';
      /** A win, no longer than par, that does without the concept. For a trap it is par, which the traps do not change. */
      win: PuzzleWin;
    }
  | { verdict: 'unknown' }
);

/** The search that settles a need, and what its result means. */
interface Question {
  level: Puzzle;
  effort: Effort;
  read: (solved: Solved) => Need;
}

function withGroundFor(level: Puzzle, isCleared: (cell: Cell) => boolean): Puzzle {
  return { ...level, map: level.map.map((row) => row.map((cell) => (isCleared(cell) ? 'ground' : cell))) };
}

/**
 * Whether a program that wins the level uses the concept. It uses ice if it would not win with ground in the ice's place.
 * No win touches a trap, so it counts as using one wherever the map has one; only `proveNeed` tells if that one matters.
 */
export function usesConcept(level: Puzzle, program: Program, concept: Teachable): boolean {
  switch (concept) {
    case 'else':
      return hasElse(program);
    case 'nesting':
      return hasNesting(program);
    case 'ice':
      return simulate(boardOf(withGroundFor(level, isSlippery)), program).outcome !== 'won';
    case 'trap':
      return isOffered(level, concept);
    default:
      return actionsIn(program).has(concept);
  }
}

/** Whether the level's palette or map has what the concept takes. */
export function isOffered({ allowedActions, map }: Puzzle, concept: Teachable): boolean {
  if (concept === 'ice' || concept === 'trap')
    return map.some((row) => row.some(concept === 'ice' ? isSlippery : isTrap));
  if (concept === 'nesting') return allowedActions.includes('for') || allowedActions.includes('while');
  return allowedActions.includes(concept === 'else' ? 'if' : concept);
}

/** Any win of the level also wins with ground for its traps, so par there can only be the same or better. */
function trapQuestion(level: Puzzle, par: PuzzleWin): Question {
  const read = ({ status, win, work }: Solved): Need => {
    const about = { concept: 'trap', work } as const;
    if (!win || comparePar(win, par) >= 0)
      return status === 'proven'
        ? { ...about, verdict: 'bypassed', win: par }
        : { ...about, verdict: 'unknown' };
    const falls = simulate(boardOf(level), win.solution).outcome === 'trapped';
    return falls ? { ...about, verdict: 'needed', tempting: win.solution } : { ...about, verdict: 'unknown' };
  };
  return {
    level: { ...withGroundFor(level, isTrap), optimalSolution: par.solution },
    effort: { beats: par },
    read,
  };
}

function questionOf(level: Puzzle, concept: Teachable, par: PuzzleWin): Question | Need {
  if (!usesConcept(level, par.solution, concept)) return { concept, work: 0, verdict: 'bypassed', win: par };
  if (concept === 'trap') return trapQuestion(level, par);
  const enough = par.actions;
  const read = ({ status, win, lowerBound = 0, work }: Solved): Need => {
    if (win && win.actions <= enough) return { concept, work, verdict: 'bypassed', win };
    return { concept, work, verdict: status === 'unsolvable' || lowerBound > enough ? 'needed' : 'unknown' };
  };
  if (concept === 'ice') return { level, effort: { enough, ban: 'sliding' }, read };
  if (concept === 'else' || concept === 'nesting') return { level, effort: { enough, ban: concept }, read };
  if (actionsIn(level.defaultActions ?? []).has(concept)) return { concept, work: 0, verdict: 'needed' };
  const allowedActions = level.allowedActions.filter((action) => action !== concept);
  return { level: { ...level, allowedActions }, effort: { enough }, read };
}

/**
 * Proves that every win with no more blocks than `par` needs the concept, or finds one that does not.
 * The verdict on a trap holds only if `par` is proven; the others hold for any win given as `par`.
 */
export async function proveNeed(
  level: Puzzle,
  concept: Teachable,
  par: PuzzleWin,
  runner: TaskRunner,
  work = DEFAULT_WORK,
): Promise<Need> {
  const question = questionOf(level, concept, par);
  if ('verdict' in question) return question;
  return question.read(await solve(question.level, { runner }, { ...question.effort, work }));
}

/** As `proveNeed`, on this thread and without yielding, for use inside a task. */
export function proveNeedNow(level: Puzzle, concept: Teachable, par: PuzzleWin, work: number): Need {
  const question = questionOf(level, concept, par);
  return 'verdict' in question ? question : question.read(solveNow(question.level, work, question.effort));
}
