// Rounds of beam searches, each of which starts afresh or from part of the best win. What a round tries depends only on
// its number and on the rounds before it, and results are merged in order, so any crew gives the same answer.
import type { Shift } from '../../level/level';
import type { Search, SearchResult, Win } from '../../level/rule-set';
import type { Crew } from '../../work/crew';
import { resolveRules } from '../defaults';
import { draw, STREAM } from '../engine/random';
import { cyclesOf } from '../engine/time';
import { decodeInputs, directionOf, encodeInputs } from '../inputs';
import { compareCounts } from '../replay';
import { type BeamInput, type BeamOutput, beamTask, type Taste } from './beam';
import { exhaustiveTask } from './exhaustive';
import { tooSlowText } from './lower-bound';
import { boundTask, surveyTask } from './survey';

/** The default budget, and the most for one task, in the units of `Errands.work`. */
const BUDGET = 10_000_000;
const TASK_WORK = 1_500_000;
/** While no win is known, the search goes on for this many budgets. */
const PERSISTENCE = 3;
const SEARCHES_IN_ROUND = 4;
const WIDEST = 512;
/** The states that the exhaustive search may visit: by default, and at most. */
const STATES = 8000;
const MOST_STATES = 200_000;

/** The first round is narrow, so that even a long shift in a large hall is played to its end within the budget. */
function widthsOf(round: number): number[] {
  if (round === 0) return [1, 2];
  return Array<number>(SEARCHES_IN_ROUND).fill(Math.min(WIDEST, round < 4 ? 2 << round : 4 * round));
}

function tasteOf(search: number): Taste {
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

/** The first share of a win, up to its goal. */
function prefixOf(win: Win | undefined, share: number): Uint8Array {
  if (!win) return new Uint8Array();
  const { inputs } = decodeInputs(win.solution as string[]);
  const first = inputs.findIndex((input) => directionOf(input) >= 0);
  const prefix = new Uint8Array(Math.floor(share * win.cycles));
  prefix.set(inputs.slice(first, first + prefix.length));
  return prefix;
}

/** One search, as a chain of short tasks. It is given up once it has done `allowance` of work. */
async function searchOnce(crew: Crew, input: BeamInput, allowance: number): Promise<BeamOutput> {
  const total: BeamOutput = { work: 0, unfinished: input.prefix };
  while (total.unfinished && total.work < allowance) {
    const output = await crew.run(beamTask, {
      ...input,
      prefix: total.unfinished,
      toBeat: total.win?.counts ?? input.toBeat,
    });
    total.work += output.work;
    total.win = output.win ?? total.win;
    total.unfinished = output.unfinished;
  }
  return total;
}

export async function solveShift(
  level: Shift,
  { crew, unlimited, onProgress }: Search,
): Promise<SearchResult> {
  const survey = await crew.run(surveyTask, level);
  let { win, bound } = survey;
  const consider = (found: BeamOutput['win']): void => {
    if (found && (!win || compareCounts(found.counts, win) < 0))
      win = { ...found.counts, solution: encodeInputs([...found.inputs]) };
  };
  const soFar = (): SearchResult =>
    win
      ? { status: 'best-found', win, lowerBound: bound }
      : {
          status: 'not-found',
          lowerBound: bound,
          note: 'the planner found no winning run; try more time or patience, or a lower goal',
        };

  onProgress?.(soFar(), 0);
  const rules = resolveRules(level);
  bound = Math.max(bound, await crew.run(boundTask, level));
  if (bound > cyclesOf(rules.timeLimitSeconds))
    return { status: 'unsolvable', lowerBound: bound, note: tooSlowText(rules, bound) };

  let work = 0;
  const spent = (): number => work / (win ? BUDGET : PERSISTENCE * BUDGET);
  let states = STATES;
  for (let round = 0; unlimited || spent() < 1; round++) {
    const searches = widthsOf(round).map((width, index) => {
      const search = round * SEARCHES_IN_ROUND + index;
      const share =
        round === 0 ? 0 : (index + draw(search, STREAM.planner, 5, 100) / 100) / SEARCHES_IN_ROUND;
      const prefix = prefixOf(win, index === 0 ? 0 : share);
      const toBeat = win && { actions: win.actions, cycles: win.cycles };
      const mostWork = TASK_WORK * Math.ceil(width / 64);
      const allowance = BUDGET * (round === 0 ? PERSISTENCE : unlimited ? PERSISTENCE * round : 1);
      return searchOnce(crew, { level, prefix, width, taste: tasteOf(search), toBeat, mostWork }, allowance);
    });
    for (const output of await Promise.all(searches)) {
      work += output.work + TASK_WORK / 50;
      consider(output.win);
    }
    onProgress?.(soFar(), Math.min(1, spent()));
    if (!survey.isSmall || states > (unlimited ? MOST_STATES : STATES)) continue;
    const toBeat = win && { actions: win.actions, cycles: win.cycles };
    const exhaustive = await crew.run(exhaustiveTask, { level, toBeat, mostStates: states });
    consider(exhaustive.win);
    if (exhaustive.isComplete)
      return win
        ? { status: 'proven', win, lowerBound: win.cycles }
        : { status: 'unsolvable', note: 'every possible run was tried, and none wins' };
    states *= 4;
  }
  return soFar();
}
