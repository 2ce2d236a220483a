import { autorun } from 'mobx';
import { afterEach, expect, test, vi } from 'vitest';
import { createPool } from '../../../core/jobs/pool';
import { JobCache } from '../../../renderer/studio/job-cache';

/** A cache whose jobs each wait for one task, until the test finishes or fails it. */
function setUp(options = {}) {
  const tasks = new Map();
  const started = [];
  const reports = new Map();
  const call = (_, key) => new Promise((resolve, reject) => tasks.set(key, { resolve, reject }));
  const cache = new JobCache(
    createPool(8, () => ({ call, terminate() {} })),
    { priority: 0, capacity: 10, ...options },
  );
  const request = (key) => ({
    key,
    work: (runner, report) => {
      started.push(key);
      reports.set(key, report);
      return runner.run({ name: 'wait' }, key);
    },
  });
  const settled =
    (act) =>
    async (...args) => {
      const result = act(...args);
      await new Promise(setImmediate);
      return result;
    };
  return {
    cache,
    request,
    started,
    report: (key, partial) => reports.get(key)(partial),
    act: settled((action) => action()),
    need: settled((key, delayMs) => cache.need(request(key), delayMs)),
    finish: settled((key, value) => tasks.get(key).resolve(value)),
    fail: settled((key, message) => tasks.get(key).reject(new Error(message))),
  };
}

afterEach(() => vi.useRealTimers());

test('requests with one key share a job, which runs until the last of them is released', async () => {
  const { cache, need, act, started } = setUp();
  const [releaseFirst, releaseSecond] = [await need('a'), await need('a')];
  const job = cache.get('a');
  await act(releaseFirst);
  expect(job.state).toBe('running');
  await act(releaseSecond);
  expect(job.state).toBe('stopped');
  expect(started).toEqual(['a']);
});

test('a finished job is remembered after its release', async () => {
  const { cache, need, act, finish, started } = setUp();
  const release = await need('a');
  await finish('a', 7);
  await act(release);
  await need('a');
  expect(cache.get('a')).toMatchObject({ state: 'finished', value: 7 });
  expect(started).toEqual(['a']);
});

test('an observer sees each report and then the result, but no report that comes late', async () => {
  const { cache, need, report, finish } = setUp();
  const seen = [];
  const stop = autorun(() => seen.push(cache.get('a')?.value));
  await need('a');
  report('a', { value: 1, progress: 0.5 });
  await finish('a', 2);
  report('a', { value: 3 });
  stop();
  expect(seen.filter(Boolean)).toEqual([1, 2]);
});

test.each([
  ['starts afresh', false, { state: 'running', value: undefined }],
  ['is kept where the cache keeps half-done jobs', true, { state: 'stopped', value: 1 }],
])('a job that is released half done %s', async (_, keepsHalfDone, expected) => {
  const { cache, need, act, report } = setUp({ keepsHalfDone });
  const release = await need('a');
  report('a', { value: 1 });
  await act(release);
  await need('a');
  expect(cache.get('a')).toMatchObject(expected);
});

test('a job that is released and needed again in one go keeps running', async () => {
  const { cache, need, started } = setUp();
  (await need('a'))();
  await need('a');
  expect(cache.get('a').state).toBe('running');
  expect(started).toEqual(['a']);
});

test('a delayed job starts only if it is still needed when the delay is over', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const { need, act, started } = setUp();
  await act(await need('a', 40));
  await need('b', 40);
  expect(started).toEqual([]);
  await act(() => vi.advanceTimersByTime(40));
  expect(started).toEqual(['b']);
});

test('a stopped job keeps what it has reported, and a restart shows that until it knows better', async () => {
  const { cache, request, need, act, report, finish } = setUp();
  await need('a');
  report('a', { value: 1 });
  await act(() => cache.get('a').stop());
  expect(cache.get('a')).toMatchObject({ state: 'stopped', value: 1 });
  await act(() => cache.restart(request('a')));
  expect(cache.get('a')).toMatchObject({ state: 'running', value: 1 });
  await finish('a', 2);
  expect(cache.get('a')).toMatchObject({ state: 'finished', value: 2 });
});

test('releasing a restarted job does not lose the earlier result', async () => {
  const { cache, request, need, act, finish } = setUp();
  const release = await need('a');
  await finish('a', 1);
  await act(() => cache.restart(request('a')));
  await act(release);
  expect(cache.get('a')).toMatchObject({ state: 'stopped', value: 1 });
});

test('a failed job says why, and is tried again when it is next needed', async () => {
  const { cache, need, act, fail } = setUp();
  const release = await need('a');
  await fail('a', 'out of memory');
  expect(cache.get('a')).toMatchObject({ state: 'failed', failure: 'out of memory' });
  await act(release);
  await need('a');
  expect(cache.get('a').state).toBe('running');
});

test('a full cache forgets the oldest job that nothing needs, and none for a restart', async () => {
  const { cache, request, need, act, finish } = setUp({ capacity: 3 });
  await need('a');
  for (const key of ['b', 'c', 'd']) {
    const release = await need(key);
    await finish(key, 1);
    await act(release);
  }
  cache.restart(request('d'));
  expect(['a', 'b', 'c', 'd'].filter((key) => cache.get(key))).toEqual(['a', 'c', 'd']);
});

test('jobs beyond `atOnce` wait in order, and one that is stopped meanwhile never starts', async () => {
  const { cache, request, act, finish, fail, started } = setUp({ atOnce: 2 });
  await act(() => cache.needAll(['a', 'b', 'c', 'd', 'e'].map(request)));
  expect(started).toEqual(['a', 'b']);
  expect(cache.get('c').state).toBe('waiting');
  cache.get('c').stop();
  await finish('b', 1);
  await fail('a', 'crash');
  expect(started).toEqual(['a', 'b', 'd', 'e']);
});

test('disposing the cache stops running and waiting jobs', async () => {
  const { cache, request, act, started } = setUp({ atOnce: 1 });
  await act(() => cache.needAll(['a', 'b'].map(request)));
  await act(() => cache.dispose());
  expect([cache.get('a').state, cache.get('b').state]).toEqual(['stopped', 'stopped']);
  expect(started).toEqual(['a']);
});
