// What follows for a level from a change that is written at once, such as a replace or an edit in the table.
import { type CheckedLevel, newError, wins } from '../check/check-level';
import type { SearchResult } from '../level/solution';
import { playsAlike, textWithReplayedPar } from './changed-par';
import { planSave } from './save-plan';
import { noWinText } from './search';

export interface Changed {
  /** With the change, and its par not yet touched. */
  after: CheckedLevel;
  /** Why the level would break, in lower case and without a full stop. */
  fault?: string;
  /** Its par is `kept`; or `replayed`, for new counts; or `lost`, since its solution no longer wins, and another must be found. */
  par: 'kept' | 'replayed' | 'lost';
  /** The solution that is lost is an authored one. */
  losesAuthored?: boolean;
}

/** A draft has no par to lose, and nor has a level whose solution already failed. */
function parOf(before: CheckedLevel, after: CheckedLevel): Changed['par'] {
  if (!after.playable || playsAlike(before, after)) return 'kept';
  const hadPar = before.level?.optimalActionCount !== undefined && wins(before.stored);
  return hadPar && !wins(after.stored) ? 'lost' : 'replayed';
}

export function judgeChange(before: CheckedLevel, after: CheckedLevel): Changed {
  const par = parOf(before, after);
  const noWin = par === 'lost' ? after.findings.find(({ code }) => code === 'no-win') : undefined;
  const fault = after.unparsed?.message ?? newError(before, after) ?? noWin?.message;
  return { after, fault, par, losesAuthored: par === 'lost' && !before.level?.optimalSearch };
}

/** The fault of a level whose par is lost, if its search has found no win. */
export function noWinFault(search: SearchResult | undefined): string | undefined {
  return search && !search.win ? `it would have no win: ${noWinText(search)}` : undefined;
}

/** The text to write. `found` is a search of `after.playable` that has a win, where the level's par is lost. */
export function changedText({ after, par }: Changed, found?: SearchResult): string {
  if (par === 'kept') return after.text;
  if (par === 'replayed') return textWithReplayedPar(after);
  const plan = planSave(after, found);
  if (!('adopt' in plan)) throw new Error('No win has been found for the changed level.');
  return plan.adopt;
}
