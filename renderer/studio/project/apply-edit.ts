// Writes one edit of parlour.json, together with the changes that it causes in the project's levels.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { checkLevel, newError } from '../../../core/check/check-level';
import { parseJson } from '../../../core/json/parse';
import type { Catalogue } from '../../../core/level/catalogue';
import { playsAlike } from '../../../core/par/changed-par';
import { changedRules, type Definition, usesOf } from '../../../core/project/edits/definitions';
import { withWallsFitted } from '../../../core/project/edits/level-edits';
import { readProject } from '../../../core/project/read';
import { changeMany, type StepChange } from '../files/change-many';
import { undoneText } from '../files/undo-file';
import type { UndoLevel } from '../files/undo-levels';
import type { LevelChange } from '../files/write-many';
import type { Studio } from '../studio';
import type { ProjectEdit } from './edits';
import { levelsOf, newFault, projectSource } from './source';

/** What becomes of a level once the `changed` definitions are those of `catalogue`. Undefined if nothing does. */
function outcomeFor(
  level: CampaignLevel,
  edit: ProjectEdit,
  changed: readonly Definition[],
  catalogue: Catalogue,
): LevelChange | undefined {
  const { checked } = level;
  const own = edit.changeLevel?.(level);
  if (edit.renameBack) return own && { ...own, par: 'unchanged' };
  const used = changed.filter((definition) => usesOf(definition, checked).length > 0);
  if (!own && used.length === 0) return undefined;

  const design = own?.text ?? withWallsFitted(checked, catalogue);
  const after = checkLevel(design, catalogue);
  const error = newError(checked, after);
  const changesTypes = changed.some(({ what }) => what === 'type');
  // Defining a type that was unknown changes no play, unless it changes the map.
  const mayDiffer = checked.level !== undefined || design !== checked.text;
  const needsPar = changesTypes && !('variant' in level) && mayDiffer && !playsAlike(checked, after);
  if (!own && !error && !needsPar && design === checked.text) return undefined;
  const consequence = error ? `gets an error: ${error}` : needsPar && 'its par is found again';
  const note = [own?.note, consequence].filter(Boolean).join('; ');
  return { text: design, par: needsPar ? undefined : 'unchanged', note };
}

/** `title` names it, and `undoLevel` comes with an edit that takes another back. */
function planEdit(
  studio: Studio,
  folder: string,
  edit: ProjectEdit,
  title: string,
  undoLevel?: UndoLevel,
): StepChange {
  const { label, warning, renameBack, report, isUndoneInLevels } = edit;
  const source = projectSource(studio, folder);
  const { path, file, value } = source;
  if (!value) throw new Error(`Nothing was written. First mend ${path}.`);
  const text = edit.changeFile(source.text, value);
  const fault = edit.isUndo ? undefined : newFault(source, text);
  if (fault) throw new Error(`Nothing was changed, since ${path} would have an error: ${fault}.`);
  const changed = changedRules(value, parseJson(text).value);
  const { catalogue } = readProject({ path, text });
  const reachesOutside = path.startsWith('../') && warning !== undefined;
  const outside = `${path} lies above the open folder. Levels outside that folder are not changed.`;
  const ofStamps = edit.isUndo ? undefined : edit.stampWarning?.(value);
  const isOnlyOfStamps =
    ofStamps &&
    ![...levelsOf(studio, source, { withUnsaved: true }), ...studio.project.variantLevels].some((level) =>
      edit.changeLevel?.(level),
    );
  const ofLevels = !isOnlyOfStamps && (warning ?? 'This affects the levels below.');
  const isChanged = text !== source.text;
  return {
    label: title,
    catalogue,
    reachesVariants: true,
    report: report ? () => report : undefined,
    isUndoneInLevels,
    otherFiles: isChanged ? [{ from: file && { path, version: file.version }, to: { path, text } }] : [],
    rewritesHistory: renameBack !== undefined,
    question: {
      title: `${title}?`,
      paragraphs: [ofStamps, ofLevels, reachesOutside && outside].flatMap((paragraph) => paragraph || []),
      choices: { change: title.split(' ')[0] ?? title },
    },
    isAlwaysAsked: reachesOutside || ofStamps !== undefined,
    changeLevel(level, document) {
      const isGoverned = studio.project.projects.at(folderOf(level.path))?.file.path === file?.path;
      if (!isChanged || !isGoverned) return undefined;
      return undoLevel?.(level, document, catalogue) ?? outcomeFor(level, edit, changed, catalogue);
    },
    // Levels that have come to use the definitions since the edit must follow its undo too.
    planUndo(undoTitle, undoOfLevel) {
      const changeFile = (now: string): string => undoneText(path, now, source.text, text);
      const back = { label, changeFile, ...renameBack?.(), isUndo: true, warning: undefined };
      return planEdit(studio, folder, back, undoTitle, renameBack ? undefined : undoOfLevel);
    },
  };
}

/** Edits the project of the levels in `folder`. Resolves with false if that changes nothing, or the designer cancels. */
export async function editProject(studio: Studio, folder: string, edit: ProjectEdit): Promise<boolean> {
  return (await changeMany(studio, () => planEdit(studio, folder, edit, edit.label))) !== undefined;
}
