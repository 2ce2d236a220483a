import { type BotName, byBot, type HeatName } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import type { Heat } from '../engine/log';
import { cachedRoutes } from '../routes';
import { playBot } from './bot-run';
import { type RunScore, scoreOf } from './score';

export interface RunRecord {
  /** Why the run was lost. */
  cause: string | undefined;
  goalAt: number;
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

/** Each bot plays each seed. */
export const batchTask: Task<{ level: Shift; seeds: number[] }, Batch> = {
  name: 'shift-playtest',
  run: ({ level, seeds }) => {
    const routes = cachedRoutes(level);
    const { size } = routes.hall.floor;
    return byBot((name) => {
      const heat = { ...byHeat(() => new Int32Array(size)), gaze: new Int32Array(4 * size) };
      const runs = seeds.map((seed) => {
        const run = playBot(routes, name, seed, { heat });
        const { goalAt, lost, coins, caught } = run;
        return { cause: causeOf(run), goalAt, lost, coins, caught, score: scoreOf(run) };
      });
      return { runs, heat: heatMaps(routes.hall, heat) };
    });
  },
};
