// The designer's notes on a level and on its cells. No rule reads them.
import common from '../../schemas/common.schema.json';
import { isList, valueAt } from '../json/value';
import { memoizeWeak } from '../memoize';
import type { Catalogue } from './catalogue';
import { coordinatesOf, fitsOnMap, type Point, rectOf, samePoint, type Size } from './grid';
import { isPoint } from './layout';
import { type Finding, warning } from './problem';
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

/** The canvas asks in each frame of a stroke, which leaves the list as it is. */
const notesIn = memoizeWeak((written: readonly unknown[]): PlacedNote[] =>
  written.slice(0, MOST_NOTES).flatMap((entry, index) => {
    const text = valueAt(entry, ['text']);
    if (typeof text !== 'string') return [];
    return { index, text, ...(isPoint(entry) && { cell: { x: entry.x, y: entry.y } }) };
  }),
);

/** Those that have a text. In a file of version 1, `notes` is a key of the user's own. */
export function notesOf(level: unknown): readonly PlacedNote[] {
  const written = versionOf(level) > 1 && valueAt(level, ['notes']);
  return isList(written) ? notesIn(written) : [];
}

/** As a clause in lower case. */
export function whyNoNotes({ project }: Catalogue): string | undefined {
  const isTaken = project?.levelFields.some(({ key }) => key === 'notes');
  return isTaken ? 'first rename your level field "notes" in the Project view' : undefined;
}

export function notesAt(level: unknown, point: Point): PlacedNote[] {
  return notesOf(level).filter(({ cell }) => cell && samePoint(cell, point));
}

/** The notes that the canvas cannot show on their cell. They are only warnings, since the level plays all the same. */
export function noteFindings(level: unknown, map: Size): Finding[] {
  return notesOf(level).flatMap(({ index, cell }) => {
    const path = ['notes', index];
    const [hasX, hasY] = ['x', 'y'].map((axis) => valueAt(level, [...path, axis]) !== undefined);
    if (hasX !== hasY)
      return warning(
        'note',
        `notes[${index}] has no "${hasX ? 'y' : 'x'}", so it is a note on the level`,
        path,
      );
    if (!cell || fitsOnMap(rectOf(cell), map)) return [];
    const where = `${coordinatesOf(cell)}, which is off the ${map.width} x ${map.height} map`;
    return warning('note', `notes[${index}] is at ${where}`, path);
  });
}
