import { type BotName, byBot, type StarFigures } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import type { Run } from '../engine/run';
import { emptyHeat, heatMaps, type Heatmaps } from '../heat';
import { cachedRoutes } from '../routes';
import { starFigure } from '../stars';
import { playBot } from './bot-run';
import { type RunScore, scoreOf } from './score';
import { type Trouble, troubleOf } from './trouble';

export interface RunRecord {
  /** Why the run was lost. */
  cause: string | undefined;
  trouble: Trouble | undefined;
  /** Of a run that was won. */
  starFigures: StarFigures | undefined;
  goalAt: number;
  served: number;
  lost: number;
  coins: number;
  caught: number;
  score: RunScore;
}

type Batch = Record<BotName, { runs: RunRecord[]; heat?: Heatmaps }>;

export function causeOf({ outcome, firedFor }: Run): string | undefined {
  if (outcome === 'won') return undefined;
  return outcome === 'fired' ? `fired for ${firedFor}` : outcome?.replaceAll('-', ' ');
}

export function byStarMeasure<Figure>(of: (measure: keyof StarFigures) => Figure): StarFigures<Figure> {
  return { tips: of('tips'), guests: of('guests'), 'seconds-left': of('seconds-left') };
}

export function starFiguresOf(run: Run): StarFigures | undefined {
  return run.outcome === 'won' ? byStarMeasure((measure) => starFigure(run, measure)) : undefined;
}

function recordOf(run: Run): RunRecord {
  const { goalAt, served, lost, coins, caught } = run;
  const [cause, trouble, starFigures] = [causeOf(run), troubleOf(run), starFiguresOf(run)];
  return { cause, trouble, starFigures, goalAt, served, lost, coins, caught, score: scoreOf(run) };
}

/** The expert plays each seed. */
export const expertTask: Task<{ level: Shift; seeds: number[] }, RunRecord[]> = {
  name: 'shift-expert',
  run: ({ level, seeds }) => {
    const routes = cachedRoutes(level);
    return seeds.map((seed) => recordOf(playBot(routes, 'expert', seed, {})));
  },
};

/** Each bot plays each seed. */
export const batchTask: Task<{ level: Shift; seeds: number[]; skipsHeat?: boolean }, Batch> = {
  name: 'shift-playtest',
  run: ({ level, seeds, skipsHeat }) => {
    const routes = cachedRoutes(level);
    return byBot((name) => {
      const heat = skipsHeat ? undefined : emptyHeat(routes.hall);
      const runs = seeds.map((seed) => recordOf(playBot(routes, name, seed, { heat })));
      return { runs, heat: heat && heatMaps(routes.hall, heat) };
    });
  },
};
