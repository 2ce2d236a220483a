import { describe, expect, test } from 'vitest';
import { calibrate } from '../../../core/difficulty/calibration/calibrate';
import { predict } from '../../../core/difficulty/calibration/predict';
import { SkillRuns } from '../../../core/difficulty/calibration/skill-runs';
import { mean } from '../../../core/difficulty/calibration/statistics';
import { anyTuningText, tuneForTesters } from '../../../core/difficulty/calibration/tune-for-testers';
import { calibrationText, isWorthTelling, skillText } from '../../../core/difficulty/calibration/wording';
import { allowedFields, variantOf } from '../../../core/difficulty/tunable-fields';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { PROFILES } from '../../../core/kinds/shift/bots/profiles';
import { profileAt } from '../../../core/kinds/shift/bots/skill';
import { playAtSkill } from '../../../core/kinds/shift/calibration';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { BOT_NAMES } from '../../../core/level/difficulty';
import { BOT_SKILLS } from '../../../core/level/skill';
import { sample } from '../kinds/shift/halls';
import { shuffledRunner } from '../kinds/shift/runners';
import { QUICK, shift } from './shifts';
import { runsBy, storedRuns, trueWinRate } from './simulated-testers';

const played = [2, 3, 4].map((goal) => shift(goal, 'Played', { ...QUICK, goal }));
const unplayed = shift(9, 'Unplayed', { ...QUICK, goal: 6 });
const skillRuns = new SkillRuns();

/** Ten runs on each played level. `more` gives further runs of a level. */
function campaign(name, profile, { isOnOwnSeed = true, more } = {}) {
  return played.map((level, index) => ({
    level,
    runs: runsBy(name, [
      ...storedRuns(level, profile, { first: 10 * index, count: 10, isOnOwnSeed }),
      ...(more?.(level) ?? []),
    ]),
  }));
}

const calibrated = (levels) => calibrate(levels, skillRuns, inlineRunner);

describe('the scale of skill', () => {
  test('has the three bots as points, and chances of their habits between them', () => {
    for (const bot of BOT_NAMES) expect(profileAt(BOT_SKILLS[bot])).toEqual(PROFILES[bot]);
    expect(profileAt(1.25)).toMatchObject({ dodgePercent: 25, misstepPercent: 6 });
    expect([profileAt(-1), profileAt(9)]).toEqual([profileAt(0), profileAt(4)]);
  });

  test.each(['diner 2', 'banquet 2'])('gives a quicker pace at each whole step on %s', (name) => {
    const paces = [0, 1, 2, 3, 4].map((skill) => {
      const runs = playAtSkill(sample(name), { skill, seed: 1, first: 0, count: 12, isOnOwnSeed: true });
      expect(new Set(runs.map(({ figures }) => figures.join())).size).toBeGreaterThan(1);
      return mean(runs.map(({ figures: [pace] }) => pace));
    });
    expect(paces).toEqual(paces.toSorted((a, b) => b - a));
  });
});

describe('calibration', () => {
  test.each([
    [0.6, true],
    [1.37, true],
    [2.13, false],
    [2.9, true],
  ])('finds a hidden skill of %s, and predicts a fourth level to 10 points', async (skill, isOnOwnSeed) => {
    const calibration = await calibrated(campaign('Ann', profileAt(skill), { isOnOwnSeed }));
    expect(calibration).toMatchObject({ runs: 30, testers: 1, isOnOwnSeed });
    const [low, high] = calibration.placed[0].interval;
    expect([low <= skill && skill <= high, high - low < 1]).toEqual([true, true]);
    const { winRate } = await predict(unplayed, calibration, skillRuns.on(inlineRunner));
    const truth = trueWinRate(unplayed, profileAt(skill), { first: 100, count: 200, isOnOwnSeed });
    expect(Math.abs(winRate - truth)).toBeLessThanOrEqual(0.1);
  });

  test('is hardly moved by runs that were left, idled through, or cannot have been played', async () => {
    const more = ({ id }) => [
      { level: id, solution: ['R1'] },
      { level: id, solution: ['R1'], quit: 30 },
      { level: id, solution: ['R1'], quit: 900 },
      { level: id, solution: ['nonsense'] },
    ];
    const plain = await calibrated(campaign('Ann', profileAt(2.2)));
    const odd = await calibrated(campaign('Ann', profileAt(2.2), { more }));
    expect(odd.runs).toBe(36);
    expect(Math.abs(odd.placed[0].skill - plain.placed[0].skill)).toBeLessThan(0.1);
  });

  test('says so of a tester who is slower than the whole scale', async () => {
    const { placed } = await calibrated(campaign('Ann', { ...profileAt(0), thinkSeconds: 4 }));
    expect(skillText(placed[0])).toContain('or below the scale');
  });

  test('places nobody below the minimum, and says what does not count', async () => {
    const [level] = played;
    const some = (count) => storedRuns(level, profileAt(2), { first: 0, count });
    const runs = [
      ...runsBy('Ann', some(19)),
      ...runsBy('Bo', some(2)),
      ...runsBy(
        'Cy',
        some(4).map((run) => ({ ...run, playHash: '0123456789abcdef' })),
      ),
    ];
    const own = runsBy('Designer', some(20));
    const calibration = await calibrated([{ level, runs: [...runs, ...own] }]);
    expect(calibration.placed).toEqual([]);
    expect(calibrationText(calibration)).toMatch(
      /at least 20, and 19 runs by 1 tester .* 1 tester with fewer than 3 .* your own runs; 4 runs of levels that have changed/,
    );
    expect(isWorthTelling(await calibrated([{ level, runs: own }]))).toBe(false);
  });

  test('gives the same on workers as from its cache, and plays no bot run twice', async () => {
    const levels = campaign('Ann', profileAt(1.6)).slice(0, 2);
    const first = await calibrated(levels);
    expect(await calibrate(levels, new SkillRuns(), shuffledRunner(3))).toEqual(first);
    const names = new Set();
    const run = (task, input) => names.add(task.name) && inlineRunner.run(task, input);
    await calibrate(levels, skillRuns, { size: 1, run });
    expect([...names]).toEqual(['skill-evidence']);
  });

  test('lets tuning aim at a win rate, from a level that the tester always wins', async () => {
    const profile = profileAt(1.37);
    const calibration = await calibrated(campaign('Ann', profile));
    const [, level] = played;
    const fields = allowedFields(level, {
      tuning: { timeLimitSeconds: { min: 10, max: 45 }, 'kitchen.cookSeconds': {} },
    });
    const aim = { winPercent: 70, calibration };
    const tuning = await tuneForTesters(level, BUILT_IN_CATALOGUE, fields, aim, inlineRunner);
    expect(anyTuningText(tuning)).toMatch(/from 100% .* aim of 70%\. This rests on 30 runs by 1 tester/);
    const { variant } = variantOf(level, BUILT_IN_CATALOGUE, tuning.changes);
    expect(Math.abs(trueWinRate(variant, profile, { first: 100, count: 300 }) - 0.7)).toBeLessThan(0.12);
  });
});
