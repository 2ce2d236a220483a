// All that is said of a level in its project. `parlour check` and the studio's lists of problems both come through here.
import { type CampaignContext, reviewLevel, reviewLevelDeep } from '../campaign/review';
import { type CheckedLevel, wins } from '../check/check-level';
import type { TaskRunner } from '../jobs/task-runner';
import type { Level } from '../level/level';
import type { Finding } from '../level/problem';
import type { SearchResult } from '../level/solution';
import { backdropFindings, type LookUpPicture } from './picture-problems';

/** What its picture and its campaign add to the level's own findings, without a search. */
export function contextFindings(
  checked: CheckedLevel,
  context: CampaignContext,
  lookUp: LookUpPicture,
): Finding[] {
  return [...backdropFindings(checked, lookUp), ...reviewLevel(checked.playable, context)];
}

/** Those of the checks that search. `findPar` is called only where they need it. */
export async function deepFindings(
  { playable, stored, kind }: CheckedLevel,
  context: CampaignContext,
  runner: TaskRunner,
  findPar: (level: Level) => Promise<SearchResult>,
): Promise<Finding[]> {
  if (!playable) return [];
  const solution = playable.optimalSolution;
  // Unless the kind reviews par itself, all that matters of it is that there is a win.
  const par: SearchResult =
    solution && wins(stored) && !kind.design?.reviewDeep
      ? { status: 'best-found', win: { ...stored, solution } }
      : await findPar(playable);
  return reviewLevelDeep(playable, context, par, runner);
}

/** The same wherever `deepFindings` gives the same, so a new title needs no new search. Undefined where it has nothing to do. */
export function deepKey(
  { playable, kind }: CheckedLevel,
  { clashes, ...context }: CampaignContext,
): string | undefined {
  return playable && JSON.stringify([context, playable.optimalSolution]) + kind.playKey(playable);
}
