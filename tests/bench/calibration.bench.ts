// Simulated testers of hidden skill play three levels, and their win rate on a fourth is predicted.
import fc from 'fast-check';
import { calibrate, evidenceTask } from '../../core/difficulty/calibration/calibrate';
import { predict } from '../../core/difficulty/calibration/predict';
import { SkillRuns } from '../../core/difficulty/calibration/skill-runs';
import { mean } from '../../core/difficulty/calibration/statistics';
import { inlineRunner } from '../../core/jobs/task-runner';
import { profileAt } from '../../core/kinds/shift/bots/skill';
import { runsBy, storedRuns, trueWinRate } from '../core/difficulty/simulated-testers';
import { sample } from '../core/kinds/shift/halls';
import { randomShifts } from './random-shifts';

const TESTERS = 24;
const RUNS = { played: 10, truth: 200 };
const TRIALS = 200;
const GROUP_SIZES = [1, 3, 8];
/** Off the scale, each trait is that of a skill up to this far from the tester's own. */
const JITTER = 0.75;

/** Numbers from 0 to 1. */
function chance(seed) {
  const rolls = fc.sample(fc.noBias(fc.nat(999_999)), { seed, numRuns: 40_000 });
  return () => rolls.pop() / 1_000_000;
}

function someOf(items, count, roll) {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(Math.floor(roll() * left.length), 1)[0]);
}

/** The samples that a novice can lose, and random halls that a novice mostly loses and an expert mostly wins. */
function levels() {
  const rate = (level, skill) => trueWinRate(level, profileAt(skill), { first: 0, count: 12 });
  const halls = randomShifts(40).filter((level) => rate(level, 1) < 0.5 && rate(level, 3) > 0.5);
  return [...['diner 2', 'diner 3', 'banquet 3', 'banquet 4'].map(sample), ...halls.slice(0, 4)];
}

function testersOf(shifts, { isOnOwnSeed, jitter }, roll, firstRun) {
  const profiles = Array.from({ length: TESTERS }, () => {
    const skill = 0.5 + 3 * roll();
    const traits = Object.keys(profileAt(skill));
    return Object.fromEntries(traits.map((key) => [key, profileAt(skill + jitter * (2 * roll() - 1))[key]]));
  });
  let first = firstRun;
  const next = (count) => ({ first: (first += count) - count, count, isOnOwnSeed });
  return shifts.map((level) => ({
    level,
    runs: profiles.map((profile, index) =>
      runsBy(`T${index}`, storedRuns(level, profile, next(RUNS.played))),
    ),
    truths: profiles.map((profile) => trueWinRate(level, profile, next(RUNS.truth))),
  }));
}

/** Trials share testers, so each tester's runs of a level are replayed once. */
function replayingOnce() {
  const known = new Map();
  return {
    size: 1,
    run(task, input) {
      if (task !== evidenceTask) return inlineRunner.run(task, input);
      const key = input.attempts[0].solution;
      return known.get(key) ?? known.set(key, inlineRunner.run(task, input)).get(key);
    },
  };
}

async function trial(played, size, roll, skillRuns, runner) {
  const group = someOf(played[0].runs.keys(), size, roll);
  const [unplayed, ...three] = someOf(played, 4, roll);
  const known = three.map(({ level, runs }) => ({ level, runs: group.flatMap((tester) => runs[tester]) }));
  const calibration = await calibrate(known, skillRuns, runner);
  const { winRate, interval } = await predict(unplayed.level, calibration, skillRuns.on(runner));
  const truth = mean(group.map((tester) => unplayed.truths[tester]));
  return { truth, miss: Math.abs(winRate - truth), isCovered: interval[0] <= truth && truth <= interval[1] };
}

function summary(trials) {
  const share = (some, holds) => `${((100 * some.filter(holds).length) / some.length).toFixed(1)}%`;
  const isNear = ({ miss }) => miss <= 0.1;
  const open = trials.filter(({ truth }) => truth > 0.1 && truth < 0.9);
  return [
    `${share(trials, isNear)} within 10 points`,
    `${share(open, isNear)} of the ${open.length} whose truth is 10–90%`,
    `mean miss ${(100 * mean(trials.map(({ miss }) => miss))).toFixed(1)}`,
    `interval holds the truth in ${share(trials, ({ isCovered }) => isCovered)}`,
  ].join('; ');
}

export default async function () {
  const [shifts, skillRuns, rows] = [levels(), new SkillRuns(), []];
  const cases = [0, JITTER].flatMap((jitter) =>
    [true, false].map((isOnOwnSeed) => ({ jitter, isOnOwnSeed })),
  );
  for (const [index, each] of cases.entries()) {
    const [roll, runner] = [chance(100 + index), replayingOnce()];
    const played = testersOf(shifts, each, roll, (index + 1) * 1_000_000);
    for (const size of GROUP_SIZES) {
      const trials = [];
      while (trials.length < TRIALS) trials.push(await trial(played, size, roll, skillRuns, runner));
      rows.push({
        work: `Predicted win rate, group of ${size}, ${each.jitter ? 'off' : 'on'} the scale, ${each.isOnOwnSeed ? 'own seed' : 'varied seeds'}`,
        measured: summary(trials),
        reach: '90% within 10 points',
      });
    }
  }
  return rows;
}
