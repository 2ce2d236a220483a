import type { Shift } from '../../level/level';
import { type Finding, warning } from '../../level/problem';
import type { Counts, Replay } from '../../level/solution';
import { seedOf } from './defaults';
import { Hall } from './engine/hall';
import type { Run } from './engine/run';
import { startRun, step, waitForEnding } from './engine/step';
import { decodeInputs, type Input } from './inputs';

/** Raise it with any change to the rules or a default that changes a run. The golden replays fail until then. */
export const ENGINE_VERSION = 1;

/** Past the last input, the player waits for the ending. */
export function playOut(hall: Hall, seed: number, inputs: readonly Input[]): Run {
  const run = startRun(hall, seed);
  for (const input of inputs) step(run, input);
  return waitForEnding(run);
}

/** A win is counted when its goal is met, and a loss when it ends. */
export function countsOf(run: Run): Counts {
  if (run.outcome === 'won') return { actions: run.goalActions, cycles: run.goalAt };
  return { actions: run.actions, cycles: run.cycle };
}

export function compareCounts(a: Counts, b: Counts): number {
  return a.cycles - b.cycles || a.actions - b.actions;
}

export function replayShift(level: Shift, seed = seedOf(level), hall = new Hall(level)): Replay {
  const { inputs, faults } = decodeInputs(level.optimalSolution ?? []);
  const run = playOut(hall, seed, inputs);
  const endsAt = hall.floor.pointOf(run.player.cell);
  return { outcome: run.outcome ?? 'not-started', ...countsOf(run), faults, endsAt, tips: run.coins };
}

export function versionFindings({ optimalEngine: version = ENGINE_VERSION }: Shift): Finding[] {
  if (version === ENGINE_VERSION) return [];
  const age = version < ENGINE_VERSION ? 'an older' : 'a newer';
  const message = `par was played under ${age} version of the rules (${version}, and this is ${ENGINE_VERSION}); Save, or parlour solve --write, recomputes it`;
  return [warning('other-engine', message, ['optimalEngine'])];
}
