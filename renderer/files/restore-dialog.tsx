import { levelName } from '../../core/campaign/campaign';
import { checkLevel } from '../../core/check/check-level';
import { restoreDeleted, timeText } from '../studio/files/restore';
import type { Studio } from '../studio/studio';
import { chooseFromList } from '../ui/choose-from-list';

export async function showRestoreDialog(studio: Studio): Promise<void> {
  const backup = await chooseFromList(studio, {
    title: 'Restore a deleted level',
    items: await studio.host.deletedLevels(),
    none: 'No level of this folder has been deleted.',
    note: timeText,
    label: (entry) => (
      <>
        {levelName({ path: entry.path, checked: checkLevel(entry.text, studio.project.catalogueAt('')) })}{' '}
        <span className="muted">{entry.path}</span>
      </>
    ),
  });
  if (backup) await restoreDeleted(studio, backup);
}
