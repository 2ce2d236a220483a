// One change of many levels and a settings file: shown first, and then written all or none. Open levels get it too,
// and keep their unsaved edits. `changeMany` adds par and undo to this.
import { dequal } from 'dequal';
import { runInAction } from 'mobx';
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { type CheckedLevel, checkLevel } from '../../../core/check/check-level';
import type { FileChange, StoredFile } from '../../../core/host/host';
import { differOnlyInPar } from '../../../core/par/undo-level';
import type { LevelDocument } from '../document';
import type { ProjectFiles, VariantLevel } from '../project-files';
import type { Ask, Question } from '../questions';
import type { Studio } from '../studio';
import { CampaignQueue } from './campaign-settings';
import { commitFiles, conflictError, enqueueFor } from './commit';
import { rewrittenVariant } from './variants';

/** The label of a change that only stores par. In an open level it leaves the steps that can be redone, as Save does. */
export const UPDATE_PAR = 'Update par';

export interface LevelChange {
  text: string;
  /** What the preview says of it, such as "3 objects". */
  note?: string;
  /**
   * Leave it out, and par follows by itself. Otherwise the text is written with the par that it has, and that is `right`, or
   * `owed` a search, or `unchanged`: as right or as owed as it was.
   */
  par?: 'right' | 'owed' | 'unchanged';
}

export interface ManyChange {
  /** Names the undo step, here and in each open level. It is a verb and its object, such as "Remove coat-rack". */
  label: string;
  /**
   * Is given each saved level and each open one. Undefined for a level that is not touched; one that is touched may
   * keep its text. It throws to refuse the whole change. `document` comes with the text of an open level.
   */
  changeLevel: (level: CampaignLevel, document?: LevelDocument) => LevelChange | undefined;
  /** `changeLevel` is given the levels' variants too. */
  reachesVariants?: boolean;
  /** What is written with the levels, such as a campaign.json or a parlour.json. */
  otherFiles?: FileChange[];
  /** For a rename: it is made in every undo step of the open levels, since the old name means nothing any more. */
  rewritesHistory?: boolean;
  /** Asked above the list of the levels that are touched, if there are any. */
  question?: Omit<Question<'change'>, 'files'>;
  /** The question is asked even if no level is touched. */
  isAlwaysAsked?: boolean;
  /** The question is only about the levels that have a note. */
  asksOfNotesOnly?: boolean;
  /** Is awaited just before the files are written. */
  beforeWriting?: (touched: readonly TouchedLevel[]) => Promise<void>;
  /** Runs as one change of the state with the news of the written files. */
  afterWriting?: (touched: readonly TouchedLevel[]) => void;
}

/** A level's text, saved or as edited. */
export interface LevelVersion {
  before: CampaignLevel | VariantLevel;
  /** Absent for the saved text. */
  document?: LevelDocument;
}

/** The same, before and after the change. */
export interface TouchedLevel extends LevelVersion, LevelChange {}

/** Each text that a change is offered. */
export function levelVersions({ project, tabs }: Studio): LevelVersion[] {
  const saved = project.campaigns.flatMap(({ levels }) =>
    levels.map((before) => ({ before, document: undefined })),
  );
  const edited = tabs.unsaved.map(({ document }) => ({
    before: { path: document.path, checked: document.checked },
    document,
  }));
  return [...saved, ...edited];
}

/** Its path or, for a variant, whose it is. */
export function placeOf(level: CampaignLevel | VariantLevel): string {
  return 'variant' in level ? `${level.owner.path}, variant “${level.variant.name}”` : level.path;
}

function touchedBy(studio: Studio, { changeLevel, reachesVariants }: ManyChange): TouchedLevel[] {
  const variants = reachesVariants ? studio.project.variantLevels : [];
  return [...levelVersions(studio), ...variants.map((before) => ({ before, document: undefined }))].flatMap(
    (level) => {
      const change = changeLevel(level.before, level.document);
      return change ? { ...level, ...change } : [];
    },
  );
}

