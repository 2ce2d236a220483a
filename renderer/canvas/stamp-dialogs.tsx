// Naming a stamp: a new one, or one that the project has.
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { type Clip, copy, writtenClip } from '../../core/edit/clip';
import { whyNotName } from '../../core/project/names';
import { capitalised, counted, inWords } from '../../core/wording';
import { renameStamp, saveStamp, stampsFor } from '../studio/project/stamps';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStatus } from '../ui/use-status';
import { StampPicture } from './stamp-picture';
import type { CanvasState } from './state';

interface NameProps {
  session: Session;
  clip?: Clip;
  /** The name of the stamp that is being renamed. */
  old?: string;
  store: (name: string) => Promise<unknown>;
  close: () => void;
}

export function contentsOf({ width, height, cells, objects }: Clip): string {
  const hasCells = cells.some((row) => row.some(Boolean));
  return inWords([
    ...(hasCells ? [`${width} × ${height} cells`] : []),
    ...(objects.length > 0 ? [counted(objects.length, 'object')] : []),
  ]);
}

const NameDialog = observer(function NameDialog({ session, clip, old, store, close }: NameProps) {
  const [typed, setTyped] = useState(old ?? '');
  const [status, start] = useStatus();
  const name = typed.trim();
  const isTaken =
    status.busy === undefined && name !== old && stampsFor(session).some((stamp) => stamp.name === name);
  const isNew = old === undefined;
  const fault = isTaken && !isNew ? 'another stamp has this name' : name && whyNotName(name);
  return (
    <Dialog
      title={isNew ? 'Save as a stamp' : 'Rename stamp'}
      cancel="Cancel"
      submit={isNew ? (isTaken ? 'Replace' : 'Save') : 'Rename'}
      canSubmit={name !== '' && !fault}
      status={fault ? { fault: `${capitalised(fault)}.` } : status}
      onCancel={close}
      onSubmit={() => start('Writing…', () => store(name).then(() => close()))}
    >
      {clip && (
        <div className="row stamp-summary">
          <StampPicture clip={clip} width={140} height={90} />
          <p className="grow">
            {capitalised(contentsOf(clip))}.{' '}
            <span className="muted">It is kept in parlour.json, for every level of the project.</span>
          </p>
        </div>
      )}
      <TextField
        label="Name"
        placeholder="such as Corner booth"
        value={typed}
        aria-invalid={!!fault}
        onChange={setTyped}
      />
      {isTaken && isNew && <p className="warn">This replaces the stamp of that name.</p>}
    </Dialog>
  );
});

export async function showSaveStampDialog(canvas: CanvasState, studio: Studio): Promise<void> {
  const { layout, session } = canvas;
  const clip = layout && copy(layout, canvas.editableSelection);
  if (!clip) return canvas.refuse('select objects or cells for the stamp');
  const store = (name: string): Promise<boolean> =>
    saveStamp(studio, folderOf(session.document.path), name, writtenClip(clip));
  await showDialog(studio, (close) => <NameDialog {...{ session, clip, store, close }} />);
}

export function showRenameStampDialog({ session }: CanvasState, studio: Studio, old: string): Promise<void> {
  const clip = stampsFor(session).find(({ name }) => name === old)?.clip;
  const store = (name: string): Promise<boolean> =>
    renameStamp(studio, folderOf(session.document.path), old, name);
  return showDialog(studio, (close) => <NameDialog {...{ session, clip, old, store, close }} />);
}
