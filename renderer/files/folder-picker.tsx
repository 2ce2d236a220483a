// A browser cannot tell a page a folder's path, so the browser host has a picker of its own.
import { ArrowUp, Folder } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { FolderListing } from '../../core/host/host';
import { openFolder } from '../studio/files/folder';
import { messageOf } from '../studio/notices';
import type { Studio } from '../studio/studio';
import { Button, IconButton } from '../ui/button';
import { chooseFromList } from '../ui/choose-from-list';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';

type Close = (folder?: string) => void;

function FolderPicker({ title, close }: { title: string; close: Close }): ReactElement {
  const { host, project } = useStudio();
  const [typed, setTyped] = useState(project.folder);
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
  }, [host, folder]);
  const parent = typeof listing === 'string' ? null : listing.parent;
  return (
    <Dialog
      title={title}
      onCancel={close}
      onSubmit={() => close(folder)}
      cancel="Cancel"
      submit="Choose this folder"
      canSubmit={folder !== ''}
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
      <div className="choice-list box">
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
export async function pickFolder(studio: Studio, title: string): Promise<string | undefined> {
  const { desktop } = studio.host;
  if (desktop) return (await desktop.pickFolder(title)) ?? undefined;
  return showDialog<string>(studio, (close) => <FolderPicker title={title} close={close} />);
}

export async function pickAndOpenFolder(studio: Studio): Promise<void> {
  const folder = await pickFolder(studio, 'Open a folder of levels');
  if (folder) await openFolder(studio, folder);
}

export async function showRecentFolders(studio: Studio): Promise<void> {
  const items = await studio.host.recentFolders();
  const folder = await chooseFromList(studio, { title: 'Recent folders', items, label: (item) => item });
  if (folder) await openFolder(studio, folder);
}
