// Expected attempts along a campaign. Unlike its score, a level's figure depends on the levels before it.
import { type CheckedLevel, wins } from '../check/check-level';
import type { ExpectedAttempts, Lesson, Rating } from '../level/difficulty';
import type { Level, Solution } from '../level/level';

export const ATTEMPTS_MEAN =
  'Expected attempts are a model’s estimate for a player who has done the earlier levels, fitted to results of Code.org’s pupils. They are not counted from your testers’ runs.';

/** What the first attempt is called among the parts. */
export const WINNING_ATTEMPT = { name: 'The win', attempts: 1, detail: 'every level takes one attempt' };

function storedSolution({ playable, stored }: CheckedLevel): Solution | undefined {
  return wins(stored) ? playable?.optimalSolution : undefined;
}

/** The levels that go by par, as they store no solution that wins. `attemptsAlong` needs their ratings. */
export function levelsGoingByPar(levels: readonly CheckedLevel[]): Level[] {
  return levels.flatMap((checked) =>
    checked.kind.attempts && checked.playable && !storedSolution(checked) ? [checked.playable] : [],
  );
}

/** Gives nothing for a level that is still being measured. */
type RatingOf = (level: Level) => Pick<Rating, 'solution'> | undefined;

/**
 * What the levels teach: the stored solution where it wins, and else par. A level that has errors or no win teaches
 * nothing. The list ends before the first level whose par is still to be found.
 */
export function lessonsOf(
  levels: readonly CheckedLevel[],
  ratingOf: RatingOf,
): (Lesson & { checked: CheckedLevel })[] {
  const lessons: (Lesson & { checked: CheckedLevel })[] = [];
  for (const checked of levels) {
    const level = checked.playable;
    if (!level) continue;
    const stored = storedSolution(checked);
    const taught = stored ? { solution: stored } : ratingOf(level);
    if (!taught) break;
    if (taught.solution) lessons.push({ level, solution: taught.solution, checked });
  }
  return lessons;
}

/** The figure of each level that has one, given a campaign's levels from its first. Each kind is learnt by itself. */
export function attemptsAlong(
  levels: readonly CheckedLevel[],
  ratingOf: RatingOf,
): Map<CheckedLevel, ExpectedAttempts> {
  const kinds = [...new Set(levels.map(({ kind }) => kind))];
  return new Map(
    kinds.flatMap((kind) => {
      if (!kind.attempts) return [];
      const lessons = lessonsOf(
        levels.filter((checked) => checked.kind === kind),
        ratingOf,
      );
      return kind.attempts.expect(lessons).map((figure, index) => [lessons[index]!.checked, figure] as const);
    }),
  );
}
