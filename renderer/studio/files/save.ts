import { slugOf, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { pathAfterSlugChange } from '../../../core/campaign/paths';
import { isValid } from '../../../core/check/check-level';
import type { FileChange } from '../../../core/host/host';
import { parseJson } from '../../../core/json/parse';
import type { Level } from '../../../core/level/level';
import type { Finding } from '../../../core/level/problem';
import type { SearchResult } from '../../../core/level/solution';
import { planSave } from '../../../core/par/save-plan';
import { countsText } from '../../../core/par/search';
import type { LevelDocument } from '../document';
import { resultOf } from '../par-searches';
import { contextAmong } from '../problems';
import type { Ask } from '../questions';
import { Repairs } from '../repairs';
import type { Session } from '../session';
import type { Studio } from '../studio';
import { commitFiles, conflictError, enqueueFor } from './commit';
import { compareWithFile, unseenFile } from './outside-changes';
import { type Choice, chooseBrokenText, chooseDraft, chooseSolution } from './save-choices';
import { variantsFollowing } from './variants';

/** A level as it was when its Save began, and the text that is to be written for it. */
type Prepared = Choice & Pick<LevelDocument, 'path' | 'base' | 'checked'> & { document: LevelDocument };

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

async function prepare(session: Session, clashes: Finding[], ask: Ask): Promise<Prepared | undefined> {
  const { studio, document } = session;
  const { path, base, checked } = document;
  if (checked.unparsed?.code === 'unreadable')
    throw new Error(`${path} was left as it is: ${checked.unparsed.message}.`);
  const level = clashes.length === 0 ? checked.playable : undefined;
  const result = level && (await searchBeforeSaving(session, level));
  const isRepairing = session.part(Repairs).isOpen;
  const plan = planSave(checked, result, clashes, isRepairing);
  const saving = { studio, document, ask, isRepairing };
  const choice = await (plan.row === 'not-json'
    ? chooseBrokenText(saving)
    : plan.row === 'errors' || plan.row === 'no-win'
      ? chooseDraft(saving, plan.draft, plan.reason)
      : level && result && chooseSolution(saving, level, plan, result.status));
  return choice && { ...choice, document, path, base, checked };
}

function fileChange({ project }: Studio, { path, base, text }: Prepared, mayRename: boolean): FileChange {
  const oldSlug = base ? slugOf(project.checked(base).value) : undefined;
  const newPath = mayRename ? pathAfterSlugChange(path, oldSlug, slugOf(parseJson(text).value)) : path;
  return { from: base ? { path, version: base.version } : undefined, to: { path: newPath, text } };
}

/** Resolves with false if a file, or its parlour.json, has changed since its Save began, in which case nothing is written. */
async function write(studio: Studio, all: Prepared[], mayRename = true): Promise<boolean> {
  const isOutdated = ({ document, path, base, checked }: Prepared): boolean =>
    document.checked.catalogue !== checked.catalogue ||
    document.path !== path ||
    document.base?.version !== base?.version ||
    !!unseenFile(studio, document);
  if (all.some(isOutdated)) return false;
  // What is saved is the level as it was when Save began. Later edits stay unsaved, and do not get its par.
  for (const { document, checked, text } of all) if (document.text === checked.text) document.updatePar(text);
  const changes = all.map((prepared) => fileChange(studio, prepared, mayRename));
  const sources = all.map(({ document }) => document);
  const conflict = await commitFiles(studio, [...changes, ...variantsFollowing(studio, all)], sources);
  if (!conflict) return true;
  if (all.some(isOutdated) || sources.some((each) => !studio.tabs.documents.includes(each))) return false;
  // Where another file has the new name, the level keeps its old one.
  if (mayRename) return write(studio, all, false);
  throw conflictError(conflict);
}

/** Saves all of these levels or none. */
async function saveTogether(studio: Studio, sessions: readonly Session[], ask: Ask): Promise<boolean> {
  const { project, tabs, notices, recovery } = studio;
  const documents = sessions.map(({ document }) => document);
  const areOpen = (): boolean => sessions.every((session) => tabs.sessions.includes(session));
  const all: Prepared[] = [];
  if (documents.some(({ checked }) => checked.unparsed)) await recovery.sync();
  for (const session of sessions) {
    const { document } = session;
    const choice = areOpen() && (await compareWithFile(studio, document, 'Overwrite with my edits', ask));
    if (choice !== 'keep' && choice !== 'seen') return false;
    const { clashes } = contextAmong(project, document, documents);
    const { checked, isUnsaved, path } = document;
    if (checked.playable && isValid(checked) && !isUnsaved && clashes.length === 0) {
      notices.notify(`${path} is saved already, and its counts are right.`);
      notices.attempt(() => checked.playable && offerBetter(session, checked.playable));
      continue;
    }
    const prepared = await prepare(session, clashes, ask);
    if (!prepared || !areOpen()) return false;
    all.push(prepared);
  }
  if (all.length > 0 && !(await write(studio, all))) return saveTogether(studio, sessions, ask);
  for (const { report, document, opensRepairs } of all) {
    notices.notify(report);
    if (opensRepairs)
      sessions
        .find((session) => session.document === document)
        ?.part(Repairs)
        .open();
  }
  return true;
}

/** Whether its edits give it another id or slug, which may be one that another level is giving up. */
function changesIdentity({ project }: Studio, { base, checked }: LevelDocument): boolean {
  if (!base) return false;
  const saved = project.checked(base).value;
  return Object.values(UNIQUE_KEYS).some((keyOf) => keyOf(checked.value) !== keyOf(saved));
}

/** Resolves with false if the designer cancels. Rejects if a file cannot be written; the edits are kept. */
export async function saveAll(studio: Studio, sessions = studio.tabs.unsaved): Promise<boolean> {
  const { isGone, folder } = studio.project;
  const ask = studio.questions.askLater();
  const paragraphs = [`${folder} is gone. If it has been moved, open it in its new place and save there.`];
  if (isGone && !(await ask({ title: 'Make the folder again?', paragraphs, choices: { make: 'Make it' } })))
    return false;
  // Edits recovered from two pages can be of one file. The second is saved after the first, and compared with it.
  const firsts = sessions.filter((session) => studio.tabs.at(session.document.path) === session);
  const together = firsts.filter(({ document }) => changesIdentity(studio, document));
  const alone = sessions.filter((session) => !together.includes(session)).map((session) => [session]);
  for (const group of together.length > 0 ? [together, ...alone] : alone) {
    const documents = group.map(({ document }) => document);
    if (!(await enqueueFor(studio, documents, () => saveTogether(studio, group, ask)))) return false;
  }
  return true;
}

export function save(studio: Studio, session: Session): Promise<boolean> {
  return saveAll(studio, [session]);
}
