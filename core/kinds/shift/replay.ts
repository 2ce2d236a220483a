import type { Shift } from '../../level/level';
import { type Finding, warning } from '../../level/problem';
import type { Counts, Replay } from '../../level/solution';
import { seedOf } from './defaults';
import { Hall } from './engine/hall';
import type { Run } from './engine/run';
import { advance, standUntil, startRun } from './engine/step';
import { NEVER } from './engine/time';
import { decodeInputs, directionOf, INPUT, type Input } from './inputs';

/** Raise it with any change to the rules or a default that changes a run. The golden replays fail until then. */
export const ENGINE_VERSION = 1;

/**
 * Plays a new run to its ending, or to the player's first free moment from `until` on. It gives what `step` does with each
 * input, but jumps over quiet cycles. Past the last input, the player waits.
 */
export function playInputs(run: Run, inputs: readonly Input[], until = NEVER): Run {
  const first = inputs.findIndex((input) => directionOf(input) >= 0);
  let next = first;
  while (first >= 0 && run.outcome === undefined && run.cycle < until) {
    next = Math.max(next, first + run.cycle);
    while (next < inputs.length && inputs[next] === INPUT.wait) next++;
    if (next >= inputs.length) standUntil(run, until);
    else if (next > first + run.cycle) standUntil(run, Math.min(until, next - first));
    else advance(run, inputs[next]!);
  }
  return run;
}

export function playOut(hall: Hall, seed: number, inputs: readonly Input[]): Run {
  return playInputs(startRun(hall, seed), inputs);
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
