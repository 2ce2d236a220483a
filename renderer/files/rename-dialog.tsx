import { type ReactElement, useState } from 'react';
import { CAMPAIGN_FILE, folderOf, inFolder, nameFault, nameOf } from '../../core/campaign/paths';
import { isObject, type JsonObject, valueAt, withValue } from '../../core/json/value';
import { titleLocale } from '../../core/level/level';
import { documentByKey, type LevelDocument, updateDocument } from '../state/documents';
import { editValue } from '../state/editing';
import { storedFile } from '../state/project';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { commitOrFail } from './commit';
import { inTurn } from './turns';

interface Names {
  title: string;
  path: string;
}

function RenameDialog({ old, close }: { old: Names; close: (names?: Names) => void }): ReactElement {
  const [title, setTitle] = useState(old.title);
  const [typed, setTyped] = useState(nameOf(old.path));
  const name = `${typed.trim().replace(/\.json$/i, '')}.json`;
  const path = inFolder(folderOf(old.path), name);
  const taken = name.toLowerCase() === CAMPAIGN_FILE || storedFile(path) ? `${name} is taken` : undefined;
  const fault = path === old.path ? undefined : (nameFault(name) ?? taken);
  return (
    <Dialog
      title="Rename level"
      onCancel={close}
      onSubmit={() => close({ title: title.trim(), path })}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button look="primary" type="submit" disabled={fault !== undefined}>
            Rename
          </Button>
        </>
      }
    >
      <label className="stacked-field">
        Title
        <input value={title} maxLength={80} onChange={(event) => setTitle(event.target.value)} />
      </label>
      <label className="stacked-field">
        File name
        <input
          value={typed}
          aria-invalid={fault !== undefined}
          onChange={(event) => setTyped(event.target.value)}
        />
      </label>
      <p className={fault ? 'bad' : 'muted'} role="status">
        {fault ?? 'The file is renamed at once. The title is an edit, saved with the rest.'}
      </p>
    </Dialog>
  );
}

export async function renameLevel({ key, path, checked }: LevelDocument): Promise<void> {
  const titles = valueAt(checked.value, ['title']);
  const locale = titleLocale(isObject(titles) ? titles : {});
  const title = valueAt(titles, [locale]);
  const old = { path, title: typeof title === 'string' ? title : '' };
  const names = await showDialog<Names>((close) => <RenameDialog old={old} close={close} />);
  if (!names) return;
  if (names.title)
    editValue(key, 'Rename', (level) => withValue(level, ['title', locale], names.title) as JsonObject);
  if (names.path === path) return;
  await inTurn(key, async () => {
    const base = documentByKey(key)?.base;
    if (base?.unreadable) throw new Error(`${path} was left as it is: ${base.unreadable}.`);
    if (base)
      await commitOrFail([
        { from: { path: base.path, version: base.version }, to: { path: names.path, text: base.text } },
      ]);
    else updateDocument(key, { path: names.path });
  });
}
