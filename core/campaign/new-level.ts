import { isObject, type JsonObject, valueAt } from '../json/value';
import { KINDS } from '../kinds';
import { kindOf } from '../kinds/kind-of';
import type { Template } from '../level/level-kind';
import { type Campaign, type CampaignLevel, slugOf, slugRank } from './campaign';
import { inFolder, levelFileName, pathAfterSlugChange } from './paths';
import { slugIn } from './slug-text';

/** Every kind's templates, by name. */
export const TEMPLATES: Readonly<Record<string, Template>> = Object.fromEntries(
  KINDS.flatMap(({ templates }) => Object.entries(templates)),
);

/** Of a level's kind, the template that shares most of its rules that are words, such as the style of service. */
function templateLike(level: unknown): string | undefined {
  const shared = (template: unknown): number =>
    Object.entries(valueAt(template, ['rules']) ?? {}).filter(
      ([key, rule]) => typeof rule === 'string' && rule === valueAt(level, ['rules', key]),
    ).length;
  return Object.entries(kindOf(level).templates).sort(([, a], [, b]) => shared(b) - shared(a))[0]?.[0];
}

/** The template that most of the levels in a folder's campaign are like; without levels, the first. */
export function usualTemplate(campaigns: readonly Campaign[], folder: string): string {
  const levels = campaigns.find((campaign) => campaign.folder === folder)?.levels ?? [];
  const votes = levels.flatMap(({ checked: { value } }) => (isObject(value) ? templateLike(value) : []));
  const count = (name: string): number => votes.filter((vote) => vote === name).length;
  return Object.keys(TEMPLATES).reduce((best, name) => (count(name) > count(best) ? name : best));
}

interface SlugAndPath {
  slug: string;
  path: string;
}

const slugOfLevel = ({ checked }: CampaignLevel): string | undefined =>
  slugOf(checked.value) ?? slugIn(checked.text);

/** Whether no level has this path, on any disk, or this slug. */
export function isFree(levels: readonly CampaignLevel[], { slug, path }: Partial<SlugAndPath>): boolean {
  const slugs = levels.flatMap((level) => slugOfLevel(level) ?? []).map(slugRank);
  const isPathTaken = levels.some((level) => level.path.toLowerCase() === path?.toLowerCase());
  return !isPathTaken && !(slug && slugs.includes(slugRank(slug)));
}

/** The slug after the last of `levels`, and the path that goes with it. `old` keeps a name that is its own and is free. */
export function freeSlugAndPath(
  folder: string,
  levels: readonly CampaignLevel[],
  old: Partial<SlugAndPath> = {},
): SlugAndPath {
  const slugs = levels.map((level) => BigInt(slugOfLevel(level) ?? 0));
  let number = slugs.reduce((last, slug) => (slug > last ? slug : last), 0n);
  let path: string;
  do path = inFolder(folder, levelFileName(String(++number)));
  while (!isFree(levels, { path }));
  const slug = String(number);
  const followed = old.path && pathAfterSlugChange(old.path, old.slug, slug);
  return { slug, path: followed && isFree(levels, { path: followed }) ? followed : path };
}

export function levelFrom(templateName: string, id: string, slug: string, title: string): JsonObject {
  const template = TEMPLATES[templateName];
  if (!template) throw new Error(`There is no template named ${templateName}.`);
  const { kind, formatVersion, ...rest } = template;
  return { kind, formatVersion, id, slug, title: { en: title }, ...rest };
}

const COPY_MARK = ' (copy)';
const LONGEST_TITLE = 80;

export function copyOf(level: JsonObject, id: string, slug: string): JsonObject {
  const titles = Object.entries(isObject(level.title) ? level.title : {});
  const marked = titles.map(([locale, text]) => [
    locale,
    typeof text === 'string' && (text + COPY_MARK).length <= LONGEST_TITLE ? text + COPY_MARK : text,
  ]);
  return { ...level, id, slug, title: Object.fromEntries(marked) };
}
