// The Save table of docs/guide/saving.md. The studio and `parlour solve --write` differ only in how they answer its questions.
import { type CheckedLevel, isBlocking, wins } from '../check/check-level';
import { patchText } from '../json/patch';
import { isObject, type JsonObject, without } from '../json/value';
import { kindOf } from '../kinds/kind-of';
import { asWritten } from '../level/as-played';
import { COUNT_KEYS, type Level } from '../level/level';
import type { Finding } from '../level/problem';
import { versionFinding } from '../level/schema-findings';
import type { Counts, SearchResult, Win } from '../level/solution';
import { counted } from '../wording';
import { noWinText } from './search';

/** Each row holds the texts that may be written: `draft`, `keep` (the stored solution) or `adopt` (the one found). */
export type SavePlan =
  | { row: 'not-json' }
  | { row: 'errors'; draft: string; reason: string }
  | { row: 'no-win'; draft: string; reason: string }
  | { row: 'unbeaten'; keep: string; stored: Counts }
  | { row: 'authored-beaten'; keep: string; adopt: string; stored: Counts; found: Win }
  | { row: 'authored-fails'; draft: string; adopt: string; found: Win }
  | { row: 'found'; adopt: string; found: Win; old?: Counts };

/** The text without its two counts. A newer format is not ours to change. */
function draftText({ text, value }: CheckedLevel): string {
  return isObject(value) && !versionFinding(value)
    ? patchText(text, value, without(value, COUNT_KEYS))
    : text;
}

/** The value with this par. Without `search` the solution is authored. Keys that it lacks go beside the solution. */
export function withPar(played: Level, win: Win, search?: SearchResult['status']): JsonObject {
  const level = asWritten(played);
  const par = {
    optimalActionCount: win.actions,
    optimalIterations: win.cycles,
    optimalSolution: win.solution,
    optimalSearch: search && (search === 'proven' ? 'proven' : 'best-found'),
    ...kindOf(level).extraParKeys,
  };
  const entries = Object.entries(level);
  const firstParKey = entries.findIndex(([key]) => key in par);
  const head = Object.fromEntries(entries.slice(0, firstParKey < 0 ? undefined : firstParKey));
  return { ...head, ...par, ...without(level, Object.keys(par)) };
}

/** The counts that the file holds, right or not. */
function writtenCounts({
  optimalActionCount: actions,
  optimalIterations: cycles,
}: Level): Counts | undefined {
  return actions === undefined || cycles === undefined ? undefined : { actions, cycles };
}

const ERRORS_NAMED = 3;

/** The first few errors, as a clause in lower case. */
function errorsText(errors: readonly Finding[]): string {
  const named = errors.slice(0, ERRORS_NAMED).map(({ message }) => message);
  const more = errors.length - named.length;
  return (
    [...named, ...(more > 0 ? [`and ${counted(more, 'more error')}`] : [])].join('; ') || 'it has errors'
  );
}

/**
 * `result` is the search of `checked.playable`; leave it out where errors or the campaign's `clashes` forbid a search.
 * `isClaimed` makes the stored solution count as authored, even if a search once stored it.
 */
export function planSave(
  checked: CheckedLevel,
  result: SearchResult | undefined,
  clashes: readonly Finding[] = [],
  isClaimed = false,
): SavePlan {
  const { text, value, playable: level, stored } = checked;
  if (checked.unparsed) return { row: 'not-json' };
  if (!level || !result || clashes.length > 0) {
    const reason = errorsText([...clashes, ...checked.findings.filter(isBlocking)]);
    return { row: 'errors', draft: draftText(checked), reason };
  }
  const found = result.win;
  const { optimalSolution: solution = [], optimalSearch } = level;
  const authored = solution.length > 0 && (isClaimed || !optimalSearch);
  const textWith = (win: Win, search?: SearchResult['status']): string =>
    patchText(text, value, withPar(level, win, search));

  if (wins(stored)) {
    const kept = { ...stored, solution };
    if (!found || checked.kind.compare(found, stored) >= 0)
      return { row: 'unbeaten', keep: textWith(kept, optimalSearch && result.status), stored };
    if (authored)
      return {
        row: 'authored-beaten',
        keep: textWith(kept),
        adopt: textWith(found, result.status),
        stored,
        found,
      };
  }
  if (!found) return { row: 'no-win', draft: draftText(checked), reason: noWinText(result) };
  const adopt = textWith(found, result.status);
  if (authored) return { row: 'authored-fails', draft: draftText(checked), adopt, found };
  return { row: 'found', adopt, found, old: writtenCounts(level) };
}
