// One edit of parlour.json, with all that it means for the project's levels. It is written at once.
import { applyPatch, structuredPatch } from 'diff';
import { dequal } from 'dequal';
import { type CampaignLevel, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { PROJECT_FILE } from '../../../core/campaign/project-file';
import { checkLevel, isBlocking } from '../../../core/check/check-level';
import { changedRules, type Definition, usesOf } from '../../../core/project/edits/definitions';
import { withWallsFitted } from '../../../core/project/edits/level-edits';
import type { StoredFile } from '../../../core/host/host';
import { formatFile } from '../../../core/json/format';
import { parseJson } from '../../../core/json/parse';
import { isObject, type JsonObject, without } from '../../../core/json/value';
import type { Catalogue } from '../../../core/level/catalogue';
import { PAR_KEYS } from '../../../core/level/play-key';
import { type Finding, isError, type Problem } from '../../../core/level/problem';
import { playsAlike, textWithReplayedPar } from '../../../core/par/changed-par';
import { readProject } from '../../../core/project/read';
import { changeMany, type LevelChange, type ManyChange } from '../files/change-many';
import { findParAgain } from '../files/find-par';
import type { Services } from '../services';
import type { Studio } from '../studio';

export interface ProjectEdit {
  /** A verb and its object, such as "Remove coat-rack". */
  label: string;
  /** `value` is what `text` parses to. It throws to refuse the edit. */
  changeFile: (text: string, value: JsonObject) => string;
  /** Its own change of each of the project's levels. `hasRightPar` is for a text that is put back as it was. */
  changeLevel?: (level: CampaignLevel) => (LevelChange & { hasRightPar?: boolean }) | undefined;
  /** Said above the list of the levels that it touches. */
  warning?: string;
  /** Only a rename has this: the rename back. */
  renameBack?: () => ProjectEdit;
  /** It takes another edit back, and so may bring back a bad definition. */
  isUndo?: boolean;
}

/** The parlour.json of the levels in a folder, or the one that would be made for them. */
export interface ProjectSource {
  path: string;
  file?: StoredFile;
  text: string;
  /** Undefined where the file cannot be read as a JSON object. Nothing is written to such a file. */
  value?: JsonObject;
  /** Those of its definitions. */
  problems: readonly Problem[];
}

export function projectSource({ project }: Pick<Services, 'project'>, folder: string): ProjectSource {
  const { file, value, problems = [] } = project.projects.at(folder) ?? {};
  if (!file) return { path: PROJECT_FILE, text: formatFile({}), value: {}, problems };
  return { path: file.path, file, text: file.text, value: isObject(value) ? value : undefined, problems };
}

/** The saved levels that the project governs. */
export function levelsOf({ project }: Pick<Services, 'project'>, { file }: ProjectSource): CampaignLevel[] {
  return project.campaigns.flatMap(({ folder, levels }) =>
    project.projects.at(folder)?.file.path === file?.path ? levels : [],
  );
}

/** Only where there are more errors than before, since an edit may just reword an old one. */
function firstNew(before: readonly Finding[], after: readonly Finding[]): string | undefined {
  const isNew = ({ message }: Finding): boolean => !before.some((old) => old.message === message);
  return after.length > before.length ? after.find(isNew)?.message : undefined;
}

/** The first error that `text` has and the file has not, in lower case. */
export function newFault({ path, problems }: ProjectSource, text: string): string | undefined {
  return firstNew(problems.filter(isError), readProject({ path, text }).problems.filter(isError));
}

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

/** Takes the change from `before` to `after` out of `now`, which may have been changed elsewhere since. */
function reverted(path: string, now: string, before: string, after: string): string {
  if (now === after) return before;
  const text = applyPatch(now, structuredPatch('', '', after, before, '', '', { context: 1 }));
  if (text === false || parseJson(text).fault)
    throw new Error(`Nothing was undone: the same part of ${path} has been changed since.`);
  return text;
}

/** A level goes by its id, since a new order gives its file another name. */
function identityOf({ path, checked }: CampaignLevel): string {
  return `${folderOf(path)}/${UNIQUE_KEYS.id(checked.value) ?? path}`;
}

function withoutPar(text: string): unknown {
  const { value } = parseJson(text);
  return isObject(value) ? without(value, PAR_KEYS) : text;
}

type Changed = { before: CampaignLevel; design: string };

/** `levels` is read only when the edit is undone, so it may be filled after this call. */
function undoOf(label: string, path: string, before: string, after: string, levels: Changed[]): ProjectEdit {
  return {
    label,
    isUndo: true,
    changeFile: (text) => reverted(path, text, before, after),
    changeLevel(level) {
      const { text } = level.checked;
      const isIt = (each: Changed): boolean => identityOf(each.before) === identityOf(level);
      const same = levels.find((each) => isIt(each) && dequal(withoutPar(each.design), withoutPar(text)));
      if (same)
        return same.before.checked.text === text
          ? undefined
          : { text: same.before.checked.text, hasRightPar: true };
      const last = levels.findLast((each) => isIt(each) && each.design !== each.before.checked.text);
      return last && { text: reverted(level.path, text, last.before.checked.text, last.design) };
    },
  };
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
  let outcomes: (Outcome & Changed)[] = [];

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
        paragraphs: [warning ?? 'It touches these levels.', ...(reachesOutside ? [outside] : [])],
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
