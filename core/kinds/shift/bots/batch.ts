import { type BotName, byBot, type HeatName, type StarFigures } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import type { Heat } from '../engine/log';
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

type Heatmaps = Record<HeatName, Int32Array>;
type Batch = Record<BotName, { runs: RunRecord[]; heat: Heatmaps }>;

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

export function byHeat<Value>(make: (name: HeatName) => Value): Record<HeatName, Value> {
  const names: HeatName[] = ['walked', 'blocked', 'caught', 'lost', 'watched'];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<HeatName, Value>;
}

/** The heatmaps as a report holds them: row by row without the floor's border, and with `gaze` turned into `watched`. */
function heatMaps({ floor, vision, level }: Hall, heat: Heat & Heatmaps): Heatmaps {
  for (let pose = 0; vision && pose < heat.gaze.length; pose++) {
    const cycles = heat.gaze[pose]!;
    if (cycles > 0) for (const cell of vision.cone(pose >> 2, pose & 3)) heat.watched[cell]! += cycles;
  }
  return byHeat((name) => {
    const rows = new Int32Array(level.width * level.height);
    for (let y = 0; y < level.height; y++) {
      const first = floor.cellOf({ x: 0, y });
      rows.set(heat[name].subarray(first, first + level.width), y * level.width);
    }
    return rows;
  });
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
export const batchTask: Task<{ level: Shift; seeds: number[] }, Batch> = {
  name: 'shift-playtest',
  run: ({ level, seeds }) => {
    const routes = cachedRoutes(level);
    const { size } = routes.hall.floor;
    return byBot((name) => {
      const heat = { ...byHeat(() => new Int32Array(size)), gaze: new Int32Array(4 * size) };
      const runs = seeds.map((seed) => recordOf(playBot(routes, name, seed, { heat })));
      return { runs, heat: heatMaps(routes.hall, heat) };
    });
  },
};
