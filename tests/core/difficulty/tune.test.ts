import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tuningFindings } from '../../../core/campaign/tuning-ranges';
import { measureOn } from '../../../core/difficulty/curve';
import { DEFAULT_SEED } from '../../../core/level/difficulty';
import { sweepableFields, allowedFields, variantOf } from '../../../core/difficulty/tunable-fields';
import { sweep, sweepValues } from '../../../core/difficulty/sweep';
import { anyTuningText as tuningText } from '../../../core/difficulty/calibration/tune-for-testers';
import { tuneLevel } from '../../../core/difficulty/tune';
import { resolveRules } from '../../../core/kinds/shift/defaults';
import { inlineRunner } from '../../../core/jobs/task-runner';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import { QUICK, rating, shift } from './shifts';

const level = shift(1, 'Lunch', { timeLimitSeconds: 100, goal: 10, kitchen: { cookSeconds: 1 } });
const ranges = (knobs) => Object.fromEntries(knobs.map(({ name, min, max }) => [name, [min, max]]));
const changed = ({ changes }) => Object.fromEntries(changes.map(({ field, to }) => [field.name, to]));

/** Tunes against a formula in place of the bots. */
async function tuned(formula, target, tuning?) {
  const calls = [];
  const measure = async (variant, runs, seed) => {
    calls.push({ rules: resolveRules(variant), seed });
    return rating(Math.min(100, Math.max(0, formula(resolveRules(variant), seed))));
  };
  return {
    calls,
    ...(await tuneLevel(level, BUILT_IN_CATALOGUE, allowedFields(level, { tuning }), target, measure)),
  };
}

const pace = ({ goal, timeLimitSeconds }) => (400 * goal) / timeLimitSeconds;

describe('what may be tuned', () => {
  test('by default, the usual fields of the service, from half to double; none of a section that is off', () => {
    expect(ranges(allowedFields(level, {}))).toEqual({
      timeLimitSeconds: [50, 200],
      goal: [5, 20],
      'guests.pairPercent': [0, 50],
      'patience.queueSeconds': [23, 90],
      'patience.orderSeconds': [10, 40],
      'patience.foodSeconds': [40, 160],
    });
    expect(ranges(allowedFields(shift(1, 'Ball', {}, 'banquet'), {}))['boss.speed']).toEqual([1.3, 5]);
  });

  test("a level's own list replaces the campaign's, and the schema's limits hold", () => {
    const tuning = { goal: { min: 2.5 }, hearts: { min: 0, max: 500 }, 'boss.speed': {} };
    expect(ranges(allowedFields(level, { tuning }))).toEqual({ goal: [3, 20], hearts: [1, 99] });
    const levels = { [level.id]: { tuning: { goal: { max: 4 } } } };
    expect(ranges(allowedFields(level, { tuning, levels }))).toEqual({ goal: [4, 4] });
    expect(allowedFields(level, { tuning: {} })).toEqual([]);
  });

  test('an unknown field and an empty range are errors, at their keys', () => {
    const settings = {
      tuning: { gaol: {}, service: {}, goal: { min: 9, max: 3 }, hearts: { min: 2 } },
      levels: { 2: { tuning: { hearts: { min: 100 } } } },
    };
    expect(tuningFindings(settings).map(({ path }) => path.join(' '))).toEqual([
      'tuning gaol',
      'tuning service',
      'tuning goal',
      'levels 2 tuning hearts',
    ]);
  });
});

