// The par of a level whose play has been changed without a search, as when many levels are changed at once.
import type { CheckedLevel } from '../check/check-level';
import type { SearchResult } from '../level/solution';
import { planSave } from './save-plan';

/** A level that does not fit its schema is taken to play differently from any. */
export function playsAlike(a: CheckedLevel, b: CheckedLevel): boolean {
  const keyOf = ({ played, kind }: CheckedLevel): string | undefined => played && kind.playKey(played);
  return keyOf(a) !== undefined && keyOf(a) === keyOf(b);
}

/** Whether an edit from `before` to `after` calls for a new par. One of a level that stays broken does not. */
export function changesPlay(before: CheckedLevel, after: CheckedLevel): boolean {
  return (before.played ?? after.played) !== undefined && !playsAlike(before, after);
}

/** The text that a Save writes if it keeps whatever is authored. `result` is the search of `checked.playable`. */
export function textWithPar(checked: CheckedLevel, result: SearchResult | undefined): string {
  const plan = planSave(checked, result);
  if (plan.row === 'not-json') return checked.text;
  return 'keep' in plan ? plan.keep : 'draft' in plan ? plan.draft : plan.adopt;
}

/** A stored solution that still wins gets its new counts, and is no longer called proven. Otherwise the level becomes a draft. */
export function textWithReplayedPar(checked: CheckedLevel): string {
  return textWithPar(checked, { status: 'not-found' });
}
