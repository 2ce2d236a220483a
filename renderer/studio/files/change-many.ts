// One change of many levels and a settings file: shown first, and then written all or none. Open levels get it too,
// and keep their unsaved edits.
import { dequal } from 'dequal';
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { checkLevel } from '../../../core/check/check-level';
import type { FileChange, StoredFile } from '../../../core/host/host';
import type { LevelDocument } from '../document';
import type { Ask, Question } from '../questions';
import type { Studio } from '../studio';
import { CampaignQueue } from './campaign-settings';
import { commitFiles, conflictError, enqueueFor } from './commit';

export interface LevelChange {
  text: string;
  /** What the preview says of it, such as "3 objects". */
  note?: string;
}

export interface ManyChange {
  /** Names the undo step in each open level, such as "Remove coat-rack". */
  label: string;
  /**
   * Is given each saved level and each open one. Undefined for a level that is not touched; one that is touched may
   * keep its text. It throws to refuse the whole change.
   */
  changeLevel: (level: CampaignLevel) => LevelChange | undefined;
  /** What is written with the levels, such as a campaign.json or a parlour.json. */
  otherFiles?: FileChange[];
  /** For a rename: it is made in every undo step of the open levels, since the old name means nothing any more. */
  rewritesHistory?: boolean;
  /** Asked above the list of the levels that are touched, if there are any. */
  question?: Omit<Question<'change'>, 'files'>;
  /** The question is asked even if no level is touched. */
  isAlwaysAsked?: boolean;
}

/** A level's text, saved or as edited, before and after the change. */
export interface TouchedLevel extends LevelChange {
  before: CampaignLevel;
  /** Absent for the saved text. */
  document?: LevelDocument;
}

function touchedBy({ project, tabs }: Studio, { changeLevel }: ManyChange): TouchedLevel[] {
  const saved = project.campaigns.flatMap(({ levels }) => levels.map((before) => ({ before })));
  const edited = tabs.unsaved.map(({ document }) => ({
    before: { path: document.path, checked: document.checked },
    document,
  }));
  return [...saved, ...edited].flatMap((level) => {
    const change = changeLevel(level.before);
    return change ? { ...level, ...change } : [];
  });
}

/** A row for each level. One with unsaved edits is described as the designer sees it. */
function rowsOf(touched: readonly TouchedLevel[]): { path: string; note: string }[] {
  return [...new Map(touched.map((level) => [level.before.path, level]))].map(
    ([path, { note, document }]) => ({
      path,
      note: [note, document && 'unsaved edits are kept'].filter(Boolean).join('; '),
    }),
  );
}

function changeDocument(document: LevelDocument, { label, changeLevel, rewritesHistory }: ManyChange): void {
  const { path, checked } = document;
  const changed = (text: string): string => {
    try {
      const level = text === checked.text ? checked : checkLevel(text, checked.catalogue);
      return changeLevel({ path, checked: level })?.text ?? text;
    } catch {
      // An undo step that does not parse, or a text that was broken while the files were written, stays as it is.
      return text;
    }
  };
  if (rewritesHistory) document.rewriteHistory(changed);
  else document.editText(label, changed(document.text));
}

async function write(studio: Studio, change: ManyChange, touched: readonly TouchedLevel[]): Promise<void> {
  const { project, tabs } = studio;
  const before = project.files;
  const levels = touched.flatMap(({ before: { path }, text, document }): FileChange | [] => {
    const file = document ? undefined : before.get(path);
    return file && file.text !== text ? { from: { path, version: file.version }, to: { path, text } } : [];
  });
  const changes = [...levels, ...(change.otherFiles ?? [])];
  const changeOpenLevels = (files: readonly StoredFile[]): void => {
    for (const document of tabs.documents) {
      const file = files.find(({ path }) => path === document.path);
      changeDocument(document, change);
      // Edits that were made on an older file must still be compared with the new one.
      if (file && document.base?.version === before.get(file.path)?.version) document.setBase(file);
    }
  };
  if (changes.length === 0) return changeOpenLevels([]);
  const conflict = await commitFiles(studio, changes, [], changeOpenLevels);
  if (conflict) throw conflictError(conflict);
}

/**
 * Resolves with the levels that it touched, or with nothing if the designer cancels. `plan` is called again just before
 * writing, since files may change while the designer reads; if other levels are touched by then, they are asked again.
 */
export async function changeMany(
  studio: Studio,
  plan: () => ManyChange,
  ask: Ask = studio.questions.askLater(),
): Promise<TouchedLevel[] | undefined> {
  const { project, tabs } = studio;
  const { folder } = project;
  const shown = plan();
  const files = rowsOf(touchedBy(studio, shown));
  const paths = files.map(({ path }) => path);
  if (
    shown.question &&
    (files.length > 0 || shown.isAlwaysAsked) &&
    !(await ask({ ...shown.question, files, hasNoDefault: true }))
  )
    return undefined;

  const writeIfAgreed = async (): Promise<TouchedLevel[] | undefined> => {
    if (project.folder !== folder) throw new Error(`Nothing was written: ${folder} is no longer open.`);
    const change = plan();
    const touched = touchedBy(studio, change);
    const pathsNow = rowsOf(touched).map(({ path }) => path);
    if (change.question && !dequal(pathsNow, paths)) return undefined;
    await write(studio, change, touched);
    return touched;
  };
  const documents = tabs.documents.filter(({ path }) => paths.includes(path));
  const touched = await studio
    .part(CampaignQueue)
    .enqueue(() => enqueueFor(studio, documents, writeIfAgreed));
  return touched ?? changeMany(studio, plan, ask);
}
