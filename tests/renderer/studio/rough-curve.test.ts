import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { autorun } from 'mobx';
import { expect, onTestFinished, test } from 'vitest';
import { measureOn } from '../../../core/difficulty/curve';
import { flagsOf } from '../../../core/difficulty/flags';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { DEFAULT_SEED } from '../../../core/level/difficulty';
import { CampaignEntries } from '../../../renderer/campaign/entries';
import { Measurements } from '../../../renderer/difficulty/measurements';
import { RULES_HASH } from '../../../schemas/generated/rules-hash';
import { ROOT } from '../../folders';
import { openStudio, startStudio } from './driver';

const RUNS = 14;
const DINERS = Object.fromEntries(
  ['Level1.json', 'Level2.json', 'Level3.json'].map((name) => [
    name,
    readFileSync(join(ROOT, 'sample-levels/diner', name), 'utf8'),
  ]),
);

function showCurve(user, runs = RUNS) {
  user.studio.tabs.showCampaign('');
  user.studio.part(Measurements).setRuns(runs);
  const entries = new CampaignEntries(user.studio, '');
  onTestFinished(entries.measureInBackground());
  return entries;
}

const batches = ({ tasksRun }) =>
  tasksRun.filter(({ name }) => name === 'shift-playtest').map(({ input }) => input);
const runsPlayed = (user) =>
  batches(user).flatMap(({ level, seeds }) => seeds.map((seed) => level.id + seed));

async function finalRatings(user, runs = RUNS) {
  const entries = showCurve(user, runs);
  await user.until(() => entries.complete);
  await user.server.settled();
  return entries.complete.map(({ rating }) => rating);
}

test('every level is rough before any is refined, no run is played twice, and the end is what a plain measurement gives', async () => {
  const user = await openStudio(DINERS);
  const entries = showCurve(user);
  const seen = [];
  onTestFinished(autorun(() => seen.push({ all: entries.all, complete: entries.complete })));
  await user.until(() => entries.complete);

  const first = seen.find(({ all }) => all.every(({ rough }) => rough));
  expect(first.complete).toBeUndefined();
  expect(first.all.map(({ rating }) => rating)).toEqual([undefined, undefined, undefined]);
  expect(flagsOf(first.all)).toEqual([]);
  expect(batches(user).slice(0, 3)).toMatchObject(entries.playable.map(({ id }) => ({ level: { id } })));
  expect(runsPlayed(user)).toHaveLength(3 * RUNS);
  expect(new Set(runsPlayed(user)).size).toBe(3 * RUNS);
  for (const { checked, rating, rough } of entries.complete) {
    expect(rough).toBeUndefined();
    expect(rating).toEqual(await measureOn(inlineRunner)(checked.playable, RUNS, DEFAULT_SEED));
  }
});

test('a cancel keeps the rough figures and stores none, and resuming goes on from their runs', async () => {
  const user = await openStudio(DINERS);
  const entries = showCurve(user);
  await user.until(() => entries.all.every(({ rough }) => rough));
  entries.cancel();
  await user.server.settled();
  expect(entries.all.every(({ rough, rating }) => rough && !rating)).toBe(true);
  expect(readdirSync(user.data)).not.toContain('cache');

  const firstRound = runsPlayed(user).slice(0, 9);
  user.tasksRun.length = 0;
  entries.resume();
  await user.until(() => entries.complete);
  expect(runsPlayed(user).filter((run) => firstRound.includes(run))).toEqual([]);
});

test('scores last across a restart, but not for other runs, other rules of the build, or a damaged file', async () => {
  const user = await openStudio(DINERS);
  const ratings = await finalRatings(user, 4);
  user.crash();

  const again = await startStudio(user);
  const keys = [];
  const { readCache } = again.studio.host;
  again.studio.host.readCache = (asked) => readCache(keys.push(...asked) && asked);
  expect(await finalRatings(again, 4)).toEqual(ratings);
  expect(runsPlayed(again)).toEqual([]);
  expect(keys.map((key) => key.includes(RULES_HASH))).toEqual([true, true, true]);
  again.crash();

  const file = join(user.data, 'cache', readdirSync(join(user.data, 'cache'))[0]);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"score":', '"score":1'));
  const damaged = await startStudio(user);
  expect(await finalRatings(damaged, 4)).toEqual(ratings);
  expect(runsPlayed(damaged)).toHaveLength(4);
  await finalRatings(damaged, 2);
  expect(runsPlayed(damaged)).toHaveLength(4 + 3 * 2);
});

test('the number of runs lasts across a restart', async () => {
  const user = await openStudio();
  user.studio.part(Measurements).setRuns(2000);
  await user.server.settled();
  user.crash();
  const { studio } = await startStudio(user);
  expect(studio.part(Measurements).runs).toBe(2000);
});
