import { type JsonObject, isObject } from '../json/value';
import { cellFrom } from '../level/grid';
import { SHIFT_TEMPLATES } from '../kinds/shift/templates';
import { type Campaign, slugOf } from './campaign';
import { inFolder, levelFileName } from './paths';

const ROOM = ['#######', '#.....#', '#.....#', '#.....#', '#.....#', '#.....#', '#######'];

/** What a new level starts as, less its id, slug, title and par. Each can be won as it stands. */
export const TEMPLATES = {
  puzzle: {
    width: 7,
    height: 7,
    map: ROOM.map((row) => row.split('').map(cellFrom)),
    player: { x: 1, y: 1, direction: 'right' },
    target: { x: 5, y: 5 },
    allowedActions: ['move-forward', 'turn-left', 'turn-right', 'for'],
    defaultActions: [],
  },
  ...SHIFT_TEMPLATES,
} satisfies Record<string, object>;

export type TemplateName = keyof typeof TEMPLATES;

/** The slug after the campaign's last, and the path that goes with it. */
export function nextPlace(folder: string, campaign: Campaign | undefined): { slug: string; path: string } {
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

export function levelFrom(template: TemplateName, id: string, slug: string, title: string): JsonObject {
  const { kind, formatVersion, ...rest }: JsonObject = { ...TEMPLATES[template] };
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
