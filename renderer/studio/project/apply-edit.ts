// Writes one edit of parlour.json, together with the changes that it causes in the project's levels.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { checkLevel, isBlocking } from '../../../core/check/check-level';
import { parseJson } from '../../../core/json/parse';
import type { Catalogue } from '../../../core/level/catalogue';
import { playsAlike, textWithReplayedPar } from '../../../core/par/changed-par';
import { changedRules, type Definition, usesOf } from '../../../core/project/edits/definitions';
import { withWallsFitted } from '../../../core/project/edits/level-edits';
import { readProject } from '../../../core/project/read';
import { changeMany, type LevelChange, type ManyChange } from '../files/change-many';
import { findParAgain } from '../files/find-par';
import type { Studio } from '../studio';
import type { ProjectEdit } from './edits';
import { firstNew, newFault, projectSource } from './source';
import { type ChangedLevel, undoOf } from './undo-edit';

interface Outcome extends LevelChange {
  /** The text before its par was touched. */
  design: string;
  needsPar: boolean;
}

/** What becomes of a level once the `changed` definitions are those of `catalogue`. Undefined if nothing does. */
function outcomeFor(
  level: CampaignLevel,
  edit: ProjectEdit,
  changed: readonly Definition[],
  catalogue: Catalogue,
): Outcome | undefined {
  const { checked } = level;
  const own = edit.changeLevel?.(level);
  if (edit.renameBack || own?.hasRightPar) return own && { ...own, design: own.text, needsPar: false };
  const used = changed.filter((definition) => usesOf(definition, checked).length > 0);
  if (!own && used.length === 0) return undefined;

  const design = own?.text ?? withWallsFitted(checked, catalogue);
  const after = checkLevel(design, catalogue);
  const error = firstNew(checked.findings.filter(isBlocking), after.findings.filter(isBlocking));
  const changesTypes = changed.some(({ what }) => what === 'type');
  // Defining a type that was unknown changes no play, unless it changes the map.
  const mayDiffer = checked.level !== undefined || design !== checked.text;
  const needsPar = changesTypes && mayDiffer && !playsAlike(checked, after);
  if (!own && !error && !needsPar && design === checked.text) return undefined;
  const consequence = error ? `gets an error: ${error}` : needsPar && 'its par is found again';
  const note = [own?.note, consequence].filter(Boolean).join('; ');
  return { text: needsPar ? textWithReplayedPar(after) : design, design, needsPar, note };
}

/** Resolves with the edit that takes it back, or with nothing if it was cancelled or changed nothing. */
export async function applyEdit(
  studio: Studio,
  folder: string,
  edit: ProjectEdit,
  title = edit.label,
): Promise<ProjectEdit | undefined> {
  const { label, warning, renameBack } = edit;
  let undo: ProjectEdit | undefined;
  let outcomes: (Outcome & ChangedLevel)[] = [];

  const plan = (): ManyChange => {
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
    outcomes = [];
    undo =
      text === source.text ? undefined : (renameBack?.() ?? undoOf(label, path, source.text, text, outcomes));
    return {
      label: title,
      otherFiles: undo ? [{ from: file && { path, version: file.version }, to: { path, text } }] : [],
      rewritesHistory: renameBack !== undefined,
      question: {
        title: `${title}?`,
        paragraphs: [warning ?? 'This affects the levels below.', ...(reachesOutside ? [outside] : [])],
        choices: { change: title.split(' ')[0] ?? title },
      },
      isAlwaysAsked: reachesOutside,
      changeLevel(level) {
        const isGoverned = studio.project.projects.at(folderOf(level.path))?.file.path === file?.path;
        const outcome = undo && isGoverned ? outcomeFor(level, edit, changed, catalogue) : undefined;
        if (outcome && !renameBack) outcomes.push({ ...outcome, before: level });
        return outcome;
      },
    };
  };

  if (!(await changeMany(studio, plan))) return undefined;
  const paths = new Set(outcomes.filter(({ needsPar }) => needsPar).map(({ before }) => before.path));
  if (paths.size > 0) studio.notices.attempt(() => findParAgain(studio, [...paths]));
  return undo;
}
