// Expected attempts of the levels that a command was given.
import { dirname, join } from 'node:path';
import { attemptsAlong, levelsGoingByPar } from '../core/difficulty/attempts';
import { measureOn } from '../core/difficulty/curve';
import type { ExpectedAttempts, Rating } from '../core/level/difficulty';
import type { Level } from '../core/level/level';
import type { LoadedCampaign, LoadedLevel } from './load';
import { runEach } from './run-each';

/**
 * `measured` has each named level that the command came to, with its rating if it got one. A figure depends on all the
 * earlier levels of its folder, so those that were not named are measured here if they have no solution of their own.
 */
export async function attemptsOfNamed(
  campaigns: readonly LoadedCampaign[],
  measured: ReadonlyMap<LoadedLevel, Rating | undefined>,
  { jobs, runs, seed }: { jobs: number; runs: number; seed: number },
): Promise<Map<LoadedLevel, ExpectedAttempts>> {
  const ratings = new Map<Level | undefined, Pick<Rating, 'solution'>>(
    Array.from(measured, ([{ checked }, rating]) => [checked.playable, rating ?? {}]),
  );
  const courses = campaigns.map(({ campaign, levels }) => {
    const named = new Map(levels.map((level) => [level.checked, level]));
    const end = campaign.levels.findLastIndex(({ checked }) => named.has(checked) && checked.kind.attempts);
    return { named, folder: dirname(levels[0]?.file ?? ''), members: campaign.levels.slice(0, end + 1) };
  });
  const unnamed = courses.flatMap(({ folder, members }) =>
    members.flatMap(({ path, checked }) =>
      levelsGoingByPar([checked]).flatMap((level) =>
        ratings.has(level) ? [] : { file: join(folder, path), level },
      ),
    ),
  );
  const wasInterrupted = campaigns.some(({ levels }) => levels.some((level) => !measured.has(level)));
  if (unnamed.length > 0 && !wasInterrupted)
    await runEach(unnamed, { jobs }, async ({ level }, { runner }) =>
      ratings.set(level, await measureOn(runner)(level, runs, seed)),
    );
  return new Map(
    courses.flatMap(({ named, members }) => {
      const figures = attemptsAlong(
        members.map(({ checked }) => checked),
        (level) => ratings.get(level),
      );
      return [...named].flatMap(([checked, level]) => {
        const figure = figures.get(checked);
        return figure ? [[level, figure] as const] : [];
      });
    }),
  );
}
