import { create } from 'zustand';
import { slugOf } from '../../core/campaign/campaign';
import { pathAfterSlugChange } from '../../core/campaign/paths';
import type { Level } from '../../core/level/level';
import { parseFile } from '../../core/level/parse';
import type { SearchResult } from '../../core/level/solution';
import { isValid } from '../../core/check/check-level';
import { planSave } from '../../core/par/save-plan';
import { countsText } from '../../core/par/search';
import { adoptBest } from '../state/adopt';
import {
  allDocuments,
  documentByKey,
  isUnsaved,
  type LevelDocument,
  updateDocument,
} from '../state/documents';
import { editText } from '../state/editing';
import { attempt, messageOf, notify, reportError } from '../state/notices';
import { parSearchOf } from '../state/par';
import { standingOf } from '../state/problems';
import { checkedFile, storedFile } from '../state/project';
import { commitFiles } from './commit';
import { syncDrafts } from './drafts';
import { chooseVersion } from './outside-changes';
import { choose } from './save-choices';
import { inTurn } from './turns';

/** The searches that saves are waiting for. */
export const useSaveSearches = create<{ waiting: readonly { level: Level; stop: () => void }[] }>(() => ({
  waiting: [],
}));

/** Makes every waiting save go on with the best found so far. */
export function stopSaveSearches(): void {
  for (const { stop } of useSaveSearches.getState().waiting) stop();
}

async function searchFor(level: Level): Promise<SearchResult> {
  const { done, stop } = parSearchOf(level);
  const entry = { level, stop };
  useSaveSearches.setState(({ waiting }) => ({ waiting: [...waiting, entry] }));
  try {
    return await done;
  } catch (error) {
    // A crash must not keep the work from the disk.
    reportError(error);
    return { status: 'not-found', note: `the search failed (${messageOf(error)})` };
  } finally {
    useSaveSearches.setState(({ waiting }) => ({ waiting: waiting.filter((other) => other !== entry) }));
  }
}

async function offerBetter({ key, path, checked }: LevelDocument, level: Level): Promise<void> {
  const plan = planSave(checked, await parSearchOf(level).done);
  if (!('found' in plan) || documentByKey(key)?.checked !== checked) return;
  notify(`${path} has a better solution: ${countsText(level, plan.found)}.`, {
    label: 'Adopt',
    run: () => adoptBest(key),
  });
}

async function write(key: number, text: string, mayRename = true): Promise<boolean> {
  const document = documentByKey(key);
  if (!document) return false;
  const { path, base } = document;
  const oldSlug = base ? slugOf(checkedFile(base).value) : undefined;
  const slugPath = pathAfterSlugChange(path, oldSlug, slugOf(parseFile({ text }).value));
  const to = { path: mayRename ? slugPath : path, text };
  const result = await commitFiles([{ from: base ? { path, version: base.version } : undefined, to }]);
  if (result.status === 'done') return true;
  // Where another file has the new name, the level keeps its old one.
  if (result.path !== path) return mayRename && write(key, text, false);
  if (result.current)
    return (await chooseVersion(document, result.current, 'Overwrite with my edits')) && write(key, text);
  if (!base) throw new Error(`${path} could not be written: something else has that name.`);
  updateDocument(key, { base: null });
  return write(key, text);
}

async function saveNow(key: number): Promise<boolean> {
  const document = documentByKey(key);
  if (!document) return false;
  const { path, checked } = document;
  if (checked.unparsed?.code === 'unreadable')
    throw new Error(`${path} was left as it is: ${checked.unparsed.message}.`);
  const level = standingOf(document).clashes.length === 0 ? checked.playable : undefined;
  if (level && isValid(checked) && checked.text === storedFile(path)?.text && !isUnsaved(document)) {
    notify(`${path} is saved already, and its counts are right.`);
    attempt(() => offerBetter(document, level));
    return true;
  }
  if (checked.unparsed) await syncDrafts();
  const result = level && (await searchFor(level));
  const choice = await choose(document, planSave(checked, result), result);
  if (!choice) return false;
  // What is saved is the level as it was when Save began. Later edits stay unsaved, and do not get its par.
  if (documentByKey(key)?.checked.text === checked.text) editText(key, 'Update par', choice.text);
  if (!(await write(key, choice.text))) return false;
  notify(choice.report);
  return true;
}

/** Resolves with false if the designer cancels. Rejects if the file cannot be written; the edits are kept. */
export function save(key: number): Promise<boolean> {
  return inTurn(key, () => saveNow(key));
}

export async function saveAll(documents = allDocuments()): Promise<boolean> {
  for (const { key } of documents.filter(isUnsaved)) {
    if (!(await save(key))) return false;
  }
  return true;
}
