// The puzzle solver. PARLOUR_CORPUS adds the outside levels, and --checkout measures another build in turn with this one.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { solve } from '../../core/kinds/puzzle/solve';
import { Stopped } from '../../core/jobs/task-runner';
import { scatteredPuzzle } from '../core/kinds/puzzle/puzzles';
import { CORPUS, corpusLevels } from '../corpus';
import { ROOT } from '../folders';
import { solverIn, timed } from './solvers';

const WARM_RUNS = 9;
/** The first seeds whose 16 x 16 map can be won, but not in 9 blocks. */
const DEEP_SEEDS = [1, 48, 56, 67];

const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const seconds = (ms) => `${(ms / 1000).toFixed(2)} s`;
const ratio = (ms, otherMs) => `${(otherMs / ms).toFixed(1)}x`;

/** Describes this build's outcome, and then the other checkout's if there is one. */
function beside([ours, theirs], describe) {
  return theirs
    ? `${describe(ours)}. The checkout: ${describe(theirs)} (${ratio(ours.ms, theirs.ms)} as long)`
    : describe(ours);
}

async function inTurn(solvers, work) {
  const outcomes = [];
  for (const solver of solvers) outcomes.push(await work(solver));
  return outcomes;
}

function insist(name, found, optimum) {
  if (found?.blocks !== optimum.blocks || found.cycles !== optimum.cycles)
    throw new Error(
      `${name}: found ${JSON.stringify(found)}, but the optimum is ${JSON.stringify(optimum)}.`,
    );
}

async function prove(solver, { name, level, optimum }) {
  const { result, ms } = await solver.solve(level);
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

async function smallLevels(solvers, what, entries) {
  if (entries.length === 0) return [];
  const runs = entries.map(() => []);
  for (let run = 0; run < WARM_RUNS; run++)
    for (const [index, entry] of entries.entries())
      runs[index].push(await inTurn(solvers, (solver) => prove(solver, entry)));
  const outcomes = solvers.map((_, which) => {
    const times = runs.map((all) => median(all.map((run) => run[which])));
    const ms = Math.max(...times);
    return { ms, middle: median(times), name: entries[times.indexOf(ms)].name };
  });
  return {
    work: `Solver on each of ${entries.length} ${what}, warm`,
    measured: beside(
      outcomes,
      ({ ms, middle, name }) => `median ${middle.toFixed(1)} ms, slowest ${ms.toFixed(1)} ms (${name})`,
    ),
    reach: '16 ms',
  };
}

async function hardBoards(solvers, two, baseline) {
  const entries = corpusLevels('hard-boards');
  if (entries.length === 0)
    return { work: 'Solver on the hard boards', measured: 'skipped: PARLOUR_CORPUS is not set' };
  const other = baseline && (await import(pathToFileURL(baseline).href));
  const proveInTurn = (entry) => inTurn([two, ...solvers], (solver) => prove(solver, entry));
  // On two cores, compiling has a core to itself beside one worker, and none beside two. So it is got over with first.
  for (const entry of entries) await proveInTurn(entry);
  const runs = [];
  const baselineTimes = [];
  for (const entry of entries) {
    runs.push(await proveInTurn(entry));
    if (!other) continue;
    const { result, ms } = await timed(() => other.solve(entry.level, { timeMs: Infinity }));
    insist(entry.name, result, entry.optimum);
    baselineTimes.push(ms);
  }
  const [paired, ...alone] = runs[0].map((_, which) => ({
    ms: geometricMean(runs.map((run) => run[which])),
  }));
  const base = geometricMean(baselineTimes);
  return [
    {
      work: 'Solver on the hard boards, warm, one worker, against the baseline (geometric mean)',
      measured: beside(alone, ({ ms }) =>
        other
          ? `${ratio(ms, base)}, ${seconds(ms)} against ${seconds(base)}`
          : `${seconds(ms)}, with no --baseline`,
      ),
      reach: '10x',
    },
    {
      work: 'The same on two workers against one',
      measured: `${(alone[0].ms / paired.ms).toFixed(2)}x`,
      reach: '1.6x',
    },
  ];
}

/** The most blocks for which every program has been seen or outdone. */
const blocksSettled = ({ status, win, lowerBound }) => (status === 'proven' ? win.actions : lowerBound - 1);

async function deepMaps(solvers) {
  const runs = [];
  for (const seed of DEEP_SEEDS)
    runs.push(await inTurn(solvers, (solver) => solver.solve(scatteredPuzzle(16, seed))));
  const outcomes = solvers.map((_, which) => ({
    blocks: runs.map((run) => blocksSettled(run[which].result)),
    ms: Math.max(...runs.map((run) => run[which].ms)),
  }));
  return {
    work: `Blocks settled by default on ${DEEP_SEEDS.length} maps of 16 x 16 that need over 9, whole palette, one worker`,
    measured: beside(outcomes, ({ blocks, ms }) => `${blocks.join(', ')}, in at most ${seconds(ms)}`),
    reach: '10',
  };
}

const describeSearch = ({ result: { status, win, lowerBound }, ms }) =>
  `${seconds(ms)}; ${win?.actions} blocks, ${status === 'proven' ? 'proven' : `at least ${lowerBound} needed`}`;

async function longProgram(solvers) {
  const file = CORPUS && join(CORPUS, '../cases/thirteen-blocks/Level1.json');
  if (!file || !existsSync(file)) return [];
  const level = JSON.parse(readFileSync(file, 'utf8'));
  return {
    work: 'Solver on a maze that takes 13 blocks with `for` alone, one worker',
    measured: beside(await inTurn(solvers, (solver) => solver.solve(level)), describeSearch),
    reach: 'proven',
  };
}

async function outOfReach(solvers) {
  const level = scatteredPuzzle(128, 1);
  const outcomes = await inTurn(solvers, (solver) => solver.solve(level));
  const runner = solvers[0].pool.runner();
  const search = solve(level, { runner, unlimited: true }).catch((error) => {
    if (!(error instanceof Stopped)) throw error;
  });
  await new Promise((resolve) => setTimeout(resolve, 1000));
  // The worker is free again once it answers the next level.
  const cancel = await timed(async () => {
    runner.stop();
    await search;
    await solvers[0].solve(samples().at(-1).level);
  });
  return [
    { work: 'Solver giving up on a 128 x 128 map, one worker', measured: beside(outcomes, describeSearch) },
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

export default async function measure({ baseline, checkout }) {
  const solvers = await inTurn(checkout ? [ROOT, checkout] : [ROOT], (root) => solverIn(root, 1));
  const two = await solverIn(ROOT, 2);
  try {
    await inTurn([...solvers, two], (solver) => solver.solve(scatteredPuzzle(16, 3)));
    return [
      await smallLevels(solvers, 'sample puzzles', samples()),
      await smallLevels(solvers, 'Algorithy levels', corpusLevels('algorithy')),
      await hardBoards(solvers, two, baseline),
      await deepMaps(solvers),
      await longProgram(solvers),
      await outOfReach(solvers),
    ].flat();
  } finally {
    for (const { pool } of [...solvers, two]) pool.close();
  }
}
