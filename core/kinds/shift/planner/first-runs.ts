// The bots' runs and the greedy run, which give the planner its first win. They are cheap, so no budget limits them.
import { BOT_NAMES, type BotName } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { TaskRunner, Task } from '../../../jobs/task-runner';
import { causeOf } from '../bots/batch';
import { Bot, type BotMemory } from '../bots/bot';
import { playUntil } from '../bots/bot-run';
import { PROFILES, type Profile } from '../bots/profiles';
import { seedOf, tipsGoalOf } from '../defaults';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import { cyclesInTask, restoreRun, type SavedRun, saveRun } from '../engine/saved-run';
import { startRun } from '../engine/step';
import { cyclesOf } from '../engine/time';
import type { Input } from '../inputs';
import { cachedRoutes, type Routes } from '../routes';
import { type FoundWin, winOf } from './wins';

interface Ending {
  win?: FoundWin;
  /** Such as "out of time with 8 of 10 served". */
  loss?: string;
}

/** What one task returns of a run: the state to go on from, or else how the run ended. */
interface Progress<State> extends Ending {
  state?: State;
}

function ending(run: Run, inputs: readonly Input[]): Ending {
  if (run.outcome === 'won') return { win: winOf(run, inputs) };
  return { loss: `${causeOf(run)} with ${run.served} of ${run.hall.rules.goal} served` };
}

interface BotState {
  run: SavedRun;
  memory: BotMemory;
  inputs: Uint8Array;
}

/** The same run as a playtest makes with the level's seed. */
export const botTask: Task<{ level: Shift; name: BotName; state?: BotState }, Progress<BotState>> = {
  name: 'shift-bot',
  run: ({ level, name, state }) => {
    const routes = cachedRoutes(level);
    const { hall } = routes;
    const run = state ? restoreRun(hall, state.run) : startRun(hall, seedOf(level));
    const bot = new Bot(run, routes, PROFILES[name], state?.memory);
    const inputs = [...(state?.inputs ?? [])];
    playUntil(bot, run.cycle + cyclesInTask(hall), inputs);
    if (run.outcome !== undefined) return ending(run, inputs);
    return { state: { run: saveRun(run), memory: bot.memory, inputs: Uint8Array.from(inputs) } };
  },
};

/** The greedy run is played in segments, and can go back by at most `KEPT_SEGMENTS` of them. */
const SEGMENT_CYCLES = cyclesOf(8);
const KEPT_SEGMENTS = 12;
/** The tries at one setback with the last heart at stake. With more hearts left, a setback is accepted sooner. */
const MOST_TRIES = 120;
/** After this many tasks, the greedy run no longer goes back. */
const MOST_TASKS = 16;

interface GreedyState {
  /** The starts of the last few segments, and the inputs up to the latest. */
  starts: SavedRun[];
  inputs: Uint8Array;
  /** The latest cycle of a setback, and the tries at getting past it. */
  setbackAt: number;
  tries: number;
  segments: number;
  tasks: number;
}

/** An expert without slips or pauses. While it tries to get past a setback, its habits change with each segment. */
export function greedyBot(run: Run, routes: Routes, tries: number, segments: number): Bot {
  const pick = <Choice>(index: number, choices: readonly Choice[]): Choice =>
    choices[tries === 0 ? 0 : draw(segments, STREAM.planner, index, choices.length)]!;
  const profile: Profile = {
    ...PROFILES.expert,
    boldPercent: run.coins < tipsGoalOf(run.hall.rules) ? 100 : 0,
    noticeSeconds: 0.08,
    thinkSeconds: 0,
    misstepPercent: 0,
    watchPercent: 100,
    urgencyWeight: pick(0, [0.15, 0, 0.5, 2]),
    misjudgeSeconds: pick(1, [0, 0.5, 2]),
    batchSeconds: pick(2, [0.1, -0.5, 1, 3]),
    reservePercent: pick(3, [6, 2, 30]),
    restEarlyPercent: pick(4, [100, 100, 0]),
  };
  return new Bot(run, routes, profile, { draws: 1000 * segments });
}

function isSetback(before: SavedRun, run: Run): boolean {
  const isNearerFiring = run.warnings > before.warnings && run.hall.rules.boss!.warningsToFire > 0;
  return run.outcome === 'fired' || run.hearts < before.hearts || isNearerFiring;
}

/** With `persists`, a run that loses a heart or is fired goes back a little and plays that stretch another way. */
export const greedyTask: Task<
  { level: Shift; persists: boolean; state?: GreedyState },
  Progress<GreedyState>
> = {
  name: 'shift-greedy',
  run: ({ level, persists, state }) => {
    const routes = cachedRoutes(level);
    const { hall } = routes;
    const starts = state ? [...state.starts] : [saveRun(startRun(hall, seedOf(level)))];
    const inputs = [...(state?.inputs ?? [])];
    let { setbackAt = 0, tries = 0, segments = 0 } = state ?? {};
    const tasks = (state?.tasks ?? 0) + 1;
    for (let played = 0; played < cyclesInTask(hall); played += SEGMENT_CYCLES) {
      const start = starts.at(-1)!;
      const run = restoreRun(hall, start);
      const bot = greedyBot(run, routes, tries, segments++);
      playUntil(bot, run.cycle + SEGMENT_CYCLES, inputs);
      const mayRetry =
        persists && tasks <= MOST_TASKS && tries * (run.outcome ? 1 : start.hearts) < MOST_TRIES;
      if (run.outcome !== 'won' && mayRetry && isSetback(start, run)) {
        setbackAt = Math.max(setbackAt, run.cycle);
        starts.length -= draw(segments, STREAM.planner, 5, Math.min(starts.length, ++tries));
        inputs.length = starts.at(-1)!.cycle;
      } else if (run.outcome !== undefined) return ending(run, inputs);
      else {
        if (starts.push(saveRun(run)) > KEPT_SEGMENTS) starts.shift();
        if (run.cycle > setbackAt + SEGMENT_CYCLES) tries = 0;
      }
    }
    return { state: { starts, inputs: Uint8Array.from(inputs), setbackAt, tries, segments, tasks } };
  },
};

async function runToEnd<Given, State>(
  runner: TaskRunner,
  task: Task<Given & { state?: State }, Progress<State>>,
  given: Given,
): Promise<Ending> {
  let progress: Progress<State> = {};
  do progress = await runner.run(task, { ...given, state: progress.state });
  while (progress.state);
  return progress;
}

export function playBots(runner: TaskRunner, level: Shift): Promise<Ending[]> {
  return Promise.all(BOT_NAMES.map((name) => runToEnd(runner, botTask, { level, name })));
}

export function playGreedily(runner: TaskRunner, level: Shift, persists: boolean): Promise<Ending> {
  return runToEnd(runner, greedyTask, { level, persists });
}
