import { builtInType } from '../../../level/catalogue';
import {
  BOT_NAMES,
  type BotName,
  type BotRating,
  byBot,
  type Difficulty,
  type DifficultyPart,
  type HeatName,
  type Playtest,
  type Rating,
  type Sampling,
} from '../../../level/difficulty';
import { t95, wilsonInterval, Z_95 } from '../../../level/intervals';
import type { Shift } from '../../../level/level';
import { resolveRules } from '../defaults';
import { draw, STREAM } from '../engine/random';
import { CYCLES_PER_SECOND, NEVER } from '../engine/time';
import { starvationOf } from '../supply';
import { byHeat } from '../heat';
import { batchTask, byStarMeasure, type RunRecord } from './batch';
import { MOST_POINTS, POINT, type RunScore } from './score';
import { spreadOf } from './spread';
import { commonestTrouble, type Trouble, TROUBLES } from './trouble';

/** A batch plays about this many seconds of an empty hall for each bot, which keeps it to a few hundredths of a second. */
const BATCH_SECONDS = 3000;
/** From this share of lost runs on, what they are lost to is the cause of every part of the score. */
const MANY_LOSSES = 0.1;

function mean<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + valueOf(item), 0) / Math.max(1, items.length);
}

function pointsOf({ score }: RunRecord): number {
  return (score.losses + score.pace + score.closeCalls) / POINT;
}

function reportOf(runs: readonly RunRecord[], seeds: readonly number[]): BotRating {
  const failures = new Map<string, number[]>();
  for (const [index, { cause }] of runs.entries()) {
    if (cause === undefined) continue;
    if (!failures.has(cause)) failures.set(cause, []);
    failures.get(cause)!.push(seeds[index]!);
  }
  const won = runs.flatMap(({ starFigures }) => starFigures ?? []);
  const wins = won.length;
  const met = runs.filter(({ goalAt }) => goalAt !== NEVER);
  return {
    runs: runs.length,
    winRate: wins / runs.length,
    interval: wilsonInterval(wins, runs.length),
    score: mean(runs, pointsOf),
    secondsToGoal: met.length > 0 ? mean(met, ({ goalAt }) => goalAt) / CYCLES_PER_SECOND : null,
    guestsLost: mean(runs, ({ lost }) => lost),
    tips: mean(runs, ({ coins }) => coins),
    spread: {
      tips: spreadOf(runs.map(({ coins }) => coins)),
      served: spreadOf(runs.map(({ served }) => served)),
    },
    spreadOfWins:
      wins > 0 ? byStarMeasure((measure) => spreadOf(won.map((figures) => figures[measure]))) : undefined,
    failures: [...failures]
      .map(([cause, failed]) => ({ cause, seeds: failed }))
      .sort((a, b) => b.seeds.length - a.seeds.length),
  };
}

function troublesOf(level: Shift, runs: readonly RunRecord[]): Record<keyof RunScore, Trouble> {
  const slowness = starvationOf(level) > 0 ? 'orders' : 'time';
  const commonest = commonestTrouble(runs) ?? 'time';
  const losses = commonest === 'time' ? slowness : commonest;
  if (mean(runs, ({ cause }) => (cause ? 1 : 0)) >= MANY_LOSSES)
    return { losses, pace: losses, closeCalls: losses };
  const isBossWorse = mean(runs, ({ caught, lost }) => caught - lost) >= 0.5;
  return { losses, pace: slowness, closeCalls: isBossWorse ? 'boss' : 'patience' };
}

function partsOf(level: Shift, runs: readonly RunRecord[]): DifficultyPart[] {
  const percent = (share: number): string => `${Math.round(100 * share)}%`;
  const troubles = troublesOf(level, runs);
  const part = (key: keyof RunScore, name: string, detail: string): DifficultyPart => ({
    name,
    points: mean(runs, ({ score }) => score[key]) / POINT,
    most: MOST_POINTS[key],
    detail,
    cause: TROUBLES[troubles[key]].cause,
  });
  const { timeLimitSeconds, boss } = resolveRules(level);
  const met = runs.filter(({ goalAt }) => goalAt !== NEVER);
  const taken = mean(met, ({ goalAt }) => goalAt) / CYCLES_PER_SECOND / timeLimitSeconds;
  const pace = `${percent(met.length / runs.length)} of runs meet the goal, in ${percent(taken)} of the time on average`;
  const noPace = 'no run meets the goal; the fewer guests served, the more points';
  const catches = boss ? `, and is caught ${mean(runs, ({ caught }) => caught).toFixed(1)} times` : '';
  const losses = mean(runs, ({ cause }) => (cause ? 1 : 0));
  const guestsLost = mean(runs, ({ lost }) => lost).toFixed(1);
  return [
    part('losses', 'Losses', `the bots lose ${percent(losses)} of their runs`),
    part('pace', 'Pace', met.length > 0 ? pace : noPace),
    part(
      'closeCalls',
      'Close calls',
      `a run loses ${guestsLost} guests on average${catches}; long waits count too`,
    ),
  ];
}

