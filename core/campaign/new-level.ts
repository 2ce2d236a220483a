import { type JsonObject, isObject } from '../json/value';
import { KINDS } from '../kinds';
import type { Template } from '../level/level-kind';
import { type Campaign, slugOf } from './campaign';
import { inFolder, levelFileName } from './paths';

/** Every kind's templates, by name. */
export const TEMPLATES: Readonly<Record<string, Template>> = Object.fromEntries(
  KINDS.flatMap(({ templates }) => Object.entries(templates)),
);

/** The slug after the campaign's last, and the path that goes with it. */
export function nextSlugAndPath(
  folder: string,
  campaign: Campaign | undefined,
): { slug: string; path: string } {
  const levels = campaign?.levels ?? [];
  const taken = new Set(levels.map(({ path }) => path.toLowerCase()));
  let number = levels.reduce((last, { checked }) => {
    const slug = BigInt(slugOf(checked.value) ?? 0);
    return slug > last ? slug : last;
  }, 0n);
  let path: string;
  do path = inFolder(folder, levelFileName(String(++number)));
  while (taken.has(path.toLowerCase()));
  return { slug: String(number), path };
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
