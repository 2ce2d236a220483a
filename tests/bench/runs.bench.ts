// `parlour runs` as a user runs it, start-up included, on 10,000 runs that the bots played.
import { botInputs } from '../../core/kinds/shift/bots/bot-run';
import { encodeInputs } from '../../core/kinds/shift/inputs';
import { BOT_NAMES } from '../../core/level/difficulty';
import { runsText } from '../../core/runs/runs-text';
import { sample } from '../core/formats/campaigns';
import { makeFolder } from '../folders';
import { measureCommand } from './command';

const [TESTERS, RUNS_EACH] = [50, 200];
/** Each run is replayed by itself, whether or not another has its solution. So a few hundred solutions serve for all. */
const SOLUTIONS = 360;

function measureSet(name) {
  const { files, levels } = sample(name);
  const played = Array.from({ length: SOLUTIONS }, (_, seed) => {
    const level = levels[seed % levels.length];
    if (name === 'puzzles') return { level: level.id, solution: level.optimalSolution };
    const bot = BOT_NAMES[Math.floor(seed / levels.length) % BOT_NAMES.length];
    return { level: level.id, seed, solution: encodeInputs(botInputs(level, bot, seed)) };
  });
  const disk = makeFolder({ files });
  try {
    for (let tester = 0; tester < TESTERS; tester++) {
      const runs = Array.from({ length: RUNS_EACH }, (_, run) => ({
        id: `${run}`,
        ...played[(tester * RUNS_EACH + run) % SOLUTIONS],
      }));
      disk.write(
        `playtests/${tester}.runs.json`,
        runsText({ kind: 'runs', formatVersion: 1, tester: `${tester}`, runs }),
      );
    }
    const times = [1, 2, 3].map(() => measureCommand(disk, 'runs', '.', '--json'));
    const counted = JSON.parse(times[0].out).reduce((sum, { runs }) => sum + runs, 0);
    if (counted !== TESTERS * RUNS_EACH) throw new Error(`Only ${counted} runs were counted.`);
    const { seconds, megabytes } = times.sort((a, b) => a.seconds - b.seconds)[1];
    const measured = `${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB`;
    return { work: `Reading and replaying 10,000 runs of the sample ${name}`, measured, reach: '5 s' };
  } finally {
    disk.dispose();
  }
}

export default function measure() {
  return ['puzzles', 'diner', 'banquet'].map(measureSet);
}
