// Where moves and turns can lead, whatever program makes them.
import type { Action, StepBlock } from '../../level/level';
import { BLOCKED, type Board, turnedLeft, turnedRight } from './board';
import { STEP_ACTIONS } from './program';

/** In `Routes.next`: the step is not allowed, fails, or leaves no way to the target. */
export const LOST = -1;

interface Routes {
  /** At `pose * 4 + step`, the pose after that one of STEP_ACTIONS, or LOST. On the target, steps do nothing. */
  next: Int32Array;
  /** For each pose that the player can reach, the fewest steps to the target; otherwise LOST. */
  distance: Int32Array;
  /** Every pose that the player can reach alive, nearest the start first. */
  reached: number[];
}

export function routesOf(board: Board, allowed: readonly Action[]): Routes {
  const { landing, traps, start, targetCell } = board;
  const steps = [0, 1, 2].filter((step) => allowed.includes(STEP_ACTIONS[step]!));
  const next = new Int32Array(landing.length * 4).fill(LOST);
  // The steps that lead into each pose, as a linked list of indexes into `next`.
  const lastInto = new Int32Array(landing.length).fill(-1);
  const earlierInto = new Int32Array(next.length);
  const reached = [start];
  for (const pose of reached) {
    if (pose >> 2 === targetCell) {
      next.fill(pose, pose * 4, pose * 4 + 3);
      continue;
    }
    for (const step of steps) {
      const to = step === 0 ? landing[pose]! : step === 1 ? turnedLeft(pose) : turnedRight(pose);
      if (to === BLOCKED || traps[to >> 2]) continue;
      if (lastInto[to] === -1 && to !== start) reached.push(to);
      next[pose * 4 + step] = to;
      earlierInto[pose * 4 + step] = lastInto[to]!;
      lastInto[to] = pose * 4 + step;
    }
  }
  const distance = new Int32Array(landing.length).fill(LOST);
  const queue = reached.filter((pose) => pose >> 2 === targetCell);
  for (const pose of queue) distance[pose] = 0;
  for (const pose of queue) {
    for (let edge = lastInto[pose]!; edge >= 0; edge = earlierInto[edge]!) {
      if (distance[edge >> 2] !== LOST) continue;
      distance[edge >> 2] = distance[pose]! + 1;
      queue.push(edge >> 2);
    }
  }
  for (const pose of reached) {
    if (distance[pose] !== LOST) continue;
    for (let edge = lastInto[pose]!; edge >= 0; edge = earlierInto[edge]!) next[edge] = LOST;
  }
  return { next, distance, reached };
}

/** The fewest moves and turns from a pose to the target, which must be within reach. */
export function straightLine({ next, distance }: Omit<Routes, 'reached'>, from: number): StepBlock[] {
  const line: StepBlock[] = [];
  for (let pose = from; distance[pose]! > 0; ) {
    const step = [0, 1, 2].find((step) => distance[next[pose * 4 + step]!] === distance[pose]! - 1)!;
    line.push({ action: STEP_ACTIONS[step]! });
    pose = next[pose * 4 + step]!;
  }
  return line;
}
