// How the peak memory of the built command, with two workers, grows with a shift's area, objects and runs.
import { makeFolder } from '../folders';
import { measureCommand } from './command';
import { HARD, largeHall } from './large-hall';

/** The larger of a search's and a playtest's. */
function peak(level, runs) {
  const disk = makeFolder({ files: { 'Level1.json': level } });
  try {
    const commands = [['solve'], ['playtest', '--runs', String(runs)]];
    return Math.max(...commands.map((args) => measureCommand(disk, ...args, '.', '--jobs', '2').megabytes));
  } finally {
    disk.dispose();
  }
}

export default function measure() {
  return Object.entries({
    'area (to 128 x 128)': [peak(largeHall(40, 100), 20), peak(largeHall(128, 100), 20)],
    'objects (to 1,000)': [peak(largeHall(127, 100), 20), peak(largeHall(127, 1000), 20)],
    'runs (to 2,000)': [peak(HARD, 200), peak(HARD, 2000)],
  }).map(([what, [less, more]]) => ({
    work: `Peak memory of par and a playtest, with ten times the ${what}`,
    measured: `${(more / less).toFixed(1)}x (${less.toFixed(0)} MB to ${more.toFixed(0)} MB)`,
    reach: '12x, 512 MB',
  }));
}
