import { Plus } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { withNewNote, withNoteText, withoutNote } from '../../core/edit/notes';
import { coordinatesOf } from '../../core/level/grid';
import { LONGEST_NOTE, notesOf, type PlacedNote } from '../../core/level/notes';
import { hiddenNamesakesIn, nameOfKey } from '../../core/level/versions';
import { showNoteDialog } from '../canvas/note-dialog';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { FieldRow } from './field-row';
import { RevealMark } from './schema-fields';
import { Section } from './section';
import type { Subject } from './subject';

const HELP =
  'For you and your team: the testers’ page leaves it out. The Note tool (N) puts one on a cell. A level with notes is of format version 2.';

interface BoxProps {
  session: Session;
  label: string;
  note?: PlacedNote;
  /** One of several stays while it is being emptied, or the next would slip into its box. */
  isAlone: boolean;
}

function NoteBox({ session: { document, studio }, label, note, isAlone }: BoxProps): ReactElement {
  const write = (text: string, mayRemove: boolean): void =>
    studio.notices.attempt(() =>
      document.edit(
        'Edit note',
        (level) => {
          if (!note) return withNewNote(level, text);
          return text === '' && mayRemove ? withoutNote(level, note) : withNoteText(level, note, text);
        },
        label,
      ),
    );
  const type = (text: string): void => {
    const length = Array.from(text).length;
    if (length <= LONGEST_NOTE || text.length < (note?.text.length ?? 0)) write(text, isAlone);
    else
      studio.notices.notify(
        `The note stays as it was, since it may have at most ${LONGEST_NOTE} characters.`,
      );
  };
  return (
    <FieldRow label={label} help={HELP} isSet={note !== undefined}>
      {(ids) => (
        <textarea
          {...ids}
          className="grow note-box"
          rows={1}
          value={note?.text ?? ''}
          onChange={({ target }) => type(target.value)}
          onBlur={() => note?.text.trim() === '' && write('', true)}
        />
      )}
    </FieldRow>
  );
}

/** The notes on the level as a whole, or a box for the first. */
export function LevelNotes({ session, layout }: Subject): ReactElement | ReactElement[] {
  const notes = notesOf(layout.value).filter(({ cell }) => !cell);
  const { schema, value } = session.document.checked;
  const namesakes = layout.value === value ? [] : hiddenNamesakesIn(schema, layout.value);
  const isInTheWay = namesakes.some((key) => !key.staysOwn || nameOfKey(key) === 'notes');
  // The first letter typed would bring up the question about renaming the designer's own keys. The dialog asks it last.
  if (isInTheWay)
    return (
      <div className="field">
        <span className="muted">Note</span>
        <div className="row">
          <Button icon={Plus} aria-label="Add a note…" onClick={() => void showNoteDialog(session)}>
            Add…
          </Button>
        </div>
      </div>
    );
  return (notes.length > 0 ? notes : [undefined]).map((note, index) => (
    <Fragment key={index}>
      {note && <RevealMark session={session} path={['notes', note.index]} />}
      <NoteBox
        {...{ session, note }}
        label={index === 0 ? 'Note' : `Note ${index + 1}`}
        isAlone={notes.length < 2}
      />
    </Fragment>
  ));
}

/** Lists the notes on cells, if there are any. A click shows the cell and edits its note. */
export function CellNotes({ session, layout }: Subject): ReactElement | null {
  const notes = notesOf(layout.value).flatMap((note) => (note.cell ? { ...note, cell: note.cell } : []));
  if (notes.length === 0) return null;
  return (
    <Section title="Notes on cells" note={String(notes.length)}>
      {notes.map((note) => (
        <button
          key={note.index}
          type="button"
          className="list-row cell-note"
          onClick={() => {
            session.reveal({ cell: note.cell });
            void showNoteDialog(session, note.cell, note);
          }}
        >
          <span className="muted">{coordinatesOf(note.cell)}</span>
          <span className="grow ellipsis">{note.text}</span>
        </button>
      ))}
    </Section>
  );
}
