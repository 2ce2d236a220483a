// A browser cannot tell a page a folder's path, so the browser host has a picker of its own.
import { ArrowUp, Folder, History } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { FolderListing } from '../../core/host/host';
import { host } from '../state/host';
import { attempt, messageOf } from '../state/notices';
import { useProject } from '../state/project';
import { Button, IconButton } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { openFolder } from './folder';

type Close = (folder?: string) => void;

function FolderPicker({ title, close }: { title: string; close: Close }): ReactElement {
  const [typed, setTyped] = useState(useProject.getState().folder);
  const [listing, setListing] = useState<FolderListing | string>('');
  // A path pasted from a file manager may come in quotes.
  const folder = typed.trim().replace(/^(["'])(.*)\1$/, '$2');
  useEffect(() => {
    let current = true;
    void host
      .listFolders(folder)
      .catch(messageOf)
      .then((answer) => current && setListing(answer));
    return () => {
      current = false;
    };
  }, [folder]);
  const parent = typeof listing === 'string' ? null : listing.parent;
  return (
    <Dialog
      title={title}
      onCancel={close}
      onSubmit={() => close(folder)}
      actions={
        <>
          <Button onClick={() => close()}>Cancel</Button>
          <Button look="primary" type="submit" disabled={!folder}>
            Choose this folder
          </Button>
        </>
      }
    >
      <div className="row">
        <input
          className="grow"
          aria-label="Folder"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
        <IconButton
          icon={ArrowUp}
          label="Go to the parent folder"
          disabled={!parent}
          onClick={() => parent && setTyped(parent)}
        />
      </div>
      <div className="choice-list">
        {typeof listing === 'string' ? (
          <p className="empty">{listing}</p>
        ) : (
          listing.folders.map((entry) => (
            <Button key={entry.folder} look="quiet" icon={Folder} onClick={() => setTyped(entry.folder)}>
              {entry.name}
            </Button>
          ))
        )}
      </div>
    </Dialog>
  );
}

/** The absolute path of a folder that the user picks. */
export async function pickFolder(title: string): Promise<string | undefined> {
  if (host.desktop) return (await host.desktop.pickFolder(title)) ?? undefined;
  return showDialog<string>((close) => <FolderPicker title={title} close={close} />);
}

export async function pickAndOpenFolder(): Promise<void> {
  const folder = await pickFolder('Open a folder of levels');
  if (folder) await openFolder(folder);
}

export async function showRecentFolders(): Promise<void> {
  const folders = await host.recentFolders();
  const folder = await showDialog<string>((close) => (
    <Dialog title="Recent folders" onCancel={close} actions={<Button onClick={() => close()}>Cancel</Button>}>
      <div className="choice-list">
        {folders.map((recent) => (
          <Button key={recent} look="quiet" icon={History} onClick={() => close(recent)}>
            {recent}
          </Button>
        ))}
      </div>
    </Dialog>
  ));
  if (folder) attempt(() => openFolder(folder));
}
