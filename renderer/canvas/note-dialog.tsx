import { dequal } from 'dequal';
import { type KeyboardEvent, type ReactElement, useEffect, useState } from 'react';
import { withNewNote, withNoteText, withoutNote } from '../../core/edit/notes';
import type { JsonObject } from '../../core/json/value';
import { coordinatesOf, type Point } from '../../core/level/grid';
import { LONGEST_NOTE, notesOf, type PlacedNote } from '../../core/level/notes';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { useStatus } from '../ui/use-status';

interface NoteProps {
  session: Session;
  /** Absent for a note on the level. */
  cell?: Point;
  /** Absent for a new one. */
  note?: PlacedNote;
  close: () => void;
}

/** The note is looked for again, since the file may have been reloaded while the dialog was open. */
function written(level: JsonObject, { cell, note }: NoteProps, text: string): JsonObject {
  const now = notesOf(level).find((each) => each.text === note?.text && dequal(each.cell, cell));
  if (!now) return text ? withNewNote(level, text, cell) : level;
  return text ? withNoteText(level, now, text) : withoutNote(level, now);
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** The first half of a double click on a cell opens the dialog, and the second must not take the focus from its text. */
function useKeptFocus(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { once: true, capture: true, signal: listening.signal };
    window.addEventListener('mousedown', (event) => event.detail > 1 && event.preventDefault(), options);
    return () => listening.abort();
  }, []);
}

function NoteDialog(props: NoteProps): ReactElement {
  const { session, cell, note, close } = props;
  const [text, setText] = useState(note?.text ?? '');
  const [status, start] = useStatus();
  useKeptFocus();
  const excess = Array.from(text.trim()).length - LONGEST_NOTE;
  // It closes only once the edit is made, so that a question which is cancelled loses no text.
  const store = (to: string): void =>
    start('', async () => {
      const { document } = session;
      if (!document.checked.layout) throw new Error('First mend the JSON of the level.');
      const verb = note ? (to ? 'Edit' : 'Remove') : 'Add';
      document.edit(`${verb} note`, (level) => written(level, props, to), undefined, close);
    });
  return (
    <Dialog
      title={cell ? `Note at ${coordinatesOf(cell)}` : 'Note on the level'}
      cancel="Cancel"
      submit="Done"
      canSubmit={excess <= 0}
      status={
        excess > 0 ? { fault: `A note has at most ${LONGEST_NOTE} characters: ${excess} too many.` } : status
      }
      actions={note && <Button onClick={() => store('')}>Remove</Button>}
      onCancel={close}
      onSubmit={() => excess <= 0 && store(text.trim())}
    >
      <textarea
        aria-label="Note"
        rows={5}
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={submitOnEnter}
      />
      <p className="muted">Shift+Enter starts a new line. The testers' page leaves your notes out.</p>
    </Dialog>
  );
}

/** Edits `given`, or else the first note on `cell`, or else writes a new one. Without a cell, it is on the level. */
export function showNoteDialog(session: Session, cell?: Point, given?: PlacedNote): Promise<void> {
  const note = given ?? notesOf(session.document.checked.value).find((each) => dequal(each.cell, cell));
  return showDialog(session.studio, (close) => <NoteDialog {...{ session, cell, note, close }} />);
}
