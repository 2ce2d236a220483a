// From the paths on a command line to checked levels in their campaigns.
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Campaign, campaignsOf, findLevel } from '../core/campaign/campaign';
import { CAMPAIGN_FILE, folderOf, nameOf } from '../core/campaign/paths';
import { isProjectFile } from '../core/campaign/project-file';
import { type CampaignContext, campaignContexts, clashesIn } from '../core/campaign/review';
import type { StoredFile } from '../core/host/host';
import { fileProblem, type Finding, locate } from '../core/level/problem';
import { type CheckedLevel, checkFile } from '../core/check/check-level';
import { commit } from '../workspace/commit';
import { causeOf } from '../workspace/failure';
import { finishJournals } from '../workspace/journal';
import { followMovedFiles } from '../workspace/moved-files';
import { followLinks, pathBelow } from '../workspace/paths';
import { scanFolder, unreadFolders } from '../workspace/scan';
import { readStored } from '../workspace/stored-file';
import { WrongCall } from './exit';
import { type FileProblem, inFile, remark } from './print';
import { projectsOf } from './project';

export interface LoadedFile {
  /** As the user would type it: for messages and `--json`. */
  file: string;
  /** The real path of its folder. The path in `stored` is its name there. */
  folder: string;
  stored: StoredFile;
}

export interface LoadedLevel extends LoadedFile {
  checked: CheckedLevel;
  context: CampaignContext;
}

export interface LoadedCampaign {
  /** Its real path. */
  folder: string;
  /** With every level of the folder, where neighbours were asked for. Its paths are bare names. */
  campaign: Campaign;
  /** The levels that the paths name, in the campaign's order. */
  levels: LoadedLevel[];
}

interface Loaded {
  campaigns: LoadedCampaign[];
  /** Those of all the campaigns. */
  levels: LoadedLevel[];
  /** What is wrong with a folder or a campaign.json. */
  problems: FileProblem[];
  /** The folders of the levels and of the parlour.json files that the paths name: the real path, and as the user would type it. */
  folders: { folder: string; typed: string }[];
}

