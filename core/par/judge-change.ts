// What follows for a level from a change that is written at once, such as a replace, an edit in the table or `parlour set`.
import { type CheckedLevel, newError, wins } from '../check/check-level';
import type { SearchResult } from '../level/solution';
import { changesPlay, textWithReplayedPar } from './changed-par';
import { planSave } from './save-plan';
import { noWinText } from './search';

export interface Changed {
  /** With the change, and its par not yet touched. */
  after: CheckedLevel;
  /** The first error that the level would gain, in lower case and without a full stop. */
  error?: string;
  /** That error, or else why it is plain without a search that the level would lose its win. */
  fault?: string;
  /** Its par is `kept`; or `replayed`, for new counts; or `lost`, since its solution no longer wins, and another must be found. */
  par: 'kept' | 'replayed' | 'lost';
  /** The solution that is lost is an authored one. */
  losesAuthored?: boolean;
}

export const LOSES_AUTHORED =
  'its authored solution no longer wins, and gives way to one that a search finds';

/** A draft has no par to lose, and nor has a level whose solution already failed. */
function parOf(before: CheckedLevel, after: CheckedLevel): Changed['par'] {
  if (!changesPlay(before, after)) return 'kept';
  const hadPar = before.level?.optimalActionCount !== undefined && wins(before.stored);
  return hadPar && after.playable && !wins(after.stored) ? 'lost' : 'replayed';
}

export function judgeChange(before: CheckedLevel, after: CheckedLevel): Changed {
  const par = parOf(before, after);
  const noWin = par === 'lost' ? after.findings.find(({ code }) => code === 'no-win') : undefined;
  const error = after.unparsed?.message ?? newError(before, after);
  return {
    after,
    error,
    fault: error ?? noWin?.message,
    par,
    losesAuthored: par === 'lost' && !before.level?.optimalSearch,
  };
}

/** The fault of a level whose par is lost, if its search has found no win. */
export function noWinFault(search: SearchResult | undefined): string | undefined {
  return search && !search.win ? `it would have no win: ${noWinText(search)}` : undefined;
}

/** The text to write. `found` is the search of `after.playable`, where the level's par is lost. Without a win it is a draft. */
export function changedText({ after, par }: Changed, found?: SearchResult): string {
  if (par === 'kept') return after.text;
  const plan = found && planSave(after, found);
  return plan && 'adopt' in plan ? plan.adopt : textWithReplayedPar(after);
}
