import type { InputScript, Shift } from '../../../level/level';
import type { Search, SearchResult, Win } from '../../../level/solution';
import type { TaskRunner } from '../../../jobs/task-runner';
import { Hall } from '../engine/hall';
import { encodeInputs } from '../inputs';
import { exhaustiveTask } from './exhaustive';
import { playBots, playGreedily } from './first-runs';
import { tooSlowText } from './lower-bound';
import { Rounds } from './rounds';
import { boundTask, surveyTask } from './survey';
import type { Aim, FoundWin } from './wins';

/** The states that the exhaustive search may visit after the first round and, without a limit, after the second. */
const STATES = [8000, 40_000];
const ROUNDS_FOR_ANY_WIN = 3;

export function solveShift(level: Shift, search: Search<InputScript>): Promise<SearchResult<InputScript>> {
  return searchShift(level, search, 'par');
}

/**
 * The winning run with the most tips on the level's seed, and of those the one with the least counts. It is never
 * proven, and has at least the tips of the stored solution and of every bot that wins.
 */
export function solveForTips(level: Shift, search: Search<InputScript>): Promise<SearchResult<InputScript>> {
  return searchShift(level, search, 'tips');
}

export function whyNoTips({ rules: { tips, risks }, riskArea }: Hall): string | undefined {
  if (tips && Math.max(tips.leastCoins, tips.mostCoins) > 0) return undefined;
  if (risks.bonusCoins > 0 && riskArea.cells.length > 0) return undefined;
  const guests = tips ? 'its guests tip 0 coins' : 'its tips are off (rules.tips)';
  const acts =
    risks.bonusCoins > 0 ? 'it has no bar or dancefloor for a risky act' : 'a risky act pays 0 coins';
  return `this shift has no way to earn tips: ${guests}, and ${acts}`;
}

/** Whether the first rounds of `solveShift` find a win on the level's seed. The greedy run is tried first, since it nearly always does. */
export async function findAnyWin(level: Shift, runner: TaskRunner): Promise<boolean> {
  if ((await playGreedily(runner, level, false)).win) return true;
  return (await searchShift(level, { runner }, 'par', true)).win !== undefined;
}

async function searchShift(
  level: Shift,
  { runner, unlimited, onProgress }: Search<InputScript>,
  aim: Aim,
  stopsAtWin = false,
): Promise<SearchResult<InputScript>> {
  const survey = await runner.run(surveyTask, level);
  const rounds = new Rounds(level, aim, runner);
  rounds.consider(survey.win);
  rounds.bound = survey.bound;
  let greedyLoss = '';
  const written = (win: FoundWin): Win<InputScript> => ({
    ...win.counts,
    solution: win === survey.win ? level.optimalSolution! : encodeInputs([...win.inputs]),
  });
  const soFar = (): SearchResult<InputScript> => {
    const { best, bound } = rounds;
    if (best && aim === 'tips') return { status: 'best-found', win: written(best), tips: best.coins };
    if (best) return { status: 'best-found', win: written(best), lowerBound: bound };
    const note = `the planner found no winning run${greedyLoss}; try more time or patience, a lower goal or another seed`;
    return { status: 'not-found', lowerBound: bound, note };
  };
  const isSettled = (): boolean =>
    stopsAtWin && (rounds.best !== undefined || rounds.count === ROUNDS_FOR_ANY_WIN);

  onProgress?.(soFar(), 0);
  const timeLimit = survey.timeLimit;
  const bound = Math.max(survey.bound, await runner.run(boundTask, level));
  rounds.bound = bound;
  if (bound > timeLimit)
    return { status: 'unsolvable', lowerBound: bound, note: tooSlowText(new Hall(level), bound) };

  for (const bot of await playBots(runner, level)) rounds.consider(bot.win);
  onProgress?.(soFar(), 0);
  if (isSettled()) return soFar();
  const greedy = await playGreedily(runner, level, !rounds.best);
  rounds.consider(greedy.win);
  if (greedy.loss) greedyLoss = ` (one try ended ${greedy.loss})`;
  onProgress?.(soFar(), 0);

  while ((unlimited || rounds.spent < 1) && !isSettled()) {
    const states = unlimited || rounds.count === 0 ? STATES[rounds.count] : undefined;
    await rounds.playNext().finally(() => onProgress?.(soFar(), rounds.spent));
    const toBeat = rounds.best?.counts;
    if (aim === 'tips' || !states || !survey.cells || survey.cells * (toBeat?.cycles ?? timeLimit) > states)
      continue;
    const exhaustive = await runner.run(exhaustiveTask, { level, toBeat, mostStates: states });
    rounds.consider(exhaustive.win);
    if (exhaustive.isComplete)
      return rounds.best
        ? { status: 'proven', win: written(rounds.best), lowerBound: rounds.best.counts.cycles }
        : { status: 'unsolvable', note: 'every possible run was tried, and none wins' };
  }
  return soFar();
}
