import schema from '../../schemas/campaign.schema.json';
import { isCampaignFile as fitsCampaignSchema } from '../../schemas/generated/validators';
import type { CheckedLevel } from '../check/check-level';
import { isObject, valueAt } from '../json/value';
import type { SchemaFile } from '../level/fields';
import { type CampaignFile, titleText } from '../level/level';
import { nameByPath, nearMissFindings } from '../level/near-miss';
import { type FileText, parseFile } from '../level/parse';
import { locate, type Problem } from '../level/problem';
import { readAgainst } from '../level/reading';
import { versionFinding } from '../level/schema-findings';
import { SchemaNode } from '../level/schema-node';
import { hideNamesakes } from '../level/versions';
import { folderOf, isCampaignFile, nameOf } from './paths';
import { tuningFindings } from './tuning-ranges';

export const CAMPAIGN_SCHEMA: SchemaFile = schema;

interface SourceFile extends FileText {
  /** With forward slashes. */
  path: string;
}

export interface CampaignLevel {
  path: string;
  checked: CheckedLevel;
}

/** A folder of levels. */
export interface Campaign {
  folder: string;
  /** In order of slug; levels without one come last. */
  levels: CampaignLevel[];
  /** What campaign.json holds: nothing, where it is absent or has errors. Its namesakes are hidden. */
  settings: CampaignFile;
  /** The errors of campaign.json. */
  settingsProblems: Problem[];
  /** Its near-miss keys, which leave the settings in force. */
  settingsWarnings: Problem[];
}

export function slugOf(value: unknown): string | undefined {
  const slug = valueAt(value, ['slug']);
  return typeof slug === 'string' && /^\d{1,16}$/.test(slug) ? slug : undefined;
}

/** Sixteen digits do not fit a number. Padded like this, slugs compare as their values do. */
export function slugRank(slug: string): string {
  return slug.padStart(16, '0');
}

/** What no two levels of a campaign may share, each in the form in which it is compared. */
export const UNIQUE_KEYS = {
  id: (value: unknown): string | undefined => {
    const id = valueAt(value, ['id']);
    return typeof id === 'string' ? id.toLowerCase() : undefined;
  },
  slug: (value: unknown): string | undefined => {
    const slug = slugOf(value);
    return slug && slugRank(slug);
  },
};

/** The title, or the file's name where it has none to read. */
export function levelName({ path, checked }: CampaignLevel): string {
  const title = valueAt(checked.value, ['title']);
  return (isObject(title) && titleText(title).trim()) || nameOf(path);
}

function readSettings(file: SourceFile | undefined): Omit<Campaign, 'folder' | 'levels'> {
  const none = { settings: {}, settingsProblems: [], settingsWarnings: [] };
  if (!file) return none;
  const { value: written, problem } = parseFile(file);
  if (problem) return { ...none, settingsProblems: [problem] };
  const tooNew = versionFinding(written);
  if (tooNew) return { ...none, settingsProblems: locate(file.text, [tooNew]) };
  const { value, findings } = readAgainst(schema, fitsCampaignSchema, written);
  const errors = [...findings, ...tuningFindings(value ?? {})];
  return {
    settings: errors.length === 0 ? hideNamesakes(schema, written as CampaignFile) : {},
    settingsProblems: locate(file.text, errors),
    settingsWarnings: locate(file.text, nearMissFindings(SchemaNode.of(schema), value, nameByPath)),
  };
}

function inOrder(levels: CampaignLevel[]): CampaignLevel[] {
  // A level whose text is broken for the moment keeps the position that its name gives it.
  const rank = ({ path, checked }: CampaignLevel): string => {
    const slug = slugOf(checked.value) ?? /^Level(\d{1,16})\.json$/.exec(nameOf(path))?.[1];
    return `${slug ? slugRank(slug) : '~'} ${path}`;
  };
  return levels
    .map((level) => ({ level, rank: rank(level) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ level }) => level);
}

/** Groups level files and campaign.json files by folder. `check` gives each level its catalogue, and may reuse an earlier result. */
export function campaignsOf<File extends SourceFile>(
  files: readonly File[],
  check: (file: File) => CheckedLevel,
): Campaign[] {
  const folders = new Map<string, File[]>();
  for (const file of files) {
    const folder = folderOf(file.path);
    const siblings = folders.get(folder) ?? [];
    siblings.push(file);
    folders.set(folder, siblings);
  }
  return [...folders]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([folder, members]) => ({
      folder,
      levels: inOrder(
        members
          .filter(({ path }) => !isCampaignFile(path))
          .map((file) => ({ path: file.path, checked: check(file) })),
      ),
      ...readSettings(members.find(({ path }) => isCampaignFile(path))),
    }));
}

/** By slug, then by id, then by number (so that 7 finds "007"). */
export function findLevel({ levels }: Pick<Campaign, 'levels'>, key: string): CampaignLevel | undefined {
  return (
    levels.find(({ checked }) => slugOf(checked.value) === key) ??
    levels.find(({ checked }) => checked.level?.id.toLowerCase() === key.toLowerCase()) ??
    levels.find(({ checked }) => /^\d+$/.test(key) && UNIQUE_KEYS.slug(checked.value) === slugRank(key))
  );
}

/** The title in campaign.json, or else the folder's name. `topName` is that of the folder that the paths start from. */
export function campaignName({ folder, settings }: Campaign, topName: string): string {
  return titleText(settings.title ?? {}) || nameOf(folder) || topName;
}