export function playtestSeeds(seed: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => draw(seed, STREAM.playtest, index, 1 << 30));
}

export function seedsInBatch(level: Shift): number {
  const people = (level.objects ?? []).filter(({ type }) => builtInType(type).layer === 'person').length;
  return Math.ceil(BATCH_SECONDS / resolveRules(level).timeLimitSeconds / (1 + people / 8));
}

type Steps = Omit<Playtest, 'seed'>;

export class ShiftSampling implements Sampling {
  /** By the index of the seed. A stopped call can leave gaps. */
  private readonly records = byBot((): RunRecord[] => []);

  /** Each run is added to `heat`, if that is given. */
  constructor(
    private readonly level: Shift,
    private readonly seed: number,
    private readonly heat?: Record<BotName, Record<HeatName, number[]>>,
  ) {}

  async rating(steps: Steps): Promise<Required<Omit<Rating, 'solution'>>> {
    return this.ratingOn(await this.play(steps), Z_95);
  }

  async roughRating(steps: Steps): Promise<Rating> {
    return this.ratingOn(await this.play(steps), t95(steps.runs));
  }

  /** Resolves with the seeds, once each has been played. */
  private async play({ runner, runs, onProgress }: Steps): Promise<number[]> {
    const { level, records, heat } = this;
    const seeds = playtestSeeds(this.seed, Math.max(1, runs));
    const size = seedsInBatch(level);
    const unplayed = [...seeds.keys()].filter((index) => !records.expert[index]);
    let done = seeds.length - unplayed.length;
    // Each record has its own slot and heat is whole numbers, so the order in which batches come back does not matter.
    const takeBatches = async (): Promise<void> => {
      while (unplayed.length > 0) {
        const slots = unplayed.splice(0, size);
        const input = { level, seeds: slots.map((slot) => seeds[slot]!), skipsHeat: !heat };
        const batch = await runner.run(batchTask, input);
        for (const name of BOT_NAMES) {
          for (const [index, record] of batch[name].runs.entries()) records[name][slots[index]!] = record;
          for (const [key, totals] of Object.entries(batch[name].heat ?? {})) {
            const sums = heat![name][key as HeatName];
            for (let cell = 0; cell < totals.length; cell++) sums[cell]! += totals[cell]!;
          }
        }
        done += slots.length;
        onProgress?.(done / seeds.length);
      }
    };
    await Promise.all(Array.from({ length: runner.size + 1 }, takeBatches));
    return seeds;
  }

  /** The interval reaches `errors` standard errors either way. */
  private ratingOn(seeds: readonly number[], errors: number): Required<Omit<Rating, 'solution'>> {
    const records = byBot((name) => this.records[name].slice(0, seeds.length));
    const parts = partsOf(
      this.level,
      BOT_NAMES.flatMap((name) => records[name]),
    );
    const score = parts.reduce((sum, { points }) => sum + points, 0);
    // The bots share their seeds, so the independent samples are the seeds and not the runs.
    const bySeed = seeds.map((_, index) => mean(BOT_NAMES, (name) => pointsOf(records[name][index]!)));
    const variance = mean(bySeed, (points) => (points - score) * (points - score));
    const margin = seeds.length > 1 ? errors * Math.sqrt(variance / (seeds.length - 1)) : 100;
    return {
      score,
      interval: [Math.max(0, score - margin), Math.min(100, score + margin)],
      parts,
      bots: byBot((name) => reportOf(records[name], seeds)),
      scoreBySeed: bySeed.map((points) => Math.round(100 * points) / 100),
    };
  }
}

export async function measureShift(level: Shift, playtest: Playtest): Promise<Difficulty> {
  const heat = byBot(() => byHeat(() => Array<number>(level.width * level.height).fill(0)));
  const rating = await new ShiftSampling(level, playtest.seed, heat).rating(playtest);
  return { ...rating, bots: byBot((name) => ({ ...rating.bots[name], heat: heat[name] })) };
}
