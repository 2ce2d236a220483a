import { slugOf } from '../../../core/campaign/campaign';
import { pathAfterSlugChange } from '../../../core/campaign/paths';
import { isValid } from '../../../core/check/check-level';
import { parseJson } from '../../../core/json/parse';
import type { Level } from '../../../core/level/level';
import type { SearchResult } from '../../../core/level/solution';
import { planSave } from '../../../core/par/save-plan';
import { countsText } from '../../../core/par/search';
import type { LevelDocument } from '../document';
import { resultOf } from '../par-searches';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { commitFiles } from './commit';
import { chooseVersion } from './outside-changes';
import { chooseBrokenText, chooseDraft, chooseSolution } from './save-choices';

async function searchBeforeSaving({ studio, document }: Session, level: Level): Promise<SearchResult> {
  const search = studio.par.complete(level);
  document.update({ awaitedSearch: search });
  const result = await resultOf(search);
  document.update({ awaitedSearch: undefined });
  if (search.failure) studio.notices.reportError(search.failure);
  return result;
}

async function offerBetter(session: Session, level: Level): Promise<void> {
  const { studio, document } = session;
  const { checked } = document;
  const plan = planSave(checked, await resultOf(studio.par.complete(level)));
  if (!('found' in plan) || document.checked !== checked) return;
  studio.notices.notify(`${document.path} has a better solution: ${countsText(level, plan.found)}.`, {
    label: 'Adopt',
    run: () => session.adoptBest(),
  });
}

async function write(
  studio: Studio,
  document: LevelDocument,
  text: string,
  mayRename = true,
): Promise<boolean> {
  const { path, base } = document;
  const oldSlug = base ? slugOf(studio.project.checked(base).value) : undefined;
  const to = {
    path: mayRename ? pathAfterSlugChange(path, oldSlug, slugOf(parseJson(text).value)) : path,
    text,
  };
  const result = await commitFiles(studio, [
    { from: base ? { path, version: base.version } : undefined, to },
  ]);
  if (result.status === 'done') return true;
  // Where another file has the new name, the level keeps its old one.
  if (result.path !== path) return mayRename && write(studio, document, text, false);
  if (result.current) {
    const overwrites = await chooseVersion(studio, document, result.current, 'Overwrite with my edits');
    return overwrites && write(studio, document, text);
  }
  if (!base) throw new Error(`${path} could not be written: something else has that name.`);
  document.update({ base: null });
  return write(studio, document, text);
}

async function saveNow(studio: Studio, session: Session): Promise<boolean> {
  const { project, tabs, notices, recovery } = studio;
  const { document } = session;
  const { path, checked } = document;
  if (!tabs.sessions.includes(session)) return false;
  if (checked.unparsed?.code === 'unreadable')
    throw new Error(`${path} was left as it is: ${checked.unparsed.message}.`);
  const level = session.problems.context.clashes.length === 0 ? checked.playable : undefined;
  if (level && isValid(checked) && checked.text === project.files.get(path)?.text && !document.isUnsaved) {
    notices.notify(`${path} is saved already, and its counts are right.`);
    notices.attempt(() => offerBetter(session, level));
    return true;
  }
  if (checked.unparsed) await recovery.sync();
  const result = level && (await searchBeforeSaving(session, level));
  const plan = planSave(checked, result);
  const choice = await (plan.row === 'not-json'
    ? chooseBrokenText(session)
    : plan.row === 'errors' || plan.row === 'no-win'
      ? chooseDraft(session, plan.draft, 'reason' in plan ? plan.reason : 'it has errors')
      : level && result && chooseSolution(session, level, plan, result.status));
  if (!choice) return false;
  // What is saved is the level as it was when Save began. Later edits stay unsaved, and do not get its par.
  if (document.text === checked.text) document.editText('Update par', choice.text);
  if (!(await write(studio, document, choice.text))) return false;
  notices.notify(choice.report);
  return true;
}

/** Resolves with false if the designer cancels. Rejects if the file cannot be written; the edits are kept. */
export function save(studio: Studio, session: Session): Promise<boolean> {
  return session.document.enqueue(saveNow, studio, session);
}

export async function saveAll(studio: Studio, sessions = studio.tabs.unsaved): Promise<boolean> {
  for (const session of sessions) if (!(await save(studio, session))) return false;
  return true;
}
