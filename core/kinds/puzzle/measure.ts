// How hard a puzzle is. The weights are a model for ordering levels, not fitted to players.
import { clamp } from '../../clamp';
import { cellAt, isSlippery } from '../../level/cell-kinds';
import type { Difficulty, DifficultyPart, Playtest } from '../../level/difficulty';
import type { Action, Block, Program, Puzzle } from '../../level/level';
import type { Win } from '../../level/solution';
import { counted } from '../../wording';
import { BLOCKED, type Board, boardOf } from './board';
import { type Concept, conceptName, conceptsOf, isAction } from './concepts';
import { actionsIn, bodiesOf, comparePar } from './program';
import { storedWin } from './replay';
import { routesOf, straightLine } from './route';
import { solve } from './solve';
import { type TraceStep, trace } from './trace';
import { trapsOf } from './traps';

/** A small budget, so that a whole campaign is measured in moments. */
const WORK = 4_000_000;

/** The points for needing each block. */
const ACTION_POINTS: Readonly<Record<Action, number>> = {
  'move-forward': 0,
  'turn-left': 1.5,
  'turn-right': 1.5,
  for: 5,
  while: 7,
  if: 6,
  switch: 8,
};

function pointsFor(concept: Concept): number {
  if (isAction(concept)) return ACTION_POINTS[concept];
  return isSlippery(concept) ? 6 : 3;
}

/** For each part of the score, what moves it. */
const ADVICE = {
  'No win': { easier: 'open a way to the target, or allow more blocks', harder: 'lengthen the route' },
  Par: {
    easier: 'let fewer blocks win it, as a route that repeats does',
    harder: 'break up the route’s pattern, so that it needs more blocks',
  },
  Nesting: {
    easier: 'let it be won without one block inside another',
    harder: 'give it a pattern that needs a nested block',
  },
  Concepts: {
    easier: 'let it be won with fewer kinds of block and hazard',
    harder: 'let it need a block or a hazard that earlier levels have taught',
  },
  Route: { easier: 'shorten or straighten the route', harder: 'lengthen the route, or add turns' },
  Choices: {
    easier: 'allow fewer kinds of block, or wall off side ways',
    harder: 'open side ways, or allow more kinds of block',
  },
};

export function puzzleAdvice(wanted: 'easier' | 'harder', main?: DifficultyPart): string {
  return (Object.entries(ADVICE).find(([name]) => name === main?.name)?.[1] ?? ADVICE.Route)[wanted];
}

/** `share` is cut off at 0 and 1. */
function part(name: keyof typeof ADVICE, most: number, share: number, detail: string): DifficultyPart {
  return { name, points: Math.round(10 * most * clamp(share, 0, 1)) / 10, most, detail };
}

/** Rises from 0 towards 1, and is a half at `middle`, so that no two sizes score alike. */
function saturating(size: number, middle: number): number {
  return size / (size + middle);
}

function depthOf(blocks: readonly Block[]): number {
  return Math.max(0, ...blocks.flatMap(bodiesOf).map((body) => 1 + depthOf(body.blocks)));
}

function routeParts(level: Puzzle, { solution, actions }: Win<Program>): DifficultyPart[] {
  const board = boardOf(level);
  const line = straightLine(routesOf(board, level.allowedActions), board.start);
  const turns = line.filter(({ action }) => action !== 'move-forward').length;
  const moves = line.length - turns;
  const met = new Set<string>(actionsIn(solution));
  const steps = [...trace(board, line)];
  for (const { slid } of steps) for (const cell of slid) met.add(cellAt(level, cell));
  for (const { kind, offRoute } of trapsOf(level)) if (!offRoute) met.add(kind);
  const needed = conceptsOf(level).filter((concept) => met.has(concept));
  const weight = needed.reduce((sum, concept) => sum + pointsFor(concept), 0);
  const names = needed.map((concept) => conceptName(concept).name).join(', ');
  const route = `the shortest route has ${counted(moves, 'move')} and ${counted(turns, 'turn')}`;
  return [
    part('Concepts', 25, weight / 25, `needs ${names}`),
    part('Route', 20, saturating(moves + 2 * turns - 1, 24), route),
    choicesPart(level, board, steps, actions - 1),
  ];
}

/** How much there is to choose from: half for the forks that the shortest route meets, and half for the programs as short as par. */
function choicesPart(
  { allowedActions }: Puzzle,
  board: Board,
  steps: readonly TraceStep[],
  blocks: number,
): DifficultyPart {
  const stops = new Set([board.start >> 2, ...steps.map(({ pose }) => pose.y * board.width + pose.x)]);
  stops.delete(board.targetCell);
  const waysOut = (cell: number): number =>
    board.landing.subarray(cell * 4, cell * 4 + 4).filter((landing) => landing !== BLOCKED).length;
  const forks = [...stops].filter((cell) => waysOut(cell) > 2).length;
  const kinds = allowedActions.length;
  const bits = blocks * Math.log2(kinds);
  const detail = `${counted(forks, 'fork')} on the route, and ${counted(kinds, 'kind')} of block`;
  return part('Choices', 20, (saturating(forks, 3) + saturating(bits, 16)) / 2, detail);
}

function difficultyOf(parts: DifficultyPart[]): Difficulty {
  const score = Math.round(10 * parts.reduce((sum, { points }) => sum + points, 0)) / 10;
  return { score, interval: [score, score], parts };
}

/** The search only finds par: how much of `work` it needs plays no part in the score. */
export async function measure(
  level: Puzzle,
  { runner, onProgress }: Playtest,
  work = WORK,
): Promise<Difficulty> {
  // The search is not shown the stored solution, so that a draft and its saved level get the same answer from it.
  const found = await solve(
    { ...level, optimalSolution: [] },
    { runner, onProgress: (_, spent) => onProgress?.(spent) },
    { work },
  );
  onProgress?.(1);
  const stored = storedWin(level);
  // Of two programs that make par the stored one counts, since which one a search comes to first is the solver's affair.
  const win = stored && (!found.win || comparePar(stored, found.win) <= 0) ? stored : found.win;
  if (!win) return difficultyOf([part('No win', 100, 1, found.note ?? 'no win was found')]);

  const depth = depthOf(win.solution);
  const par = `${found.status === 'proven' ? 'par is' : 'the best found is'} ${counted(win.actions, 'block')}`;
  const parts = [
    part('Par', 20, saturating(win.actions - 2, 8), par),
    part('Nesting', 15, depth / 3, depth === 0 ? 'no block holds another' : `blocks nest ${depth} deep`),
    ...routeParts(level, win),
  ];
  return { ...difficultyOf(parts), solution: win.solution };
}