/** A row for each level. One with unsaved edits is described as the designer sees it. */
function rowsOf(change: ManyChange, touched: readonly TouchedLevel[]): { path: string; note: string }[] {
  const listed = touched.filter(({ note }) => note || !change.asksOfNotesOnly);
  return [...new Map(listed.map((level) => [placeOf(level.before), level]))].map(
    ([path, { note, document }]) => ({
      path,
      note: [note, document && 'unsaved edits are kept'].filter(Boolean).join('; '),
    }),
  );
}

/** `file` is what has just been written for the document, if anything. */
function changeDocument(document: LevelDocument, change: ManyChange, file?: StoredFile): void {
  const { path, checked } = document;
  const checkedOf = (text: string): CheckedLevel =>
    text === checked.text ? checked : checkLevel(text, checked.catalogue);
  const changed = (text: string): string => {
    try {
      return change.changeLevel({ path, checked: checkedOf(text) }, document)?.text ?? text;
    } catch {
      // An undo step that does not parse, or a text that was broken while the files were written, stays as it is.
      return text;
    }
  };
  if (change.rewritesHistory) return document.rewriteHistory(changed);
  const own = changed(document.text);
  // Par alone never makes a level unsaved.
  const takesFile =
    file && file.text !== own && !document.isUnsaved && differOnlyInPar(checkedOf(own), checkedOf(file.text));
  const text = takesFile ? file.text : own;
  if (change.label === UPDATE_PAR) document.updatePar(text);
  else document.editText(change.label, text);
}

/** `before` are the files that the change was planned on. */
async function write(
  studio: Studio,
  change: ManyChange,
  touched: readonly TouchedLevel[],
  before: ProjectFiles['files'],
): Promise<void> {
  const { tabs } = studio;
  const levels = touched.flatMap(({ before: level, text, document }): FileChange | [] => {
    if ('variant' in level)
      return text === level.variant.text ? [] : rewrittenVariant(level.variant, level.variant.name, text);
    const { path } = level;
    const file = document ? undefined : before.get(path);
    return file && file.text !== text ? { from: { path, version: file.version }, to: { path, text } } : [];
  });
  const changes = [...levels, ...(change.otherFiles ?? [])];
  const changeOpenLevels = (files: readonly StoredFile[]): void => {
    for (const document of tabs.documents) {
      const file = files.find(({ path }) => path === document.path);
      changeDocument(document, change, file);
      // Edits that were made on an older file must still be compared with the new one.
      if (file && document.base?.version === before.get(file.path)?.version) document.setBase(file);
    }
    change.afterWriting?.(touched);
  };
  if (changes.length === 0) return runInAction(() => changeOpenLevels([]));
  const conflict = await commitFiles(studio, changes, [], changeOpenLevels);
  if (conflict) throw conflictError(conflict);
}

/**
 * Resolves with the levels that it touched, or with nothing if the designer cancels. `plan` is called again just before
 * writing, since files may change while the designer reads; if other levels are touched by then, they are asked again.
 */
export async function writeMany(
  studio: Studio,
  plan: () => ManyChange,
  ask: Ask = studio.questions.askLater(),
): Promise<TouchedLevel[] | undefined> {
  const { project, tabs } = studio;
  const { folder } = project;
  const shown = plan();
  const foreseen = touchedBy(studio, shown);
  const files = rowsOf(shown, foreseen);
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
    const known = project.files;
    const touched = touchedBy(studio, change);
    const pathsNow = rowsOf(change, touched).map(({ path }) => path);
    if (change.question && !dequal(pathsNow, paths)) return undefined;
    await change.beforeWriting?.(touched);
    await write(studio, change, touched, known);
    return touched;
  };
  const documents = tabs.documents.filter(({ path }) => foreseen.some(({ before }) => before.path === path));
  const touched = await studio
    .part(CampaignQueue)
    .enqueue(() => enqueueFor(studio, documents, writeIfAgreed));
  return touched ?? writeMany(studio, plan, ask);
}
