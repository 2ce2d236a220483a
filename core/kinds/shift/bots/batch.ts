import { type BotName, byBot, type HeatName } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import { Heat } from '../engine/log';
import { routedHallOf } from '../routed-hall';
import { playBot } from './bot-run';
import { type RunScore, scoreOf } from './score';

export interface RunRecord {
  /** Why it was lost. */
  cause: string | undefined;
  goalAt: number;
  lost: number;
  coins: number;
  caught: number;
  score: RunScore;
}

type Batch = Record<BotName, { runs: RunRecord[]; heat: Record<HeatName, Int32Array> }>;

export function causeOf({ outcome, firedFor }: Run): string | undefined {
  if (outcome === 'won') return undefined;
  return outcome === 'fired'
    ? `fired for ${firedFor}`
    : outcome === 'out-of-time'
      ? 'out of time'
      : 'out of hearts';
}

/** Row by row, without the floor's border. */
function heatMaps({ floor, vision, level }: Hall, heat: Heat): Record<HeatName, Int32Array> {
  const watched = new Int32Array(floor.size);
  for (let pose = 0; vision && pose < heat.gaze.length; pose++) {
    const cycles = heat.gaze[pose]!;
    if (cycles > 0) for (const cell of vision.cone(pose >> 2, pose & 3)) watched[cell]! += cycles;
  }
  const trimmed = (totals: Int32Array): Int32Array => {
    const rows = new Int32Array(level.width * level.height);
    for (let y = 0; y < level.height; y++) {
      const first = floor.cellOf({ x: 0, y });
      rows.set(totals.subarray(first, first + level.width), y * level.width);
    }
    return rows;
  };
  const { walked, blocked, caught, lost } = heat;
  return {
    walked: trimmed(walked),
    blocked: trimmed(blocked),
    caught: trimmed(caught),
    lost: trimmed(lost),
    watched: trimmed(watched),
  };
}

/** Each bot plays each seed. */
export const batchTask: Task<{ level: Shift; seeds: number[] }, Batch> = {
  name: 'shift-playtest',
  run: ({ level, seeds }) => {
    const routed = routedHallOf(level);
    const play = (name: BotName): Batch[BotName] => {
      const heat = new Heat(routed.hall.floor.size);
      const runs = seeds.map((seed) => {
        const run = playBot(routed, name, seed, { heat });
        const { goalAt, lost, coins, caught } = run;
        return { cause: causeOf(run), goalAt, lost, coins, caught, score: scoreOf(run) };
      });
      return { runs, heat: heatMaps(routed.hall, heat) };
    };
    return byBot(play);
  },
};
