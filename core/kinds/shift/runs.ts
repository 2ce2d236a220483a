// People's runs of a shift, and the trace of a solution.
import type { Shift } from '../../level/level';
import type { Attempt, RunResult, RunResults, TraceLine } from '../../level/runs';
import { seedOf } from './defaults';
import type { Hall } from './engine/hall';
import type { Heat } from './engine/log';
import type { Run } from './engine/run';
import { startRun } from './engine/step';
import { NEVER } from './engine/time';
import { byHeat, emptyHeat, heatMaps } from './heat';
import { decodeInputs, directionOf, INPUT, spelling } from './inputs';
import { Play } from './play';
import { countsOf, playInputs } from './replay';
import { cachedRoutes } from './routes';

/** The run that an attempt makes, as far as the player stayed; or else why it cannot be played. */
export function playAttempt(hall: Hall, { solution, seed, quit }: Attempt, heat?: Heat): Run | string {
  if (!solution.every((line) => typeof line === 'string'))
    return 'the solution is not lines of keys, such as "R15 D+6", which a shift needs';
  const { inputs, faults } = decodeInputs(solution);
  return faults[0]?.message ?? playInputs(startRun(hall, seed ?? seedOf(hall.level), { heat }), inputs, quit);
}

function resultOf(run: Run | string, quit = NEVER): RunResult {
  if (typeof run === 'string') return { outcome: 'not-started', actions: 0, cycles: 0, fault: run };
  if (run.outcome !== undefined && run.cycle <= quit) return { outcome: run.outcome, ...countsOf(run) };
  return { outcome: 'quit', actions: run.actions, cycles: Math.min(quit, run.cycle) };
}

export function replayAttempts(level: Shift, attempts: readonly Attempt[]): RunResults {
  const { hall } = cachedRoutes(level);
  const heat = emptyHeat(hall);
  const results = attempts.map((attempt) => resultOf(playAttempt(hall, attempt, heat), attempt.quit));
  const maps = heatMaps(hall, heat);
  return { results, heat: byHeat((name) => Array.from(maps[name])) };
}

export function* traceShift(level: Shift, seed?: number): Generator<TraceLine> {
  const play = new Play(level, seed);
  const { inputs } = decodeInputs(level.optimalSolution ?? []);
  const first = inputs.findIndex((input) => directionOf(input) >= 0);
  yield { cycle: 0, state: play.view(), events: [...play.events] };
  while (first >= 0 && !play.isOver) {
    const [input, told] = [inputs[first + play.cycle] ?? INPUT.wait, play.events.length];
    play.step(input);
    yield { cycle: play.cycle, input: spelling(input), state: play.view(), events: play.events.slice(told) };
  }
}
