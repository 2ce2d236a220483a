// Earlier versions of levels, which the host keeps outside the project's folder.
import { History } from 'lucide-react';
import { levelName } from '../../core/campaign/campaign';
import type { Backup } from '../../core/host/host';
import { checkLevel } from '../../core/check/check-level';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { createFile } from './levels';
import type { LevelDocument } from '../state/documents';
import { editText } from '../state/editing';
import { host } from '../state/host';
import { storedFile } from '../state/project';
import { Button } from '../ui/button';
import { ask, Dialog, showDialog } from '../ui/dialog';
import { DiffView } from '../ui/diff-view';

export function timeText({ time }: Backup): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}

function confirmRestore(backup: Backup, present: string): Promise<unknown> {
  const body = (
    <>
      <p>Restoring takes away the lines with − and brings back those with +.</p>
      <DiffView before={present} after={backup.text} />
    </>
  );
  return ask({
    title: `${backup.path} as of ${timeText(backup)}`,
    wide: true,
    body,
    choices: { restore: 'Restore' },
  });
}

/** The version comes back as an edit, which can be undone and is not yet saved. */
export async function reviewVersion({ key, checked }: LevelDocument, backup: Backup): Promise<void> {
  if (await confirmRestore(backup, checked.text)) editText(key, 'Restore a saved version', backup.text);
}

export async function restoreDeletedLevel(): Promise<void> {
  const deleted = await host.deletedLevels();
  const backup = await showDialog<Backup>((close) => (
    <Dialog
      title="Restore a deleted level"
      onCancel={close}
      actions={<Button onClick={() => close()}>Cancel</Button>}
    >
      <div className="choice-list">
        {deleted.length === 0 && <p className="empty">No level of this folder has been deleted.</p>}
        {deleted.map((entry) => (
          <Button
            key={`${entry.path} ${entry.time}`}
            look="quiet"
            icon={History}
            onClick={() => close(entry)}
          >
            {levelName({ path: entry.path, checked: checkLevel(entry.text, BUILT_IN_CATALOGUE) })}
            <span className="muted">
              {entry.path}, {timeText(entry)}
            </span>
          </Button>
        ))}
      </div>
    </Dialog>
  ));
  if (!backup || !(await confirmRestore(backup, ''))) return;
  let { path } = backup;
  while (storedFile(path)) path = path.replace(/(\.json)?$/i, '-restored.json');
  await createFile(path, backup.text);
}
