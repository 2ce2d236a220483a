// Every change to an open level goes through here.
import { patchText } from '../../core/json/patch';
import { isObject, type JsonObject } from '../../core/json/value';
import { checkLevel } from '../../core/check/check-level';
import type { Layout } from '../../core/level/layout';
import { activeDocument, derive, documentByKey, updateDocument } from './documents';
import { record } from './history';

/** Replaces a level's text as one undo step. Edits with the same `merge` key, in quick succession, share a step. */
export function editText(key: number, label: string, text: string, merge?: string): void {
  const document = documentByKey(key);
  if (!document || document.checked.text === text) return;
  const history = record(document.history, { label, text, merge, time: Date.now() });
  updateDocument(key, { history, ...derive(checkLevel(text, document.checked.catalogue), document.layout) });
}

type LevelChange = (value: JsonObject) => JsonObject;

/** Changes a level's parsed value, by the smallest edit of its text. Does nothing while the text does not parse. */
export function editValue(key: number, label: string, change: LevelChange, merge?: string): void {
  const checked = documentByKey(key)?.checked;
  if (!checked || !isObject(checked.value)) return;
  editText(key, label, patchText(checked.text, checked.value, change(checked.value)), merge);
}

/** `editValue` on the level on show. `label` is a verb and its object, such as "Paint wall". */
export function editLevel(label: string, change: LevelChange, merge?: string): void {
  const document = activeDocument();
  if (document) editValue(document.key, label, change, merge);
}

/** `editLevel` for the edits of core/edit. */
export function editLayout(label: string, change: (layout: Layout) => Layout, merge?: string): void {
  const layout = activeDocument()?.checked.layout;
  if (layout) editLevel(label, () => change(layout).value, merge);
}

/** Undoes or redoes, in the level on show, until its history stands at step `at`. */
export function goToStep(at: number): void {
  const document = activeDocument();
  const step = document?.history.steps[at];
  if (!document || !step) return;
  updateDocument(document.key, {
    history: { ...document.history, at },
    ...derive(checkLevel(step.text, document.checked.catalogue), document.layout),
  });
}
