// The edit that takes back an edit of parlour.json, and keeps what has been changed since.
import { dequal } from 'dequal';
import { applyPatch, structuredPatch } from 'diff';
import { type CampaignLevel, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { parseJson } from '../../../core/json/parse';
import { isObject, without } from '../../../core/json/value';
import { PAR_KEYS } from '../../../core/level/play-key';
import type { ProjectEdit } from './edits';

/** Takes the change from `before` to `after` out of `now`, which may have been changed elsewhere since. */
function reverted(path: string, now: string, before: string, after: string): string {
  if (now === after) return before;
  const text = applyPatch(now, structuredPatch('', '', after, before, '', '', { context: 1 }));
  if (text === false || parseJson(text).fault)
    throw new Error(`Nothing was undone: the same part of ${path} has been changed since.`);
  return text;
}

/** A level is known by its id, since reordering its campaign renames its file. */
function identityOf({ path, checked }: CampaignLevel): string {
  return `${folderOf(path)}/${UNIQUE_KEYS.id(checked.value) ?? path}`;
}

function withoutPar(text: string): unknown {
  const { value } = parseJson(text);
  return isObject(value) ? without(value, PAR_KEYS) : text;
}

/** A level before an edit, and its text after the edit but before its par was updated. */
export type ChangedLevel = { before: CampaignLevel; design: string };

/** `levels` is read only when the edit is undone, so it may be filled after this call. */
export function undoOf(
  label: string,
  path: string,
  before: string,
  after: string,
  levels: ChangedLevel[],
): ProjectEdit {
  return {
    label,
    isUndo: true,
    changeFile: (text) => reverted(path, text, before, after),
    changeLevel(level) {
      const { text } = level.checked;
      const isIt = (each: ChangedLevel): boolean => identityOf(each.before) === identityOf(level);
      const same = levels.find((each) => isIt(each) && dequal(withoutPar(each.design), withoutPar(text)));
      // If only its par has changed since the edit, the old text comes back whole, with the old par.
      if (same)
        return same.before.checked.text === text
          ? undefined
          : { text: same.before.checked.text, hasRightPar: true };
      const last = levels.findLast((each) => isIt(each) && each.design !== each.before.checked.text);
      return last && { text: reverted(level.path, text, last.before.checked.text, last.design) };
    },
  };
}
