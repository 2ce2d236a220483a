import { withNotesMoved } from '../../../core/edit/notes';
import { withLevel } from '../../../core/edit/rewrite';
import { fitsOnMap, rectOf, samePoint } from '../../../core/level/grid';
import type { Layout } from '../../../core/level/layout';
import { notesAt, whyNoNotes } from '../../../core/level/notes';
import type { Gesture, Press } from '../drag';
import { showNoteDialog } from '../note-dialog';
import type { CanvasState } from '../state';

/** A click writes or edits the cell's note, and a drag from a cell that has one moves it. */
export function noteGesture(
  { layers, session }: CanvasState,
  layout: Layout,
  { cell }: Press,
): Gesture | string {
  const hasNote = notesAt(layout.value, cell).length > 0;
  const edit: Gesture['edit'] = (now, { to }) => {
    const unchanged = { layout: now, selection: session.selection, frame: rectOf(to) };
    if (!fitsOnMap(unchanged.frame, now)) return { ...unchanged, misfit: 'that is off the map' };
    if (!hasNote || samePoint(to, cell)) return unchanged;
    if (notesAt(now.value, to).length > 0) return { ...unchanged, misfit: 'that cell has a note already' };
    const moved = withNotesMoved(now.value, (each) => (samePoint(each, cell) ? to : each));
    return { ...unchanged, layout: withLevel(now, moved) };
  };
  const afterwards: Gesture['afterwards'] = ({ to, cells }) => {
    if (!hasNote || cells.length === 1) session.studio.notices.attempt(() => showNoteDialog(session, to));
  };
  return (
    whyNoNotes(layout.catalogue) ?? layers.whyReadOnly('notes') ?? { label: 'Move note', edit, afterwards }
  );
}
