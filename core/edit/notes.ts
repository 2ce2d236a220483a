// Edits of a level's notes. Each takes and gives the level's value, with its namesakes hidden.
import { isList, isObject, type JsonObject, without } from '../json/value';
import { coordinatesOf, type Point, samePoint } from '../level/grid';
import { isPoint } from '../level/layout';
import { MOST_NOTES, notesOf, type PlacedNote } from '../level/notes';
import { clipped } from '../wording';
import { withField } from './rewrite';

function entriesIn({ notes }: JsonObject): readonly unknown[] {
  return isList(notes) ? notes : [];
}

/** Without `cell`, the note is on the level. It throws past the limit. */
export function withNewNote(level: JsonObject, text: string, cell?: Point): JsonObject {
  const entries = entriesIn(level);
  if (entries.length >= MOST_NOTES) throw new Error(`A level holds at most ${MOST_NOTES} notes.`);
  return { ...level, notes: [...entries, { text, ...(cell && { x: cell.x, y: cell.y }) }] };
}

export function withNoteText(level: JsonObject, { index }: PlacedNote, text: string): JsonObject {
  return withField(level, ['notes', index, 'text'], text);
}

/** The key goes with its last note. */
export function withoutNote(level: JsonObject, { index }: PlacedNote): JsonObject {
  const rest = entriesIn(level).toSpliced(index, 1);
  return withField(level, ['notes'], rest.length > 0 ? rest : undefined);
}

/** A note for whose cell `move` gives nothing is not dropped: it becomes a note on the level. */
export function withNotesMoved(level: JsonObject, move: (cell: Point) => Point | undefined): JsonObject {
  const before = entriesIn(level);
  const notes = before.map((entry) => {
    if (!isObject(entry) || !('text' in entry) || !isPoint(entry)) return entry;
    const to = move({ x: entry.x, y: entry.y });
    if (!to) return without(entry, ['x', 'y']);
    return samePoint(to, entry) ? entry : { ...entry, x: to.x, y: to.y };
  });
  return notes.every((entry, index) => entry === before[index]) ? level : { ...level, notes };
}

/** A phrase for each note that is on a cell for which `stays` is false. */
export function notesCutOff(level: JsonObject, stays: (cell: Point) => boolean): string[] {
  return notesOf(level).flatMap(({ text, cell }) =>
    cell && !stays(cell)
      ? `the note "${clipped(text, 30)}" at ${coordinatesOf(cell)} becomes a note on the level`
      : [],
  );
}
