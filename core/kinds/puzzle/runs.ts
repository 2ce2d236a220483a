// People's runs of a puzzle, and the trace of a solution.
import { isProgram } from '../../../schemas/generated/validators';
import type { Program, Puzzle } from '../../level/level';
import type { Attempt, RunResult, RunResults, TraceLine } from '../../level/runs';
import { boardOf, poseOf } from './board';
import { programFindings } from './program-findings';
import { replay } from './replay';
import { simulate } from './simulate';
import { trace } from './trace';

/** A player can run a loop with nothing in it, though a level cannot store one. */
function isPlayable(solution: unknown): solution is Program {
  if (isProgram(solution)) return true;
  return isProgram.errors!.every(
    ({ keyword, instancePath }) => keyword === 'minItems' && instancePath.endsWith('/children'),
  );
}

export function replayAttempts(level: Puzzle, attempts: readonly Attempt[]): RunResults {
  const board = boardOf(level);
  const results = attempts.map(({ solution, quit }): RunResult => {
    if (!isPlayable(solution)) {
      const fault = `the solution is not a program of blocks: ${programFindings(solution)[0]?.message}`;
      return { outcome: 'not-started', actions: 0, cycles: 0, fault };
    }
    const { outcome, actions, cycles, faults } = replay(level, solution, board);
    // A program that is too large to store as par was an attempt all the same.
    const fault = faults.find(({ code }) => code !== 'too-large')?.message;
    // A tester who left at cycle 0 never ran the program, even one that takes no cycles.
    if (quit !== undefined && (quit < cycles || quit === 0))
      return { outcome: 'quit', actions, cycles: quit, fault };
    return { outcome, actions, cycles, fault };
  });
  return { results };
}

export function* tracePuzzle(level: Puzzle): Generator<TraceLine> {
  const [board, program] = [boardOf(level), level.optimalSolution ?? []];
  const { outcome, cycles } = simulate(board, program);
  const steps = trace(board, program);
  let next = steps.next();
  let player = poseOf(board, board.start);
  for (let cycle = 0; cycle <= cycles; cycle++) {
    const events = [];
    for (; !next.done && next.value.cycles <= cycle; next = steps.next()) {
      const { pose, path, action, slid, pass } = next.value;
      events.push({ block: path, action, slid, pass });
      player = pose;
    }
    yield { cycle, state: { player, ...(cycle === cycles && { ending: { outcome } }) }, events };
  }
}
