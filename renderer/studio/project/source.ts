// The parlour.json that an edit starts from, and the levels that it governs.
import type { CampaignLevel } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { PROJECT_FILE } from '../../../core/campaign/project-file';
import type { StoredFile } from '../../../core/host/host';
import { formatFile } from '../../../core/json/format';
import { isObject, type JsonObject } from '../../../core/json/value';
import { firstNew, isError, type Problem } from '../../../core/level/problem';
import { readProject } from '../../../core/project/read';
import type { Services } from '../services';
import type { Studio } from '../studio';

/** The parlour.json of the levels in a folder, or the one that would be made for them. */
export interface ProjectSource {
  path: string;
  file?: StoredFile;
  text: string;
  /** Undefined where the file cannot be read as a JSON object. Nothing is written to such a file. */
  value?: JsonObject;
  /** The problems of its definitions, without those of its pictures. */
  problems: readonly Problem[];
}

export function projectSource({ project }: Pick<Services, 'project'>, folder: string): ProjectSource {
  const { file, value, problems = [] } = project.projects.at(folder) ?? {};
  if (!file) return { path: PROJECT_FILE, text: formatFile({}), value: {}, problems };
  return { path: file.path, file, text: file.text, value: isObject(value) ? value : undefined, problems };
}

/** The saved levels that the project governs and, `withUnsaved`, the edited texts of the open ones too. */
export function levelsOf(
  studio: Studio,
  { file }: ProjectSource,
  { withUnsaved = false } = {},
): CampaignLevel[] {
  const { project, tabs } = studio;
  const isGoverned = (folder: string): boolean => project.projects.at(folder)?.file.path === file?.path;
  const saved = project.campaigns.flatMap(({ folder, levels }) => (isGoverned(folder) ? levels : []));
  const edited = withUnsaved ? tabs.unsaved.map(({ document }) => document) : [];
  return [...saved, ...edited.filter(({ path }) => isGoverned(folderOf(path)))];
}

/** The first error that the file would gain if its text became `text`. */
export function newFault({ path, problems }: ProjectSource, text: string): string | undefined {
  return firstNew(problems.filter(isError), readProject({ path, text }).problems.filter(isError));
}
