import { describe, expect, it } from 'vitest';
import { Stopped } from '../../../core/jobs/task-runner';
import { createPool } from '../../../core/jobs/pool';

const task = { name: 'echo', run: (input) => input };

/** A pool whose calls end only when the test says so. */
function heldPool(size) {
  const calls = [];
  const workers = [];
  const pool = createPool(size, () => {
    const worker = {
      ended: false,
      call: (_name, input) =>
        new Promise((resolve, reject) => calls.push({ input, finish: () => resolve(input), crash: reject })),
      terminate: () => (worker.ended = true),
    };
    workers.push(worker);
    return worker;
  });
  return { pool, calls, workers };
}

describe('a pool', () => {
  it('runs no more tasks at once than it has workers, the more urgent first', async () => {
    const { pool, calls, workers } = heldPool(1);
    const first = pool.runner().run(task, 'first');
    void pool.runner().run(task, 'later');
    void pool.runner(1).run(task, 'urgent');
    calls[0].finish();
    expect(await first).toBe('first');
    expect(calls.map(({ input }) => input)).toEqual(['first', 'urgent']);
    expect(workers).toHaveLength(1);
  });

  it('stops one runner at once, and leaves the others be', async () => {
    const { pool, calls } = heldPool(1);
    const runner = pool.runner();
    const stopped = [runner.run(task, 'running'), runner.run(task, 'waiting')];
    void pool.runner().run(task, 'other');
    runner.stop();
    for (const output of [...stopped, runner.run(task, 'late')])
      await expect(output).rejects.toBeInstanceOf(Stopped);
    calls[0].finish();
    await expect.poll(() => calls.map(({ input }) => input)).toEqual(['running', 'other']);
  });

  it('replaces a worker that crashes', async () => {
    const { pool, calls, workers } = heldPool(1);
    const [doomed, next] = [pool.runner().run(task, 1), pool.runner().run(task, 2)];
    calls[0].crash(new Error('out of memory'));
    await expect(doomed).rejects.toThrow('out of memory');
    calls[1].finish();
    expect(await next).toBe(2);
    expect(workers.map(({ ended }) => ended)).toEqual([true, false]);
  });
});
