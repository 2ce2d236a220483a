import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { CAMPAIGN_FILE, folderOf, inFolder, nameFault, nameOf } from '../../core/campaign/paths';
import { isObject, type JsonObject, valueAt, withValue } from '../../core/json/value';
import { titleLocale } from '../../core/level/level';
import { renameFile } from '../studio/files/levels';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';

type Names = { title: string; path: string };
type Props = { old: Names; canRetitle: boolean; close: (names?: Names) => void };

const RenameDialog = observer(function RenameDialog({ old, canRetitle, close }: Props) {
  const { project } = useStudio();
  const [title, setTitle] = useState(old.title);
  const [typed, setTyped] = useState(nameOf(old.path));
  const name = `${typed.trim().replace(/\.json$/i, '')}.json`;
  const path = inFolder(folderOf(old.path), name);
  const taken =
    name.toLowerCase() === CAMPAIGN_FILE || project.files.has(path) ? `${name} is taken` : undefined;
  const blank = title.trim() === '' && old.title !== '' ? 'a title must not be blank' : undefined;
  const fault = blank ?? (path === old.path ? undefined : (nameFault(name) ?? taken));
  const ofTitle = canRetitle ? 'is an edit, saved with the rest' : 'can be set once the JSON is mended';
  return (
    <Dialog
      title="Rename level"
      onCancel={close}
      onSubmit={() => close({ title: title.trim(), path })}
      cancel="Cancel"
      submit="Rename"
      canSubmit={!fault}
    >
      <TextField label="Title" value={title} maxLength={80} disabled={!canRetitle} onChange={setTitle} />
      <TextField label="File name" value={typed} aria-invalid={fault !== undefined} onChange={setTyped} />
      <p className={fault ? 'bad' : 'muted'} role="status">
        {fault ?? `The file is renamed at once. The title ${ofTitle}.`}
      </p>
    </Dialog>
  );
});

export async function showRenameDialog({ document }: Session, studio: Studio): Promise<void> {
  const { path, checked } = document;
  const titles = valueAt(checked.value, ['title']);
  const locale = titleLocale(isObject(titles) ? titles : {});
  const title = valueAt(titles, [locale]);
  const old = { path, title: typeof title === 'string' ? title : '' };
  const names = await showDialog<Names>(studio, (close) => (
    <RenameDialog old={old} canRetitle={isObject(checked.value)} close={close} />
  ));
  if (!names) return;
  if (names.title)
    document.edit('Rename', (level) => withValue(level, ['title', locale], names.title) as JsonObject);
  if (names.path !== path) await renameFile(studio, document, names.path);
}
