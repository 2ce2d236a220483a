import { describe, expect, it } from 'vitest';
import { isValid } from '../../../core/check/check-level';
import { planSave } from '../../../core/par/save-plan';
import { searchPar } from '../../../core/par/search';
import { Stopped, inlineRunner } from '../../../core/jobs/task-runner';
import { checkLevel } from '../../built-in';
import { DETOUR, laneText, SEALED, WITH_FOR } from '../../small-levels';

const NO_COUNTS = { optimalActionCount: undefined, optimalIterations: undefined };

async function plan(text, runner = inlineRunner) {
  const checked = checkLevel(text);
  return planSave(checked, checked.playable && (await searchPar(checked.playable, { runner })));
}

describe('planSave', () => {
  it('has nothing to write for text that is not JSON', async () => {
    expect(await plan('{')).toEqual({ row: 'not-json' });
  });

  it('drops only the two counts from a level with errors', async () => {
    expect(await plan(laneText({ width: 8 }))).toEqual({
      row: 'errors',
      reason: 'every row has 7 cells, but width is 8',
      draft: laneText({ width: 8, ...NO_COUNTS }),
    });
  });

  it('leaves a newer format as it is', async () => {
    expect((await plan(laneText({ formatVersion: 3 }))).draft).toBe(laneText({ formatVersion: 3 }));
  });

  it('makes a draft of a level that cannot be won', async () => {
    expect(await plan(laneText(SEALED))).toMatchObject({
      row: 'no-win',
      draft: laneText({ ...SEALED, ...NO_COUNTS }),
    });
  });

  it.each([
    {},
    { optimalIterations: 7 },
    { optimalActionCount: 0 },
    { optimalActionCount: 'five' },
    NO_COUNTS,
  ])('keeps an unbeaten solution and gives it its counts (%j)', async (counts) => {
    expect(await plan(laneText(counts))).toMatchObject({ row: 'unbeaten', keep: laneText() });
  });

  it('offers both when an authored solution is beaten', async () => {
    const { row, keep, adopt } = await plan(laneText(WITH_FOR));
    expect([row, keep]).toEqual(['authored-beaten', laneText(WITH_FOR)]);
    expect(JSON.parse(adopt)).toMatchObject({
      optimalActionCount: 3,
      optimalIterations: 14,
      optimalSearch: 'proven',
    });
    expect(isValid(checkLevel(adopt))).toBe(true);
  });

  it('offers a draft when an authored solution no longer wins', async () => {
    expect(await plan(laneText(DETOUR))).toMatchObject({
      row: 'authored-fails',
      draft: laneText({ ...DETOUR, ...NO_COUNTS }),
      found: { actions: 10, cycles: 9 },
    });
  });

  it('replaces a solution that a search found', async () => {
    const found = await plan(laneText({ ...DETOUR, optimalSearch: 'proven' }));
    expect(found).toMatchObject({
      row: 'found',
      old: { actions: 5, cycles: 4 },
      found: { actions: 10, cycles: 9 },
    });
    expect(isValid(checkLevel(found.adopt))).toBe(true);
  });

  it('does not call a solution proven on the word of a search that was stopped', async () => {
    const stopped = { size: 1, run: () => Promise.reject(new Stopped()) };
    const { keep, adopt } = await plan(laneText({ ...WITH_FOR, optimalSearch: 'proven' }), stopped);
    expect(JSON.parse(keep ?? adopt).optimalSearch).toBe('best-found');
  });
});
