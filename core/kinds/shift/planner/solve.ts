// Rounds of beam searches, each of which starts afresh or from part of the best win. What a round tries depends only on
// its number and on the rounds before it, and results are merged in order, so any runner gives the same answer.
import type { InputScript, Shift } from '../../../level/level';
import type { Counts, Search, SearchResult, Win } from '../../../level/solution';
import type { TaskRunner } from '../../../jobs/task-runner';
import { resolveRules } from '../defaults';
import { Hall } from '../engine/hall';
import { draw, STREAM } from '../engine/random';
import { cyclesOf } from '../engine/time';
import { decodeInputs, directionOf, encodeInputs } from '../inputs';
import { compareCounts } from '../replay';
import { type BeamInput, type BeamOutput, beamTask, type Weights } from './beam';
import { exhaustiveTask } from './exhaustive';
import { playBots, playGreedily } from './first-runs';
import { tooSlowText } from './lower-bound';
import { boundTask, surveyTask } from './survey';
import type { FoundWin } from './wins';

/** The default budget, and the most for one task, in the units of `Trips.work`. */
const BUDGET = 8_000_000;
const TASK_WORK = 1_500_000;
/** While no win is known, the search goes on for this many budgets. */
const PERSISTENCE = 3;
/** How much of the best win each search of a round starts from. A run's last part is cheap to redo, and decides the most. */
const KEPT_SHARES = [
  [0, 0],
  [0.2, 0.55],
  [0.55, 0.75],
  [0.75, 0.9],
] as const;
const SEARCHES_IN_ROUND = KEPT_SHARES.length;
const WIDEST = 512;
/** The states that the exhaustive search may visit after the first round and, without a limit, after the second. */
const STATES = [8000, 40_000];

/** The first round is narrow, so that even a long shift in a large hall is played to its end within the budget. */
function widthsOf(round: number): number[] {
  if (round === 0) return [1, 2];
  return Array<number>(SEARCHES_IN_ROUND).fill(Math.min(WIDEST, round < 4 ? 2 << round : 4 * round));
}

function weightsOf(search: number): Weights {
  const pick = (index: number, choices: readonly number[]): number =>
    choices[draw(search, STREAM.planner, index, choices.length)]!;
  if (search < SEARCHES_IN_ROUND)
    return { mean: 1, action: 0.01, energy: 20, heart: 200, noise: 0, seed: 0, everySide: false };
  return {
    mean: pick(0, [0.1, 0.3, 1, 3]),
    action: pick(1, [0.01, 0.05, 0.2]),
    energy: pick(2, [5, 20, 60]),
    heart: pick(3, [10, 200]),
    noise: pick(4, [0, 0, 1, 4]),
    seed: search,
    everySide: search % 3 === 1,
  };
}

/** The inputs of a win, for the first `share` of its cycles up to the goal. */
function prefixOf(win: Win<InputScript> | undefined, share: number): Uint8Array {
  if (!win) return new Uint8Array();
  const { inputs } = decodeInputs(win.solution);
  const first = inputs.findIndex((input) => directionOf(input) >= 0);
  const prefix = new Uint8Array(Math.floor(share * win.cycles));
  prefix.set(inputs.slice(first, first + prefix.length));
  return prefix;
}

/** One search, as a chain of short tasks. It is given up once it has done `allowance` of work. */
async function searchOnce(runner: TaskRunner, input: BeamInput, allowance: number): Promise<BeamOutput> {
  const total: BeamOutput = { work: 0, unfinished: { prefix: input.prefix } };
  while (total.unfinished && total.work < allowance) {
    const output = await runner.run(beamTask, {
      ...input,
      ...total.unfinished,
      toBeat: total.win?.counts ?? input.toBeat,
    });
    total.work += output.work;
    total.win = output.win ?? total.win;
    total.unfinished = output.unfinished;
  }
  return total;
}

export function solveShift(level: Shift, search: Search<InputScript>): Promise<SearchResult<InputScript>> {
  return searchShift(level, search, false);
}

/** Whether `solveShift` finds a win on the level's seed. The greedy run is tried first, since it nearly always does. */
export async function findAnyWin(level: Shift, runner: TaskRunner): Promise<boolean> {
  if ((await playGreedily(runner, level, false)).win) return true;
  return (await searchShift(level, { runner }, true)).win !== undefined;
}

async function searchShift(
  level: Shift,
  { runner, unlimited, onProgress }: Search<InputScript>,
  stopsAtWin: boolean,
): Promise<SearchResult<InputScript>> {
  const survey = await runner.run(surveyTask, level);
  let { win, bound } = survey;
  const consider = (found: FoundWin | undefined): void => {
    if (found && (!win || compareCounts(found.counts, win) < 0))
      win = { ...found.counts, solution: encodeInputs([...found.inputs]) };
  };
  let greedyLoss = '';
  const soFar = (): SearchResult<InputScript> =>
    win
      ? { status: 'best-found', win, lowerBound: bound }
      : {
          status: 'not-found',
          lowerBound: bound,
          note: `the planner found no winning run${greedyLoss}; try more time or patience, a lower goal or another seed`,
        };

  onProgress?.(soFar(), 0);
  const rules = resolveRules(level);
  const timeLimit = cyclesOf(rules.timeLimitSeconds);
  bound = Math.max(bound, await runner.run(boundTask, level));
  if (bound > timeLimit)
    return { status: 'unsolvable', lowerBound: bound, note: tooSlowText(new Hall(level), bound) };

  for (const bot of await playBots(runner, level)) consider(bot.win);
  onProgress?.(soFar(), 0);
  if (stopsAtWin && win) return soFar();
  const greedy = await playGreedily(runner, level, !win);
  consider(greedy.win);
  if (greedy.loss) greedyLoss = ` (one try ended ${greedy.loss})`;
  onProgress?.(soFar(), 0);

  const toBeat = (): Counts | undefined => win && { actions: win.actions, cycles: win.cycles };
  let work = 0;
  const spent = (): number => work / (win ? BUDGET : PERSISTENCE * BUDGET);
  for (let round = 0; (unlimited || spent() < 1) && !(stopsAtWin && win); round++) {
    const searches = widthsOf(round).map((width, index) => {
      const search = round * SEARCHES_IN_ROUND + index;
      const [from, to] = KEPT_SHARES[index]!;
      const share = from + ((to - from) * draw(search, STREAM.planner, 5, 100)) / 100;
      const prefix = prefixOf(win, round === 0 ? 0 : share);
      const mostWork = TASK_WORK * Math.ceil(width / 64);
      const allowance = BUDGET * (round === 0 ? PERSISTENCE : unlimited ? PERSISTENCE * round : 1);
      const input = { level, prefix, width, weights: weightsOf(search), toBeat: toBeat(), mostWork };
      return searchOnce(runner, input, allowance);
    });
    for (const output of await Promise.all(searches)) {
      work += output.work + TASK_WORK / 50;
      consider(output.win);
    }
    onProgress?.(soFar(), Math.min(1, spent()));
    const states = unlimited || round === 0 ? STATES[round] : undefined;
    if (!states || !survey.cells || survey.cells * (win?.cycles ?? timeLimit) > states) continue;
    const exhaustive = await runner.run(exhaustiveTask, { level, toBeat: toBeat(), mostStates: states });
    consider(exhaustive.win);
    if (exhaustive.isComplete)
      return win
        ? { status: 'proven', win, lowerBound: win.cycles }
        : { status: 'unsolvable', note: 'every possible run was tried, and none wins' };
  }
  return soFar();
}
