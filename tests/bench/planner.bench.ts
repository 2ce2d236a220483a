// The shift planner, as it is built. Times are CPU time with one worker, warm, and par's is the middle of three.
// With --long, par is compared with a much longer search.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { threadPool } from '../../cli/thread-pool';
import { searchBestScore, searchPar, whyNoBestScore } from '../../core/par/search';
import { BANQUETS, DINERS, sample } from '../core/kinds/shift/halls';
import { ROOT } from '../folders';
import { cpuSeconds } from './cpu-seconds';
import { randomShifts } from './random-shifts';

const SAMPLES = [...DINERS, ...BANQUETS].map(sample);
const HALLS = 30;
/** The planner was tuned on the halls from seeds 1, 1001 and 2001, so it is judged on others. */
const FIRST_SEED = 3001;
const TIMES_AS_LONG = 20;

async function withPool(size, measure) {
  const pool = threadPool(size, join(ROOT, 'dist/cli/worker.js'));
  try {
    return await measure(pool);
  } finally {
    pool.close();
  }
}

async function samples(pool) {
  const fromNothing = (search, { optimalSolution, ...draft }) => search(draft, { runner: pool.runner() });
  for (const level of [SAMPLES[2], SAMPLES[6]]) await fromNothing(searchPar, level);
  const rows = [];
  for (const level of SAMPLES) {
    const tries = [];
    while (tries.length < 3) tries.push(await cpuSeconds(() => fromNothing(searchPar, level)));
    const { seconds, result } = tries.sort((a, b) => a.seconds - b.seconds)[1];
    const { win, lowerBound } = result;
    const gap = (100 * (win.cycles / lowerBound - 1)).toFixed(1);
    const stored = `${level.optimalIterations} and ${level.optimalActionCount}`;
    rows.push({
      work: `Par of ${level.title.en} from nothing, one core`,
      measured: `${seconds.toFixed(2)} s; ${win.cycles} cycles and ${win.actions} actions (stored: ${stored}), ${gap}% above the bound`,
      reach: '2 s',
    });
  }
  for (const level of SAMPLES.filter((each) => !whyNoBestScore(each))) {
    const { seconds, result } = await cpuSeconds(() => fromNothing(searchBestScore, level));
    const measured = `${seconds.toFixed(2)} s; ${result.tips} coins`;
    rows.push({ work: `Best score of ${level.title.en} from nothing, one core`, measured });
  }
  return rows;
}

/** A search's length is the work that its tasks report, so a busy machine does not shorten it. */
async function searchFor(pool, level, mostWork?) {
  const workers = pool.runner();
  let work = 0;
  const run = async (task, input) => {
    const output = await workers.run(task, input);
    work += output.work ?? 0;
    if (work >= mostWork) workers.stop();
    return output;
  };
  const { win } = await searchPar(level, { runner: { size: workers.size, run }, unlimited: mostWork > 0 });
  return { win, work };
}

async function againstLongSearch(pool) {
  const misses = [];
  let equals = 0;
  for (const level of randomShifts(HALLS, FIRST_SEED)) {
    const { win: par, work } = await searchFor(pool, level);
    const { win: long } = await searchFor(pool, level, TIMES_AS_LONG * work);
    const gain = (count) => (long ? 1 - long[count] / (par?.[count] ?? Infinity) : 0);
    const text = `seed ${level.seed}: ${par?.cycles}/${par?.actions} to ${long?.cycles}/${long?.actions}`;
    if (gain('cycles') === 0 ? gain('actions') > 0.02 : gain('cycles') > 0.01) misses.push(text);
    if (gain('cycles') === 0 && gain('actions') === 0) equals++;
    console.error(text);
  }
  const others = misses.length > 0 ? `; the others, in cycles/actions: ${misses.join(', ')}` : '';
  return {
    work: `Random halls where a search ${TIMES_AS_LONG} times as long gains at most 1% in cycles, or at equal cycles 2% in actions`,
    measured: `${HALLS - misses.length} of ${HALLS}, and nothing in ${equals}${others}`,
    reach: '9 in 10',
  };
}

export default async function measure({ long }) {
  const rows = await withPool(1, samples);
  return long ? [...rows, await withPool(Math.min(2, availableParallelism()), againstLongSearch)] : rows;
}
