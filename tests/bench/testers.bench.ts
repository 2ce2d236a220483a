// Five simulated testers play the banquet. It is calibrated, and three samples are tuned for them, on two of the built command's workers.
import { join } from 'node:path';
import { USUAL_FAIRNESS } from '../../core/campaign/fairness';
import { calibrate } from '../../core/difficulty/calibration/calibrate';
import { predict } from '../../core/difficulty/calibration/predict';
import { SkillRuns } from '../../core/difficulty/calibration/skill-runs';
import { mean } from '../../core/difficulty/calibration/statistics';
import { tuneForTesters } from '../../core/difficulty/calibration/tune-for-testers';
import { allowedFields, variantOf } from '../../core/difficulty/tunable-fields';
import { fairnessTest } from '../../core/difficulty/tune-limits';
import { percent } from '../../core/difficulty/wording';
import { profileAt } from '../../core/kinds/shift/bots/skill';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { threadPool } from '../../cli/thread-pool';
import { runsBy, storedRuns, trueWinRate } from '../core/difficulty/simulated-testers';
import { sample } from '../core/kinds/shift/halls';
import { ROOT } from '../folders';

const PROFILES = [0.9, 1.3, 1.6, 2.1, 2.6].map(profileAt);
const BANQUET = ['banquet 1', 'banquet 2', 'banquet 3', 'banquet 4'];

function secondsSince(start) {
  return `${((performance.now() - start) / 1000).toFixed(1)} s`;
}

async function tuningRow(name, calibration, runner) {
  const [level, start] = [sample(name), performance.now()];
  const { status, changes, testers } = await tuneForTesters(
    level,
    BUILT_IN_CATALOGUE,
    allowedFields(level, {}),
    { winPercent: 70, calibration },
    runner,
    { fairness: fairnessTest(USUAL_FAIRNESS, runner) },
  );
  const took = secondsSince(start);
  const { variant } = variantOf(level, BUILT_IN_CATALOGUE, changes);
  const truth = mean(
    PROFILES.map((profile, index) =>
      trueWinRate(variant, profile, { first: 1000 * (index + 1), count: 200 }),
    ),
  );
  return {
    work: `Tuning ${name} so that the testers win 70%`,
    measured: `${status} in ${took}: predicted ${percent(testers.before.winRate)} → ${percent(testers.after.winRate)}, truly ${percent(truth)}`,
  };
}

export default async function () {
  const shifts = BANQUET.map(sample);
  const played = shifts.slice(0, 3).map((level) => ({
    level,
    runs: PROFILES.flatMap((profile, index) =>
      runsBy(`T${index}`, storedRuns(level, profile, { first: 10 * index, count: 10 })),
    ),
  }));
  const pool = threadPool(2, join(ROOT, 'dist/cli/worker.js'));
  try {
    const [skillRuns, runner, start] = [new SkillRuns(), pool.runner(), performance.now()];
    const calibration = await calibrate(played, skillRuns, runner);
    for (const level of shifts) await predict(level, calibration, skillRuns.on(runner));
    const rows = [{ work: 'Calibrating the banquet on 150 runs, two cores', measured: secondsSince(start) }];
    for (const name of ['diner 2', 'diner 3', 'banquet 3'])
      rows.push(await tuningRow(name, calibration, runner));
    return rows;
  } finally {
    pool.close();
  }
}
