import type { Program, Puzzle } from '../../level/level';
import type { Replay } from '../../level/solution';
import { boardOf } from './board';
import { programFaults } from './check';
import { simulate } from './simulate';

/** Plays any program on a level, and says what would keep it from being that level's solution. */
export function replay(level: Puzzle, program: Program, board = boardOf(level)): Replay {
  const { outcome, actions, cycles, pose } = simulate(board, program);
  const faults = programFaults(level, program, { actions, cycles });
  return { outcome, actions, cycles, faults, endsAt: { x: pose.x, y: pose.y } };
}