/** A path that leads nowhere is a wrong call. */
export function lookUp(path: string): { real: string; isFolder: boolean } {
  try {
    const real = followLinks(path);
    return { real, isFolder: statSync(real).isDirectory() };
  } catch (error) {
    throw new WrongCall(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

/** One file, whatever its name and text. */
export function loadFile(file: string): LoadedFile {
  const { real, isFolder } = lookUp(file);
  const stored = isFolder ? undefined : readStored(real, basename(real))?.file;
  if (!stored) throw new WrongCall(`${file} is not a file.`);
  return { file, folder: dirname(real), stored };
}

function filesIn(path: string, real: string): { files: LoadedFile[]; problems: FileProblem[] } {
  const { files: levels, projects, limit, unlisted } = scanFolder(real);
  const files = [...levels, ...projects.filter((project) => !project.path.startsWith('../'))];
  if (limit) return { files: [], problems: inFile(path, [fileProblem('limit', limit)]) };
  if (files.length + unlisted.length === 0) throw new WrongCall(`There are no levels in or below ${path}.`);
  return {
    files: files.map((stored) => ({
      file: join(path, stored.path),
      folder: join(real, folderOf(stored.path)),
      stored: { ...stored, path: nameOf(stored.path) },
    })),
    problems: unreadFolders({ unlisted }).flatMap((folder) =>
      inFile(join(path, folder.path), [fileProblem(folder.code, folder.message)]),
    ),
  };
}

function loadCampaign(
  folder: string,
  asked: Map<string, LoadedFile>,
  others: StoredFile[],
): LoadedCampaign[] {
  const files = [...asked.values()].map(({ stored }) => stored);
  const all = [...files, ...others.filter(({ path }) => !asked.has(path))];
  const catalogue = projectsOf(folder).catalogueAt('');
  return campaignsOf(all, (file) => checkFile(file, catalogue)).map((campaign) => {
    const named = campaign.levels.filter(({ path }) => asked.has(path));
    const contexts = campaignContexts(campaign);
    // A copy lying beside a named file is no clash, unless it is named too.
    if (named.length < campaign.levels.length)
      for (const [path, clashes] of clashesIn({ levels: named })) contexts.get(path)!.clashes = clashes;
    const levels = named.map(({ path, checked }) => {
      const { file, stored } = asked.get(path)!;
      return { file, folder, stored, checked, context: contexts.get(path)! };
    });
    return { folder, campaign, levels };
  });
}

/**
 * Reads and checks the levels that `paths` name, each once. With `neighbours`, a file named singly is judged beside the
 * other levels and the campaign.json of its folder.
 */
export function loadLevels(paths: readonly string[], { neighbours = true } = {}): Loaded {
  const asked = new Map<string, Map<string, LoadedFile>>();
  const partial = new Set<string>();
  const problems: FileProblem[] = [];
  const folders = new Map<string, string>();
  for (const path of paths) {
    const { real, isFolder } = lookUp(path);
    remark(finishJournals(isFolder ? real : dirname(real)));
    if (!isFolder && neighbours) partial.add(dirname(real));
    const found = isFolder ? filesIn(path, real) : { files: [loadFile(path)], problems: [] };
    problems.push(...found.problems);
    for (const loaded of found.files) {
      folders.set(loaded.folder, dirname(loaded.file));
      if (isProjectFile(loaded.stored)) continue;
      const siblings = asked.get(loaded.folder) ?? new Map<string, LoadedFile>();
      asked.set(loaded.folder, siblings.set(loaded.stored.path, loaded));
    }
  }
  const campaigns = [...asked].flatMap(([folder, files]) =>
    loadCampaign(folder, files, partial.has(folder) ? scanFolder(folder, { shallow: true }).files : []),
  );
  for (const { folder, campaign } of campaigns) {
    const settings = asked.get(folder)?.get(CAMPAIGN_FILE);
    if (settings)
      problems.push(...inFile(settings.file, [...campaign.settingsProblems, ...campaign.settingsWarnings]));
  }
  return {
    campaigns,
    levels: campaigns.flatMap(({ levels }) => levels),
    problems,
    folders: [...folders].map(([folder, typed]) => ({ folder, typed })),
  };
}

/** A level by its path or, where no such path exists, by its slug, id or number in or below the working folder. */
export function loadLevel(name: string): LoadedFile {
  if (existsSync(name) || !/^(\d+|[\da-f-]{36})$/i.test(name)) return loadFile(name);
  const { levels, problems } = loadLevels(['.']);
  const matches = levels.filter(({ file, checked }) =>
    findLevel({ levels: [{ path: file, checked }] }, name),
  );
  const [match, rival] = matches;
  if (rival)
    throw new WrongCall(
      `${name} could be any of ${matches.map(({ file }) => file).join(', ')}. Name the file.`,
    );
  if (match) return match;
  const cause =
    problems.find(({ code }) => code === 'limit')?.message ??
    'no file has that name, and no level here that slug or id';
  throw new WrongCall(`Cannot find ${name}: ${cause}.`);
}

/** Findings of a level, each at its line in the file. For a file that does not parse, the one problem that says why. */
export function problemsIn(
  { file, checked: { text, unparsed } }: Pick<LoadedLevel, 'file' | 'checked'>,
  findings: readonly Finding[],
): FileProblem[] {
  return inFile(file, unparsed ? [unparsed] : locate(text, findings));
}

const foldersWritten = new Set<string>();

/** The deepest folder that holds all of these. */
function commonFolder([first = '', ...others]: readonly string[]): string {
  const holdsAll = others.every((other) => other === first || pathBelow(first, other) !== undefined);
  if (holdsAll) return first;
  if (dirname(first) === first) throw new Error('Cannot change levels on several drives in one step.');
  return commonFolder([dirname(first), ...others]);
}

/** Replaces the texts of files as the studio does: all or none, with backups, and never over a change made since they were read. */
export function rewriteAll(files: readonly (LoadedFile & { text: string })[]): void {
  if (files.length === 0) return;
  const folders = [...new Set(files.map(({ folder }) => folder))];
  for (const folder of folders.filter((each) => !foldersWritten.has(each))) {
    remark(followMovedFiles(folder));
    foldersWritten.add(folder);
  }
  const top = commonFolder(folders);
  const changes = files.map(({ file, folder, stored, text }) => {
    const path = pathBelow(top, join(folder, stored.path)) ?? stored.path;
    return { file, from: { path, version: stored.version }, to: { path, text } };
  });
  const result = commit(top, changes);
  if (result.status === 'done') return;
  const { file = result.path } = changes.find(({ from }) => from.path === result.path) ?? {};
  throw new Error(`Cannot save ${file}: another program has changed it meanwhile.`);
}

export function rewrite(file: LoadedFile, text: string): void {
  rewriteAll([{ ...file, text }]);
}
