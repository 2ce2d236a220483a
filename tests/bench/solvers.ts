// The puzzle solver of a built checkout, on the workers that its command line uses.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

export async function timed(work) {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

export async function solverIn(root, workers) {
  const load = (path) => import(pathToFileURL(join(root, path)).href);
  // The first release has the same search under other names.
  const isFirstRelease = existsSync(join(root, 'core/puzzle'));
  const { solve } = await load(isFirstRelease ? 'core/puzzle/solve.ts' : 'core/kinds/puzzle/solve.ts');
  const { nodePool, threadPool = nodePool } = await load(
    isFirstRelease ? 'workspace/node-pool.ts' : 'cli/thread-pool.ts',
  );
  const pool = threadPool(workers, join(root, 'dist/cli/worker.js'));
  const search = () => (isFirstRelease ? { crew: pool.crew() } : { runner: pool.runner() });
  return {
    pool,
    /** Without the stored solution, which would give the search a head start. */
    solve: (level) => timed(() => solve({ ...level, optimalSolution: undefined }, search())),
  };
}
