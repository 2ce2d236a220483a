import type { Puzzle } from '../level/level';
import type { Search, SearchResult } from '../level/rule-set';
import { boardOf } from './board';
import { comparePar, MOST } from './program';
import { replay } from './replay';
import { LOST, routesOf, straightLine } from './route';

export async function solve(level: Puzzle, { onProgress }: Search): Promise<SearchResult> {
  const board = boardOf(level);
  const routes = routesOf(board, level.allowedActions);
  if (routes.distance[board.start] === LOST)
    return { status: 'unsolvable', note: 'no moves and turns of the palette lead to the target' };
  const line = straightLine(routes, board.start);
  const [win] = [level.optimalSolution ?? [], line]
    .flatMap((solution) => {
      const { outcome, faults, ...counts } = replay(level, solution);
      return outcome === 'won' && faults.length === 0 ? { ...counts, solution } : [];
    })
    .sort(comparePar);
  const note = `the straight line takes ${line.length + 1} blocks, more than the ${MOST.actions} that a file can store, and no shorter program was found`;
  const result: SearchResult = win
    ? { status: 'best-found', win, lowerBound: 2 }
    : { status: 'not-found', lowerBound: 2, note };
  onProgress?.(result, 1);
  return result;
}
