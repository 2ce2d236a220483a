import type { Program, Puzzle } from '../../level/level';
import type { Replay, Win } from '../../level/solution';
import { boardOf } from './board';
import { programFaults } from './check';
import { simulate } from './simulate';

/** Plays any program on a level, and says what would keep it from being that level's solution. */
export function replay(level: Puzzle, program = level.optimalSolution ?? [], board = boardOf(level)): Replay {
  const { outcome, actions, cycles, pose } = simulate(board, program);
  const faults = programFaults(level, program, { actions, cycles });
  return { outcome, actions, cycles, faults, endsAt: { x: pose.x, y: pose.y } };
}

/** The stored solution, if it wins and a player could enter it. */
export function storedWin(level: Puzzle): Win<Program> | undefined {
  const { outcome, faults, actions, cycles } = replay(level);
  const solution = level.optimalSolution ?? [];
  return outcome === 'won' && faults.length === 0 ? { actions, cycles, solution } : undefined;
}
