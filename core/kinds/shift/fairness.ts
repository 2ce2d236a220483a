// Whether a shift is fair. Each count stops as soon as its answer is known.
import type { TaskRunner } from '../../jobs/task-runner';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../level/difficulty';
import type { Fairness, Shift } from '../../level/level';
import { expertTask, type RunRecord } from './bots/batch';
import { playtestSeeds, seedsInBatch } from './bots/measure';
import { commonestTrouble, TROUBLES } from './bots/trouble';
import { seedOf } from './defaults';
import { findAnyWin } from './planner/solve';
import { starvationOf, supplyText } from './supply';

function winsNeeded(runs: number, percent: number): number {
  return Math.ceil((runs * percent) / 100);
}

function causeText(level: Shift, runs: readonly RunRecord[]): string {
  const isStarved = starvationOf(level) > 0;
  const trouble = isStarved ? 'orders' : commonestTrouble(runs);
  if (!trouble) return '';
  const { cause, remedy } = TROUBLES[trouble];
  return `. The cause is ${cause}${isStarved ? ` (${supplyText(level)})` : ''}: ${remedy}`;
}

/**
 * The seeds are the first of a playtest, so the verdict agrees with the expert's win rate there. `winsOwnSeed` spares a
 * search where the caller has already found a win.
 */
export async function whyUnfair(
  level: Shift,
  { otherSeeds, plannerWinPercent, expertWinPercent }: Required<Fairness>,
  runner: TaskRunner,
  winsOwnSeed = false,
): Promise<string | undefined> {
  const seeds = playtestSeeds(DEFAULT_SEED, Math.max(DEFAULT_RUNS, otherSeeds));
  const runs: RunRecord[] = [];
  const playMore = async (end: number): Promise<void> => {
    const next = seeds.slice(runs.length, Math.min(end, runs.length + seedsInBatch(level)));
    runs.push(...(await runner.run(expertTask, { level, seeds: next })));
  };

  const expertNeeds = winsNeeded(DEFAULT_RUNS, expertWinPercent);
  for (let wins = 0; wins < expertNeeds; wins = runs.filter(({ cause }) => !cause).length) {
    if (runs.length - wins > DEFAULT_RUNS - expertNeeds)
      return `the expert wins ${wins} of ${runs.length} runs, and must win ${expertWinPercent}%${causeText(level, runs)}`;
    await playMore(DEFAULT_RUNS);
  }

  const { optimalSolution, ...unsolved } = level;
  if (!winsOwnSeed && !(await findAnyWin(unsolved, runner)))
    return `the planner finds no win on the level's own seed, ${seedOf(level)}${causeText(level, runs)}`;

  const plannerNeeds = winsNeeded(otherSeeds, plannerWinPercent);
  const unwon: number[] = [];
  for (let index = 0; index - unwon.length < plannerNeeds; index++) {
    if (index === runs.length) await playMore(otherSeeds);
    const seed = seeds[index]!;
    // The planner tries the bots' runs too, so it wins any seed that the expert has won.
    if (!runs[index]!.cause || (await findAnyWin({ ...unsolved, seed }, runner))) continue;
    if (unwon.push(seed) > otherSeeds - plannerNeeds)
      return `the planner must win ${plannerNeeds} of ${otherSeeds} other seeds, and finds no win on ${unwon.length} of the first ${index + 1}, such as seed ${unwon[0]}${causeText(level, runs)}`;
  }
  return undefined;
}
