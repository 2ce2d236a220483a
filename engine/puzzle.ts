import { boardOf, poseOf } from '../core/kinds/puzzle/board';
import { puzzlePlayHash } from '../core/kinds/puzzle/play-hash';
import { trace } from '../core/kinds/puzzle/trace';
import type { Direction, Program, StoredRun } from '../core/level/level';
import { assertLevel, assertSolution } from './arguments';
import type { Level, ReplayResult } from './level';

export interface PuzzleView {
  player: { x: number; y: number; direction: Direction };
  /** The cells that the last move slid over, in order. */
  slid: { x: number; y: number }[];
  /** The block that ran last, from the top of the program: `[0, 'children', 2]`. */
  block?: readonly (string | number)[];
  ending?: ReplayResult;
}

export interface PuzzleRun {
  /** Runs the next move, turn, condition or pass of a loop. */
  step(): void;
  view(): PuzzleView;
  readonly isOver: boolean;
  /** The attempt, for `writeRuns`. */
  record(): StoredRun;
}

/** The game sees to it that the program has only the level's `allowedActions`, and its `defaultActions`. */
export function startPuzzle(level: Level, program: Program): PuzzleRun {
  assertLevel(level);
  if (level.kind === 'shift') throw new TypeError('This level is a shift: start it with startShift.');
  assertSolution(program);
  // Without an id, a player who tries one wrong program twice would have made one attempt.
  const id = Math.random().toString(36).slice(2).padEnd(8, '0');
  const [board, solution] = [boardOf(level), structuredClone(program)];
  const steps = trace(board, solution);
  let view: PuzzleView = { player: poseOf(board, board.start), slid: [] };
  return {
    step() {
      if (view.ending) return;
      const { done, value } = steps.next();
      view = done
        ? {
            ...view,
            slid: [],
            ending: { outcome: value.outcome, actions: value.actions, cycles: value.cycles },
          }
        : { player: value.pose, slid: value.slid, block: value.path };
    },
    view: () => view,
    record: () => ({ id, level: level.id, playHash: puzzlePlayHash(level), solution }),
    get isOver() {
      return view.ending !== undefined;
    },
  };
}
