import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { threadPool } from '../../cli/thread-pool';
import { ROOT } from '../folders';
import { onDisk } from '../workspace/opened';

function runnerOf(workerFile) {
  const pool = threadPool(1, workerFile);
  onTestFinished(pool.close);
  return (name, input?) => pool.runner().run({ name, run: () => {} }, input);
}

test('a worker that crashes fails its own task only', async () => {
  const worker = `import { parentPort } from 'node:worker_threads';
    parentPort.on('message', ({ name, input }) => {
      if (name === 'throw') throw new Error('out of order');
      if (name === 'exit') process.exit(3);
      parentPort.postMessage({ value: input * 2 });
    });`;
  const run = runnerOf(join(onDisk({ files: { 'worker.mjs': worker } }).folder, 'worker.mjs'));
  await expect(run('throw')).rejects.toThrow('A worker has crashed: out of order.');
  await expect(run('exit')).rejects.toThrow('code 3');
  expect(await Promise.all([run('double', 2), run('double', 5)])).toEqual([4, 10]);
});

test("the built worker passes on a task's error", async () => {
  await expect(runnerOf(join(ROOT, 'dist/cli/worker.js'))('juggle')).rejects.toThrow('no task named juggle');
});
