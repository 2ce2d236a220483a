// What the playable page holds of a campaign. The export writes it and the page reads it, so this file imports no kind.
import { CELL_KINDS, cellFrom } from '../level/cell-kinds';
import type { Level, Title } from '../level/level';
import type { PageArt } from './page-art';

export interface PageLevel {
  kind: string;
  /** Of the level as it was authored. */
  playHash?: string;
  /** As played. */
  level: Level;
  /** Whether the map's rows, which its kind writes as lists of names, are strings of symbols here. */
  isPacked?: boolean;
}

export interface PageData {
  folderName: string;
  title: Title;
  levels: PageLevel[];
  art?: PageArt;
}

/** The id of the element that holds the data as JSON. */
export const PAGE_DATA_ID = 'campaign';

/** Where the built template takes the campaign. */
export const PAGE_DATA_MARK = '<!--campaign-->';

/** Below the built renderer, where the command and both hosts find it. */
export const PAGE_TEMPLATE_FILE = 'player-template.txt';

/** A map of symbols is about a seventh of the size. */
export function packed(entry: PageLevel): PageLevel {
  const { level } = entry;
  const map = level.map.map((row) =>
    typeof row === 'string' ? row : row.map((cell) => CELL_KINDS[cell].symbol).join(''),
  );
  return { ...entry, level: { ...level, map }, isPacked: true };
}

export function unpacked({ isPacked, ...entry }: PageLevel): PageLevel {
  if (!isPacked) return entry;
  const map = entry.level.map.map((row) => Array.from(row).flatMap((symbol) => cellFrom(symbol) ?? []));
  return { ...entry, level: { ...entry.level, map } };
}
