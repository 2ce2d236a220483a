// The designer's notes on a level and on its cells. No rule reads them.
import common from '../../schemas/common.schema.json';
import { isList, valueAt } from '../json/value';
import type { Point } from './grid';
import { isPoint } from './layout';
import { versionOf } from './versions';

export const MOST_NOTES = common.definitions.notes.maxItems;
export const LONGEST_NOTE = common.definitions.notes.items.properties.text.maxLength;

export interface PlacedNote {
  /** Its index in `notes`. */
  index: number;
  text: string;
  /** Absent for a note on the level as a whole. */
  cell?: Point;
}

/** Those that have a text. In a file of version 1, `notes` is a key of the user's own. */
export function notesOf(level: unknown): PlacedNote[] {
  const written = versionOf(level) > 1 && valueAt(level, ['notes']);
  return (isList(written) ? written.slice(0, MOST_NOTES) : []).flatMap((entry, index) => {
    const text = valueAt(entry, ['text']);
    if (typeof text !== 'string') return [];
    return { index, text, ...(isPoint(entry) && { cell: { x: entry.x, y: entry.y } }) };
  });
}
