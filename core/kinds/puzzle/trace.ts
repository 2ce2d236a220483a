// A run one step at a time, for watching.
import type { JsonPath } from '../../json/value';
import { type Point, STEPS } from '../../level/grid';
import type { Block } from '../../level/level';
import { type Board, type Pose, poseOf } from './board';
import { armTaken, bodiesOf } from './program';
import { loopWatch, type Run, simulate, stepEffect } from './simulate';

/** A move, a turn, a condition being read, or a loop starting a pass. */
export interface TraceStep {
  /** The running block, from the top of the program: `[0, 'children', 2]`. */
  path: JsonPath;
  action: Block['action'];
  /** After the step. */
  pose: Pose;
  /** The cells that a slide passed over, in order, between the old pose and the new. */
  slid: Point[];
  /** So far, this step included. */
  cycles: number;
  /** For a loop: the pass that starts, from 1. */
  pass?: number;
}

function cellsBetween(from: Pose, to: Pose): Point[] {
  const step = STEPS[from.direction];
  const length = Math.max(0, Math.abs(to.x - from.x) + Math.abs(to.y - from.y) - 1);
  return Array.from({ length }, (_, i) => ({ x: from.x + step.x * (i + 1), y: from.y + step.y * (i + 1) }));
}

/**
 * Yields the steps up to the one that wins or fails, each only when asked for, and then returns what `simulate`
 * gives. The blocks that are still paid for after a win yield nothing.
 */
export function* trace(board: Board, program: readonly Block[]): Generator<TraceStep, Run, void> {
  let pose = board.start;
  let cycles = 0;
  let over = pose >> 2 === board.targetCell;

  function* list(blocks: readonly Block[], at: JsonPath): Generator<TraceStep, void, void> {
    for (const [index, block] of blocks.entries()) {
      if (over) return;
      const path = [...at, index];
      const { action } = block;
      const here = (): TraceStep => ({ path, action, pose: poseOf(board, pose), slid: [], cycles });
      cycles++;
      if (block.action === 'for' || block.action === 'while') {
        const isThirdSight = loopWatch();
        const isFor = block.action === 'for';
        for (let pass = 1; !over && (!isFor || pass <= block.count); pass++) {
          over = !isFor && isThirdSight(pose);
          if (over) return;
          cycles++;
          yield { ...here(), pass };
          yield* list(block.children, [...path, 'children']);
          if (isFor) cycles++;
        }
        cycles++;
      } else if (block.action === 'if' || block.action === 'switch') {
        yield here();
        const arm = bodiesOf(block)[armTaken(block, board.readings[pose]!)];
        if (arm) yield* list(arm.blocks, [...path, ...arm.path]);
      } else {
        const from = poseOf(board, pose);
        const effect = stepEffect(board, block.action, pose);
        pose = effect.pose;
        over = effect.failure !== undefined || pose >> 2 === board.targetCell;
        yield { ...here(), slid: cellsBetween(from, poseOf(board, pose)) };
      }
    }
  }

  yield* list(program, []);
  return simulate(board, program);
}
