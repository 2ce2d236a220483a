import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createPool } from '../../../core/jobs/pool';
import { ParSearches } from '../../../renderer/studio/par-searches';
import { lane } from '../../small-levels';

const TASK_MS = 120;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A search of five tasks, which has been left to run for 700 ms after an edit. */
async function longSearch() {
  const call = vi.fn(() => new Promise((done) => setTimeout(done, TASK_MS)));
  const pool = createPool(1, () => ({ call, terminate() {} }));
  const searches = new ParSearches(pool, async (_, { runner }) => {
    for (let task = 0; task < 5; task++) await runner.run({ name: 'part' }, task);
    return { status: 'not-found' };
  });
  const level = lane();
  searches.searchInBackground(level);
  await vi.advanceTimersByTimeAsync(700);
  return { call, searches, level };
}

test('a long search rests after its first tasks, and goes on once the designer has paused', async () => {
  const { call, searches, level } = await longSearch();
  expect(call).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(100 + 3 * TASK_MS);
  expect(searches.of(level).state).toBe('finished');
});

test('Save ends the rest', async () => {
  const { call, searches, level } = await longSearch();
  searches.complete(level);
  await vi.advanceTimersByTimeAsync(0);
  expect(call).toHaveBeenCalledTimes(3);
});

test('Save ends the rest also after an edit that needs no new search', async () => {
  const { call, searches, level } = await longSearch();
  const retitled = { ...level, title: { en: 'Another title' } };
  searches.searchInBackground(retitled);
  searches.complete(retitled);
  await vi.advanceTimersByTimeAsync(0);
  expect(call).toHaveBeenCalledTimes(3);
});

test('a search that is held back starts no task until it is released, or Save waits for it', async () => {
  for (const ending of ['release', 'save']) {
    const { call, searches, level } = await longSearch();
    const release = searches.holdBack();
    await vi.advanceTimersByTimeAsync(5000);
    expect(call).toHaveBeenCalledTimes(2);
    if (ending === 'release') release();
    else searches.complete(level);
    await vi.advanceTimersByTimeAsync(3 * TASK_MS);
    expect(searches.of(level).state).toBe('finished');
  }
});
