// Where things happened, summed over many runs.
import type { HeatName } from '../../level/difficulty';
import type { Hall } from './engine/hall';
import type { Heat } from './engine/log';

export type Heatmaps = Record<HeatName, Int32Array>;

export function byHeat<Value>(make: (name: HeatName) => Value): Record<HeatName, Value> {
  const names: HeatName[] = ['walked', 'blocked', 'caught', 'lost', 'watched'];
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<HeatName, Value>;
}

export function emptyHeat({ floor: { size } }: Hall): Heat & Heatmaps {
  return { ...byHeat(() => new Int32Array(size)), gaze: new Int32Array(4 * size) };
}

/** The heatmaps as a report holds them: row by row without the floor's border, and with `gaze` turned into `watched`. */
export function heatMaps({ floor, vision, level }: Hall, heat: Heat & Heatmaps): Heatmaps {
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