describe('the search', () => {
  test('leaves a level that is on target alone', async () => {
    expect(await tuned(pace, 42)).toMatchObject({ status: 'on-target', changes: [] });
  });

  test('changes one field where one will do, and the one that needs the least change', async () => {
    const formula = ({ goal, patience }) => 40 + (goal - 10) * 2 + (80 - patience.foodSeconds) * 2;
    const tuning = await tuned(formula, 56);
    expect(changed(tuning)).toEqual({ 'patience.foodSeconds': 72 });
    expect(tuningText(tuning)).toBe(
      'Patience: food 80 → 72 seconds. That takes it from 40.0 to 56.0 on fresh seeds, for a target of 56.',
    );
  });

  test('stops near where a flat stretch begins, not at the end of the range', async () => {
    const tuning = await tuned(({ timeLimitSeconds }) => Math.max(10, 340 - 3 * timeLimitSeconds), 10, {
      timeLimitSeconds: { max: 1800 },
    });
    expect(changed(tuning).timeLimitSeconds).toBeLessThan(120);
    expect(tuning.status).toBe('tuned');
  });

  test('adds a second field where the first steps over the target', async () => {
    const formula = ({ goal, patience }) => 40 + (goal - 10) * 30 + (80 - patience.foodSeconds) / 4;
    const tuning = await tuned(formula, 62);
    expect(changed(tuning)).toMatchObject({ goal: 11, 'patience.foodSeconds': expect.any(Number) });
    expect(Math.abs(tuning.after.score - 62)).toBeLessThanOrEqual(1.5);
  });

  test('reaches any target within reach, and tries nothing outside the ranges', async () => {
    const tuning = { goal: { min: 8, max: 14 }, timeLimitSeconds: { min: 70, max: 130 } };
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 25, max: 80 }), async (target) => {
        const { after, calls } = await tuned(pace, target, tuning);
        expect(Math.abs(after.score - target)).toBeLessThanOrEqual(4);
        for (const { rules } of calls) {
          expect(rules.goal >= 8 && rules.goal <= 14).toBe(true);
          expect(rules.timeLimitSeconds >= 70 && rules.timeLimitSeconds <= 130).toBe(true);
          expect(rules.patience).toEqual(resolveRules(level).patience);
        }
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('says that nothing was found, what stopped it, and the nearest that was', async () => {
    const tuning = await tuned(pace, 90, { goal: { max: 12 } });
    expect([tuning.status, changed(tuning), tuning.after.score]).toEqual(['out-of-reach', { goal: 12 }, 48]);
    expect(tuningText(tuning)).toMatch(
      /target of 90 was not found\. What stopped it: .*goal 5 to 12.* nearest .* 48\.0/,
    );
    expect(await tuned(pace, 90, {})).toMatchObject({ status: 'out-of-reach', changes: [] });
  });

  test('takes its verdict from seeds that it did not search on', async () => {
    const misleading = await tuned((rules, seed) => (seed === DEFAULT_SEED ? 40 : pace(rules)), 60);
    expect(misleading).toMatchObject({ status: 'out-of-reach', after: { score: 40 } });
    const unlucky = await tuned((rules, seed) => pace(rules) + (seed === DEFAULT_SEED + 1 ? 9 : 0), 60);
    expect(unlucky.status).toBe('tuned');
    expect(unlucky.calls.filter(({ seed }) => seed === DEFAULT_SEED)).toHaveLength(3);
  });
});

describe('a sweep', () => {
  const banquet = shift(1, 'Ball', {}, 'banquet');
  const field = (name, of = banquet) =>
    sweepableFields(of, BUILT_IN_CATALOGUE).find((known) => known.name === name);

  test("offers the numbers and choices of the rules that are on, and of the level's objects", () => {
    expect(sweepValues(banquet, field('goal'), { min: 2, max: 5 })).toEqual([2, 3, 4, 5]);
    expect(sweepValues(banquet, field('boss.onIdle'))).toEqual(['hint', 'reprimand', 'warning', 'firing']);
    expect(sweepValues(banquet, field('dancer-1.speed'))).toEqual([
      1.3, 1.8, 2.2, 2.7, 3.2, 3.6, 4.1, 4.5, 5,
    ]);
    expect(field('energy.runDrain')).toBeUndefined();
    const { variant: faster } = variantOf(banquet, BUILT_IN_CATALOGUE, [
      { field: field('dancer-1.speed'), to: 4 },
    ]);
    expect(faster.objects.find(({ id }) => id === 'dancer-1').speed).toBe(4);
  });

  test('shows the bots losing as the goal rises, and skips a value that is an error', async () => {
    const diner = shift(1, 'Lunch', QUICK);
    const points = [];
    await sweep(
      diner,
      BUILT_IN_CATALOGUE,
      field('goal', diner),
      [1, 6, 40],
      measureOn(inlineRunner),
      (point) => points.push(point),
    );
    expect(points.map(({ rating: found }) => found?.bots.novice.winRate)).toEqual([
      1,
      expect.toSatisfy((rate) => rate < 1),
      undefined,
    ]);
    expect(points[2].fault).toContain('40');
  });
});

describe('fair tuning', () => {
  const ball = (rules) =>
    shift(
      1,
      'Ball',
      { timeLimitSeconds: 60, goal: 8, guests: { maxActive: 3, arrivalSeconds: 4 }, ...rules },
      'banquet',
    );

  /** `formula` gives the score and the expert's win rate, and `planner` whether the planner wins. */
  function tune(start, formula, target, { tuning, planner = () => true, expertWinPercent = 50 } = {}) {
    const measure = async (variant) => {
      const [score, winRate = 1] = formula(resolveRules(variant));
      return rating(score, 0, { bots: { expert: { winRate } } });
    };
    const whyUnfair = async (variant) => {
      if ((await measure(variant)).bots.expert.winRate < expertWinPercent / 100) return 'the expert loses';
      return planner(resolveRules(variant)) ? undefined : 'the planner loses';
    };
    const fairness = { expertWinPercent, whyUnfair };
    return tuneLevel(start, BUILT_IN_CATALOGUE, allowedFields(start, { tuning }), target, measure, {
      fairness,
    });
  }

  test('slower guests, or fewer at once, never make a level harder; they may make it easier', async () => {
    const tuning = { 'guests.arrivalSeconds': {}, 'guests.maxActive': {} };
    const starving = ({ guests }) => [30 + 20 * (guests.arrivalSeconds - 4) + 10 * (3 - guests.maxActive)];
    const refused = await tune(ball(), starving, 50, { tuning });
    expect(refused).toMatchObject({ status: 'out-of-reach', changes: [] });
    expect(tuningText(refused)).toContain('starve the player of orders');
    const pressing = ({ guests }) => [30 - 20 * (guests.arrivalSeconds - 4)];
    expect(changed(await tune(ball(), pressing, 50, { tuning }))).toEqual({ 'guests.arrivalSeconds': 3 });
    expect(changed(await tune(ball(), pressing, 10, { tuning }))).toEqual({ 'guests.arrivalSeconds': 5 });
  });

  test('the goal and the clock stop where nearly every guest who can come is needed', async () => {
    const byGoal = await tune(ball(), ({ goal }) => [5 * goal], 70, { tuning: { goal: {} } });
    expect([byGoal.status, changed(byGoal)]).toEqual(['out-of-reach', { goal: 12 }]);
    const byClock = await tune(ball(), (rules) => [100 - rules.timeLimitSeconds], 70, {
      tuning: { timeLimitSeconds: {} },
    });
    expect(changed(byClock)).toEqual({ timeLimitSeconds: 37 });
  });

  const byDemand = ({ goal, guests, timeLimitSeconds }) => [
    2 * goal + (20 * goal * guests.arrivalSeconds) / timeLimitSeconds,
  ];

  test('faster guests make room for a higher goal, though alone they make the level easier', async () => {
    const tuning = await tune(ball(), byDemand, 46);
    expect(tuning.status).toBe('tuned');
    expect(changed(tuning).goal).toBeGreaterThan(12);
    expect(changed(tuning)['guests.arrivalSeconds']).toBeLessThan(4);
  });

  test('a level that starving has made unfair is offered only once it no longer starves', async () => {
    const formula = ({ timeLimitSeconds }) => [130 - timeLimitSeconds, timeLimitSeconds > 60 ? 1 : 0];
    const tuning = await tune(ball({ goal: 15 }), formula, 68, { tuning: { timeLimitSeconds: {} } });
    expect([tuning.status, changed(tuning)]).toEqual(['out-of-reach', { timeLimitSeconds: 73 }]);
  });

  test('such a level is then brought back up to its target by pressure', async () => {
    const formula = (rules) => (rules.goal * rules.guests.arrivalSeconds > 55 ? [90, 0] : byDemand(rules));
    const tuning = await tune(ball({ goal: 12, guests: { maxActive: 3, arrivalSeconds: 5 } }), formula, 52);
    expect([tuning.status, changed(tuning).goal > 12]).toEqual(['tuned', true]);
  });

  const steep = ({ patience: { requestSeconds }, boss }) => [
    20 + 6 * (25 - requestSeconds) + 12 * (boss.speed - 2.5),
    Math.min(1, 1 - (25 - requestSeconds) / 8),
  ];
  const patient = (requestSeconds) => ball({ patience: { requestSeconds } });
  const onlyPatience = { 'patience.requestSeconds': {} };

  test('a larger change that is fair is taken over a smaller one that is not', async () => {
    const { status, after } = await tune(patient(25), steep, 62);
    expect([status, after.bots.expert.winRate >= 0.5]).toEqual(['tuned', true]);
  });

  test('where only unfair levels meet the target, the nearest fair one is offered, by the campaign’s figure', async () => {
    const tuning = await tune(patient(25), steep, 62, { tuning: onlyPatience });
    expect([tuning.status, changed(tuning)]).toEqual(['out-of-reach', { 'patience.requestSeconds': 21.5 }]);
    expect(tuningText(tuning)).toMatch(/not found\. What stopped it: .*the expert wins too few runs/);
    expect((await tune(patient(25), steep, 62, { tuning: onlyPatience, expertWinPercent: 5 })).status).toBe(
      'tuned',
    );
  });

  test('a level that the planner turns down is never offered', async () => {
    const planner = ({ patience }) => patience.requestSeconds > 23;
    const tuning = await tune(patient(25), steep, 40, { tuning: onlyPatience, planner });
    expect([tuning.status, changed(tuning)['patience.requestSeconds'] > 23]).toEqual(['out-of-reach', true]);
    expect(tuningText(tuning)).toContain('the planner loses');
  });

  test('where the expert gives no hint of what the planner turns down, part of the change is offered', async () => {
    const planner = ({ patience }) => patience.requestSeconds > 18;
    const formula = ({ patience }) => [20 + 4 * (25 - patience.requestSeconds)];
    const tuning = await tune(patient(25), formula, 60, { tuning: onlyPatience, planner });
    expect([tuning.status, changed(tuning)]).toEqual(['out-of-reach', { 'patience.requestSeconds': 20 }]);
  });

  test('an unfair level is not left alone for being on its target', async () => {
    const tuning = await tune(patient(20), steep, 50);
    expect([tuning.status, tuning.after.bots.expert.winRate >= 0.5]).toEqual(['tuned', true]);
    const stuck = await tune(patient(20), steep, 50, { tuning: {} });
    expect(tuningText(stuck)).toMatch(
      /not found.*Without a change, the level is unfair: the expert loses\.$/,
    );
  });
});
