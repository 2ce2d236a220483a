// How people fared on a campaign's levels, from their runs.
import type { TaskRunner } from '../jobs/task-runner';
import { kindOf } from '../kinds/kind-of';
import type { Interval } from '../level/difficulty';
import { wilsonInterval } from '../level/intervals';
import type { FeltRating, Level, StoredRun } from '../level/level';
import type { RunResult, RunResults } from '../level/runs';
import { KnownRuns, solutionKey, testerKey } from './known-runs';
import type { ReadRuns } from './read-runs';
import { replayRuns } from './replay-runs';

export interface TesterRun {
  /** `tester` tells testers apart, and `name` is what to call one. */
  tester: string;
  name: string;
  run: StoredRun;
  /** The runs file, and the run's index in it as written. */
  path: string;
  index: number;
}

export type PlayedRun = TesterRun & RunResult;

/** All that the files hold on one level, of any version. */
export interface LevelRuns {
  runs: TesterRun[];
  ratings: (FeltRating & { tester: string })[];
}

export interface People {
  /** These count only the level as it stands. A quit is a run that was not won. */
  testers: number;
  runs: number;
  wins: number;
  quits: number;
  /** From 0 to 1, with its 95% Wilson interval. 0 where there are no runs. */
  winRate: number;
  interval: Interval;
  /** Each tester's in the order of play. */
  played: PlayedRun[];
  heat?: RunResults['heat'];
  /** For each tester who won: the attempts up to and with the first win. */
  attemptsToWin: number[];
  /** Each tester's last rating, from 1 to 5. */
  felt: number[];
  /** The runs of other versions of the level. They cannot be replayed, so they have no outcomes. */
  earlier: TesterRun[];
  /** Runs that nobody can have played, each with its `fault`. */
  faulty: PlayedRun[];
}

/** By the level's id in lower case. A run that is in several files is there once. */
export function runsByLevel(files: readonly Omit<ReadRuns, 'text'>[]): Map<string, LevelRuns> {
  const [levels, known] = [new Map<string, LevelRuns>(), new KnownRuns()];
  const of = ({ level }: { level: string }): LevelRuns => {
    const id = level.toLowerCase();
    return levels.get(id) ?? levels.set(id, { runs: [], ratings: [] }).get(id)!;
  };
  for (const { file, path, indexes } of files) {
    if (!file) continue;
    const [tester, name] = [testerKey(file), file.tester];
    for (const [position, run] of file.runs.entries())
      if (known.add(tester, run)) of(run).runs.push({ tester, name, run, path, index: indexes[position]! });
    for (const rating of file.ratings ?? []) of(rating).ratings.push({ ...rating, tester });
  }
  return levels;
}

export function testersIn(runs: readonly TesterRun[]): Set<string> {
  return new Set(runs.map(({ tester }) => tester));
}

function attemptsToWin(played: readonly PlayedRun[]): number[] {
  const [attempts, firstWins] = [new Map<string, number>(), new Map<string, number>()];
  for (const { tester, outcome } of played) {
    attempts.set(tester, (attempts.get(tester) ?? 0) + 1);
    if (outcome === 'won' && !firstWins.has(tester)) firstWins.set(tester, attempts.get(tester)!);
  }
  return [...firstWins.values()];
}

function placeOf({ path, index }: TesterRun): string {
  return `${index} ${path}`;
}

/** The runs that `before` has replayed, by their places. None if any has gone or changed, since heat is only a total. */
function reusable(before: People | undefined, runs: readonly TesterRun[]): Map<string, PlayedRun> {
  const replayed = before ? [...before.played, ...before.faulty] : [];
  const now = new Map(runs.map((each) => [placeOf(each), each.run]));
  const isUnchanged = (each: PlayedRun): boolean => {
    const run = now.get(placeOf(each));
    return run === each.run || JSON.stringify(run) === JSON.stringify(each.run);
  };
  return new Map(replayed.every(isUnchanged) ? replayed.map((each) => [placeOf(each), each]) : []);
}

/**
 * Replays the runs of a playable level. Undefined where its kind keeps no runs.
 * Given what it found `before` for the same version of the level, it replays only the runs that were added since.
 */
export async function peopleOf(
  level: Level,
  { runs, ratings }: LevelRuns,
  runner: TaskRunner,
  before?: People,
): Promise<People | undefined> {
  const hash = kindOf(level).runs?.playHash(level);
  if (hash === undefined) return undefined;
  const isCurrent = ({ playHash = hash }: { playHash?: string }): boolean => playHash === hash;
  const current = runs.filter(({ run }) => isCurrent(run));
  const known = reusable(before, current);
  const fresh = current.flatMap((each) => (known.has(placeOf(each)) ? [] : each.run));
  const { results, heat } = await replayRuns(level, fresh, runner, known.size > 0 ? before?.heat : undefined);
  let next = 0;
  const replayed = current.map((run) => ({ ...(known.get(placeOf(run)) ?? results[next++]!), ...run }));
  const played = replayed.filter(({ fault }) => fault === undefined);
  const [wins = 0, quits = 0] = ['won', 'quit'].map(
    (word) => played.filter(({ outcome }) => outcome === word).length,
  );
  return {
    testers: testersIn(played).size,
    runs: played.length,
    wins,
    quits,
    winRate: wins / Math.max(1, played.length),
    interval: played.length > 0 ? wilsonInterval(wins, played.length) : [0, 1],
    played,
    heat,
    attemptsToWin: attemptsToWin(played),
    felt: [...new Map(ratings.filter(isCurrent).map(({ tester, felt }) => [tester, felt])).values()],
    earlier: runs.filter(({ run }) => !isCurrent(run)),
    faulty: replayed.filter(({ fault }) => fault !== undefined),
  };
}

/** The solutions that failed, commonest first, each with one of its runs. */
export function commonFailures({ played }: People): { example: PlayedRun; runs: number; testers: number }[] {
  const alike = new Map<string, PlayedRun[]>();
  for (const each of played) {
    if (each.outcome === 'won' || each.outcome === 'quit') continue;
    const key = solutionKey(each.run.solution);
    if (!alike.has(key)) alike.set(key, []);
    alike.get(key)!.push(each);
  }
  return [...alike.values()]
    .map((runs) => ({ example: runs[0]!, runs: runs.length, testers: testersIn(runs).size }))
    .sort((a, b) => b.testers - a.testers || b.runs - a.runs);
}

/** Counts of testers. One `gaveUp` here who never won this level, and tried none after it. */
export interface FunnelStep {
  tried: number;
  won: number;
  gaveUp: number;
}

/** A step for each level, given in the campaign's order. */
export function funnelOf(levels: readonly (People | undefined)[]): FunnelStep[] {
  const lastTried = new Map<string, number>();
  for (const [position, people] of levels.entries())
    for (const tester of testersIn([...(people?.played ?? []), ...(people?.earlier ?? [])]))
      lastTried.set(tester, position);
  return levels.map((people, position) => {
    const played = people?.played ?? [];
    const [tried, won] = [testersIn(played), testersIn(played.filter(({ outcome }) => outcome === 'won'))];
    const gaveUp = [...tried].filter((tester) => !won.has(tester) && lastTried.get(tester) === position);
    return { tried: tried.size, won: won.size, gaveUp: gaveUp.length };
  });
}
