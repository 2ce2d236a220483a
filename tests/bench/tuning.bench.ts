// Tuning of the sample shifts, on two of the built command's workers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { USUAL_FAIRNESS } from '../../core/campaign/fairness';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields, snap, variantOf, withoutStarving } from '../../core/difficulty/tunable-fields';
import { tuneLevel } from '../../core/difficulty/tune';
import { fairnessTest } from '../../core/difficulty/tune-limits';
import { starvationOf } from '../../core/kinds/shift/supply';
import { STARVING_WAYS } from '../../core/kinds/shift/tuning';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../core/level/difficulty';
import { threadPool } from '../../cli/thread-pool';
import { ROOT } from '../folders';

const TRIALS = 20;
/** Neither the search nor its own confirmation uses these. */
const SEEDS = { targets: 1001, verdict: 2002 };

const samples = ['diner', 'banquet'].flatMap((folder) =>
  readdirSync(join(ROOT, 'sample-levels', folder))
    .filter((name) => name.startsWith('Level'))
    .map((name) => JSON.parse(readFileSync(join(ROOT, 'sample-levels', folder, name), 'utf8'))),
);

async function timed(work) {
  const start = performance.now();
  return { result: await work(), seconds: (performance.now() - start) / 1000 };
}

/** The score of a random fair variant that starves nobody, so it is reachable; and at least 8 points from the level's own. */
async function reachableTarget(level, knobs, score, trial, measure, fairness) {
  const pressing = knobs.map((field) => withoutStarving(field, STARVING_WAYS[field.name]));
  const turn = fc.record({ field: fc.constantFrom(...pressing), share: fc.integer({ min: 0, max: 100 }) });
  const turns = fc.uniqueArray(turn, { minLength: 1, maxLength: 3, selector: ({ field }) => field.name });
  for (const turned of fc.sample(fc.noBias(turns), { seed: trial, numRuns: 200 })) {
    const { variant } = variantOf(
      level,
      BUILT_IN_CATALOGUE,
      turned.map(({ field, share }) => ({
        field,
        to: snap(field, field.min + ((field.max - field.min) * share) / 100),
      })),
    );
    if (!variant || starvationOf(variant) > starvationOf(level)) continue;
    if (Math.abs((await measure(variant, 20, SEEDS.targets)).score - score) < 8) continue;
    const target = Math.round((await measure(variant, DEFAULT_RUNS, SEEDS.targets)).score);
    if (Math.abs(target - score) >= 8 && !(await fairness.whyUnfair(variant))) return target;
  }
  throw new Error(`No variant of ${level.title.en} is 8 points from it.`);
}

export default async function () {
  const pool = threadPool(2, join(ROOT, 'dist/cli/worker.js'));
  const measure = measureOn(pool.runner());
  const fairness = fairnessTest(USUAL_FAIRNESS, pool.runner());
  try {
    const scores = [];
    for (const level of samples) scores.push((await measure(level, DEFAULT_RUNS, DEFAULT_SEED)).score);
    const trials = [];
    for (let trial = 0; trial < TRIALS; trial++) {
      const index = trial % samples.length;
      const level = samples[index];
      const knobs = allowedFields(level, {});
      const target = await reachableTarget(level, knobs, scores[index], trial, measure, fairness);
      const { result, seconds } = await timed(() =>
        tuneLevel(level, BUILT_IN_CATALOGUE, knobs, target, measure, { fairness }),
      );
      const { score } = await measure(
        variantOf(level, BUILT_IN_CATALOGUE, result.changes).variant,
        2000,
        SEEDS.verdict,
      );
      trials.push({ seconds, miss: Math.abs(score - target), fields: result.changes.length });
    }
    const sorted = (key) => trials.map((trial) => trial[key]).sort((a, b) => a - b);
    const spread = (key, unit) =>
      `median ${+sorted(key)[TRIALS / 2].toFixed(1)}${unit}, most ${+sorted(key).at(-1).toFixed(1)}${unit}`;
    return [
      {
        work: 'Tuning one sample shift to a target, two cores',
        measured: spread('seconds', ' s'),
        reach: '60 s',
      },
      {
        work: 'Tunings within 5 points of a reachable score, on 2,000 fresh runs a bot',
        measured: `${trials.filter(({ miss }) => miss <= 5).length} of ${TRIALS}; miss: ${spread('miss', '')}; fields changed: ${spread('fields', '')}`,
        reach: '9 in 10',
      },
    ];
  } finally {
    pool.close();
  }
}
