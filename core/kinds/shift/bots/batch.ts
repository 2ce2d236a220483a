import { type BotName, byBot, type HeatName } from '../../../level/difficulty';
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import { Heat } from '../engine/story';
import { venueOf } from '../venue';
import { playBot } from './bot-run';
import { type Strain, strainOf } from './strain';

export interface RunRecord {
  /** Why it was lost. */
  cause: string | undefined;
  goalAt: number;
  lost: number;
  coins: number;
  caught: number;
  strain: Strain;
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
    const venue = venueOf(level);
    const play = (name: BotName): Batch[BotName] => {
      const heat = new Heat(venue.hall.floor.size);
      const runs = seeds.map((seed) => {
        const run = playBot(venue, name, seed, { heat });
        const { goalAt, lost, coins, caught } = run;
        return { cause: causeOf(run), goalAt, lost, coins, caught, strain: strainOf(run) };
      });
      return { runs, heat: heatMaps(venue.hall, heat) };
    };
    return byBot(play);
  },
};
