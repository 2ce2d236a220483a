// A browser cannot tell a page a folder's path, so the browser host has a picker of its own.
import { ArrowUp, Folder, FolderPlus } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { FolderListing } from '../../core/host/host';
import { messageOf } from '../../core/wording';
import { openFolder } from '../studio/files/folder';
import type { Studio } from '../studio/studio';
import { Button, IconButton } from '../ui/button';
import { chooseFromList } from '../ui/choose-from-list';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';

type Close = (folder?: string) => void;

function FolderPicker({ title, close }: { title: string; close: Close }): ReactElement {
  const { host, project } = useStudio();
  // A folder that is gone has most likely been renamed, so the picker starts in its parent.
  const [typed, setTyped] = useState(
    project.isGone ? project.folder.replace(/[^/\\]+$/, '') : project.folder,
  );
  const [listing, setListing] = useState<FolderListing | string>('');
  const [newName, setNewName] = useState('');
  const [status, start] = useStatus();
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
  const isListed = folder !== '' && typeof listing !== 'string';
  // The listing on show may still be that of an earlier path.
  const choose = (): void => start('Looking…', () => host.listFolders(folder).then(() => close(folder)));
  const canMake = isListed && newName.trim() !== '' && !status.busy;
  const make = (): void =>
    start('Making the folder…', async () => {
      setTyped(await host.makeFolder(folder, newName.trim()));
      setNewName('');
    });
  return (
    <Dialog
      title={title}
      onCancel={close}
      onSubmit={choose}
      cancel="Cancel"
      submit="Choose this folder"
      canSubmit={isListed}
      status={status}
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
      <div className="stack box choice-list">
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
      <div className="row">
        <input
          className="grow"
          aria-label="New name"
          placeholder="Name of a new folder in this one"
          value={newName}
          onChange={(event) => setNewName(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (canMake) make();
          }}
        />
        <Button icon={FolderPlus} disabled={!canMake} onClick={make}>
          Make folder
        </Button>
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
