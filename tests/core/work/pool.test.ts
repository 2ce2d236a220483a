import { describe, expect, it } from 'vitest';
import { Stopped } from '../../../core/work/crew';
import { createPool } from '../../../core/work/pool';

const task = { name: 'echo', run: (input) => input };

/** A pool whose calls end only when the test says so. */
function heldPool(size) {
  const calls = [];
  const hands = [];
  const pool = createPool(size, () => {
    const hand = {
      ended: false,
      call: (_name, input) =>
        new Promise((resolve, reject) => calls.push({ input, finish: () => resolve(input), crash: reject })),
      terminate: () => (hand.ended = true),
    };
    hands.push(hand);
    return hand;
  });
  return { pool, calls, hands };
}

describe('a pool', () => {
  it('runs no more tasks at once than it has workers, the more urgent first', async () => {
    const { pool, calls, hands } = heldPool(1);
    const first = pool.crew().run(task, 'first');
    void pool.crew().run(task, 'later');
    void pool.crew(1).run(task, 'urgent');
    calls[0].finish();
    expect(await first).toBe('first');
    expect(calls.map(({ input }) => input)).toEqual(['first', 'urgent']);
    expect(hands).toHaveLength(1);
  });

  it('stops one crew at once, and leaves the others be', async () => {
    const { pool, calls } = heldPool(1);
    const crew = pool.crew();
    const stopped = [crew.run(task, 'running'), crew.run(task, 'waiting')];
    void pool.crew().run(task, 'other');
    crew.stop();
    for (const output of [...stopped, crew.run(task, 'late')])
      await expect(output).rejects.toBeInstanceOf(Stopped);
    calls[0].finish();
    await expect.poll(() => calls.map(({ input }) => input)).toEqual(['running', 'other']);
  });

  it('replaces a worker that crashes', async () => {
    const { pool, calls, hands } = heldPool(1);
    const [doomed, next] = [pool.crew().run(task, 1), pool.crew().run(task, 2)];
    calls[0].crash(new Error('out of memory'));
    await expect(doomed).rejects.toThrow('out of memory');
    calls[1].finish();
    expect(await next).toBe(2);
    expect(hands.map(({ ended }) => ended)).toEqual([true, false]);
  });
});
