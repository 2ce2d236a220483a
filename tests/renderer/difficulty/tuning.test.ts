import { expect, onTestFinished, test } from 'vitest';
import { formatFile } from '../../../core/json/format';
import { profileAt } from '../../../core/kinds/shift/bots/skill';
import { Calibrations } from '../../../renderer/difficulty/calibrations';
import { Tuner } from '../../../renderer/difficulty/tuning';
import { QUICK, shift } from '../../core/difficulty/shifts';
import { storedRuns } from '../../core/difficulty/simulated-testers';
import { openStudio } from '../studio/driver';

/** Shifts of ten seconds, which every bot loses unless tuning gives it more time. */
async function startTuning(...titles) {
  const rules = { ...QUICK, timeLimitSeconds: 10, goal: 1 };
  const user = await openStudio({
    ...Object.fromEntries(
      titles.map((title, i) => [`Level${i + 1}.json`, formatFile(shift(i + 1, title, rules))]),
    ),
    'campaign.json': formatFile({ tuning: { timeLimitSeconds: { min: 10, max: 25 } } }),
  });
  const asked = user.studio.project.campaignAt('').levels.map((level) => ({ ...level, target: 0 }));
  const tuner = new Tuner(user.studio, asked);
  onTestFinished(tuner.tuneInBackground());
  for (const row of tuner.rows) tuner.tick(row, true);
  return { ...user, tuner, levelAt: (path) => user.studio.tabs.tabFor(path).document };
}

test('a result is not applied once its target has been retyped', async () => {
  const { tuner, until } = await startTuning('Lunch');
  await until(() => tuner.canApply);
  for (const target of [undefined, 50]) {
    tuner.setTarget(target);
    expect(tuner.canApply).toBe(false);
  }
  tuner.setTarget(0);
  expect(tuner.canApply).toBe(true);
});

test('Apply waits for every level, and a level that changes is tuned again or left out', async () => {
  const { tuner, until, levelAt, notices } = await startTuning('Lunch', 'Tea', 'Dinner');
  levelAt('Level2.json').editText('Type', '{');
  await until(() => tuner.chosen.length === 1);
  expect(tuner.canApply).toBe(false);
  levelAt('Level1.json').edit('Rename', (level) => ({ ...level, title: { en: 'Brunch' } }));
  expect(tuner.chosen).toEqual([]);

  await until(() => tuner.canApply);
  await tuner.apply();
  expect(notices()).toContain('Tuned 2 levels');
  expect(levelAt('Level1.json').checked.value.title.en).toBe('Brunch');
  expect(levelAt('Level2.json').text).toBe('{');
  for (const path of ['Level1.json', 'Level3.json'])
    expect(levelAt(path).checked.value.rules.timeLimitSeconds).toBeGreaterThan(10);
});

test('aiming at the testers waits for enough of their runs, and tells how many a change would set aside', async () => {
  const level = shift(1, 'Lunch', { ...QUICK, timeLimitSeconds: 20, goal: 1 });
  const { studio, until } = await openStudio({ 'Level1.json': formatFile(level) });
  const tuner = new Tuner(studio, studio.project.campaignAt('').levels);
  onTestFinished(tuner.tuneInBackground());
  tuner.setAim('testers');
  tuner.setTarget(95);
  const runs = storedRuns(level, profileAt(2), { first: 0, count: 20 });
  const add = (some) =>
    studio.host.addRuns('', {
      file: { kind: 'runs', formatVersion: 1, tester: 'Ann', runs: some },
      playHashes: {},
    });
  await add(runs.slice(0, 5));
  await until(() => studio.part(Calibrations).jobOf('')?.value);
  expect(tuner.rows).toEqual([]);
  await add(runs);
  await until(() => tuner.rows[0] && tuner.jobOf(tuner.rows[0])?.state === 'running');
  expect([tuner.calibration.runs, tuner.runsAtStake(tuner.rows[0])]).toEqual([20, 20]);
});
