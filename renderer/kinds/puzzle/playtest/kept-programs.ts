// The designer's own program for each puzzle is kept among the host's preferences, by the level's id.
import { parseJson } from '../../../../core/json/parse';
import { isList, isObject, valueAt } from '../../../../core/json/value';
import { isStarter } from '../../../../schemas/generated/validators';
import type { Preferences } from '../../../studio/preferences';

const keyOf = (levelId: string): string => `program:${levelId.toLowerCase()}`;

/** A block in the editor may have an empty body, as a starter may. So it is sound if it would be as a starter. */
function asStarter(_: string, part: unknown): unknown {
  return isObject(part) && 'action' in part ? { movable: true, ...part } : part;
}

function isSoundStep(text: string): boolean {
  if (parseJson(text).fault) return false;
  const lists = [valueAt(JSON.parse(text), ['starters']), valueAt(JSON.parse(text, asStarter), ['blocks'])];
  return lists.every((list) => isList(list) && list.every((block) => isStarter(block)));
}

/** The text of the step that was kept. Undefined if there is none, or it is damaged. */
export function keptProgram(preferences: Preferences, levelId: string): string | undefined {
  const text = preferences.get(keyOf(levelId));
  return typeof text === 'string' && isSoundStep(text) ? text : undefined;
}

/** Without `text`, the level's program is forgotten. */
export function keepProgram(preferences: Preferences, levelId: string, text: string | undefined): void {
  preferences.set(keyOf(levelId), text);
}
