// The puzzle solver, in the built workers that the command line uses. PARLOUR_CORPUS adds the outside levels.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { solve } from '../../core/kinds/puzzle/solve';
import { Stopped } from '../../core/jobs/task-runner';
import { threadPool } from '../../cli/thread-pool';
import { scatteredPuzzle } from '../core/kinds/puzzle/puzzles';
import { corpusLevels } from '../corpus';
import { ROOT } from '../folders';

const WORKER = join(ROOT, 'dist/cli/worker.js');
const WARM_RUNS = 5;

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

/** Without the stored solution, which would give the search a head start. */
function solveOn(pool, level) {
  return timed(() => solve({ ...level, optimalSolution: undefined }, { runner: pool.runner() }));
}

function insist(name, found, optimum) {
  if (found?.blocks !== optimum.blocks || found.cycles !== optimum.cycles)
    throw new Error(
      `${name}: found ${JSON.stringify(found)}, but the optimum is ${JSON.stringify(optimum)}.`,
    );
}

async function proveOn(pool, { name, level, optimum }) {
  const { result, ms } = await solveOn(pool, level);
  insist(
    name,
    result.status === 'proven' && { blocks: result.win.actions, cycles: result.win.cycles },
    optimum,
  );
  return ms;
}

function samples() {
  const folder = join(ROOT, 'sample-levels/puzzles');
  return readdirSync(folder)
    .filter((name) => name.startsWith('Level'))
    .map((name) => {
      const level = JSON.parse(readFileSync(join(folder, name), 'utf8'));
      return { name, level, optimum: { blocks: level.optimalActionCount, cycles: level.optimalIterations } };
    });
}

async function smallLevels(pool, what, entries) {
  if (entries.length === 0) return [];
  const runs = entries.map(() => []);
  for (let run = 0; run < WARM_RUNS; run++)
    for (const [index, entry] of entries.entries()) runs[index].push(await proveOn(pool, entry));
  const middle = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  const times = runs.map(middle);
  const worst = Math.max(...times);
  return {
    work: `Solver on each of ${entries.length} ${what}, warm`,
    measured: `median ${middle(times).toFixed(1)} ms, slowest ${worst.toFixed(1)} ms (${entries[times.indexOf(worst)].name})`,
    reach: '100 ms',
  };
}

async function hardBoards(one, two, baseline) {
  const entries = corpusLevels('hard-boards');
  if (entries.length === 0)
    return { work: 'Solver on the hard boards', measured: 'skipped: PARLOUR_CORPUS is not set' };
  const other = baseline && (await import(pathToFileURL(baseline).href));
  const times = { one: [], two: [], other: [] };
  for (const entry of entries) {
    times.one.push(await proveOn(one, entry));
    times.two.push(await proveOn(two, entry));
    if (!other) continue;
    const { result, ms } = await timed(() => other.solve(entry.level, { timeMs: Infinity }));
    insist(entry.name, result, entry.optimum);
    times.other.push(ms);
  }
  const [alone, paired, base] = Object.values(times).map(geometricMean);
  return [
    {
      work: 'Solver on the hard boards, one worker, against the baseline (geometric mean)',
      measured: other
        ? `${(base / alone).toFixed(1)}x (${seconds(alone)} against ${seconds(base)})`
        : `${seconds(alone)}; no --baseline was given`,
      reach: '3x',
    },
    {
      work: 'The same on two workers against one',
      measured: `${(alone / paired).toFixed(2)}x`,
      reach: '1.6x',
    },
  ];
}

async function outOfReach(pool) {
  const level = scatteredPuzzle(128, 1);
  const { result, ms } = await solveOn(pool, level);
  const runner = pool.runner();
  const search = solve(level, { runner, unlimited: true }).catch((error) => {
    if (!(error instanceof Stopped)) throw error;
  });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  // The worker is free again once it answers the next level.
  const cancel = await timed(async () => {
    runner.stop();
    await search;
    await solveOn(pool, samples().at(-1).level);
  });
  return [
    {
      work: 'Solver giving up on a 128 x 128 map, one worker',
      measured: `${seconds(ms)}; ${result.win?.actions} blocks found, at least ${result.lowerBound} needed`,
    },
    {
      work: 'Cancelling that search and solving a sample',
      measured: `${cancel.ms.toFixed(0)} ms`,
      reach: '100 ms',
    },
    {
      work: 'Peak memory of all the above',
      measured: `${process.resourceUsage().maxRSS >> 10} MB`,
      reach: '512 MB',
    },
  ];
}

export default async function measure({ baseline }) {
  const [one, two] = [threadPool(1, WORKER), threadPool(2, WORKER)];
  try {
    for (const pool of [one, two]) await solveOn(pool, scatteredPuzzle(16, 3));
    return [
      await smallLevels(one, 'sample puzzles', samples()),
      await smallLevels(one, 'Algorithy levels', corpusLevels('algorithy')),
      await hardBoards(one, two, baseline),
      await outOfReach(one),
    ].flat();
  } finally {
    one.close();
    two.close();
  }
}
