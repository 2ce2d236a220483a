// Takes back a change that was written to a level, and keeps whatever has been done to the level since.
import { dequal } from 'dequal';
import { type CheckedLevel, checkLevel, newError } from '../check/check-level';
import { numberTextsOf } from '../json/number-texts';
import { patchText } from '../json/patch';
import { CLASH, takenBack } from '../json/take-back';
import { isList, isObject, type JsonObject, valueAt, without, withValue } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import { PAR_KEYS } from '../level/play-key';
import { namesakesIn, versionNeeded, versionOf, withVersion } from '../level/versions';
import { playsAlike, textWithReplayedPar } from './changed-par';

export interface UndoneLevel {
  text: string;
  /** Whose par the text has: that from before the change, that of now, or only a replay's until a search has been made. */
  par: 'before' | 'now' | 'replayed';
}

const designOf = ({ value }: CheckedLevel): JsonObject => without(value as JsonObject, PAR_KEYS);
const designText = (level: CheckedLevel): string => patchText(level.text, level.value, designOf(level));
const parOf = ({ value }: CheckedLevel): unknown[] => PAR_KEYS.map((key) => valueAt(value, [key]));

/** Whether two texts of a level differ in nothing but their par. */
export function differOnlyInPar(a: CheckedLevel, b: CheckedLevel): boolean {
  return isObject(a.value) && isObject(b.value) && designText(a) === designText(b);
}

/** `design` with the par of `source`, whose keys stand where they stand there. */
function withParOf(source: CheckedLevel, design: JsonObject): JsonObject {
  const entries = Object.entries(design);
  let next = 0;
  for (const [key, value] of Object.entries(source.value as JsonObject)) {
    if (PAR_KEYS.includes(key)) entries.splice(next++, 0, [key, value]);
    else next = entries.findIndex(([other]) => other === key) + 1 || next;
  }
  return { ...Object.fromEntries(entries), ...numberTextsOf(design) };
}

function hasNewAuthoredSolution(now: CheckedLevel, after: CheckedLevel): boolean {
  const solution = valueAt(now.value, ['optimalSolution']);
  return (
    isList(solution) &&
    solution.length > 0 &&
    !valueAt(now.value, ['optimalSearch']) &&
    !dequal(solution, valueAt(after.value, ['optimalSolution']))
  );
}

/** The version goes back too, unless a key that has been added since needs it. */
function undoneDesign(now: CheckedLevel, after: CheckedLevel, before: CheckedLevel): JsonObject | undefined {
  const design = takenBack(designOf(now), designOf(after), designOf(before));
  if (design === CLASH || !isObject(design)) return undefined;
  if (versionOf(design) >= versionOf(now.value)) return design;
  const namesakes = namesakesIn(before.schema, before.value);
  const ours = namesakes.reduce<unknown>((rest, { path }) => withValue(rest, path, undefined), design);
  if (versionNeeded(now.schema, ours) === versionOf(design)) return design;
  return namesakes.length === 0 ? withVersion(design, versionOf(now.value)) : undefined;
}

/**
 * `catalogue` is the one that the level has once the change is undone. Undefined where the level has been changed since in a
 * way that does not go with its old values.
 */
export function undoneLevel(
  now: CheckedLevel,
  texts: { before: string; after: string },
  catalogue: Catalogue,
): UndoneLevel | undefined {
  if (now.text === texts.after) return { text: texts.before, par: 'before' };
  const [before, after] = [checkLevel(texts.before, catalogue), checkLevel(texts.after, now.catalogue)];
  if (![now, before, after].every(({ value }) => isObject(value))) return undefined;
  const design = undoneDesign(now, after, before);
  if (!design) return undefined;
  const textWithParOf = (source: CheckedLevel): string =>
    patchText(now.text, now.value, withParOf(source, design));
  const undone = checkLevel(textWithParOf(now), catalogue);

  if (playsAlike(undone, now) && dequal(parOf(before), parOf(after)))
    return { text: undone.text, par: 'now' };
  const takesOldPar = !hasNewAuthoredSolution(now, after);
  if (takesOldPar && differOnlyInPar(now, after)) return { text: before.text, par: 'before' };
  if (newError(now, undone) && newError(before, undone)) return undefined;
  if (takesOldPar && playsAlike(undone, before)) return { text: textWithParOf(before), par: 'before' };
  return playsAlike(undone, now)
    ? { text: undone.text, par: 'now' }
    : { text: textWithReplayedPar(undone), par: 'replayed' };
}
