// What dropped files are taken for. It brings the readers of maps with it, so it is loaded at the first drop.
import { isPictureName } from '../../core/level/sprite';
import { ImportDrops, showImportDialog } from '../export/import-dialog';
import type { Picked } from '../export/pick-files';
import { receiveRuns } from '../people/receive-runs';
import { looksImportable } from '../studio/files/picked-files';
import { setBackdrop } from '../studio/project/backdrop';
import type { Studio } from '../studio/studio';

export async function receiveFiles(studio: Studio, files: Picked[]): Promise<void> {
  const { take } = studio.part(ImportDrops);
  if (take) return take(files);
  const { active } = studio.tabs;
  if (active && files.length === 1 && isPictureName(files[0]!.path))
    return setBackdrop(active, files[0]!.file);
  for (const file of files) if (await looksImportable(file)) return showImportDialog(studio, files);
  if (files.length > 0)
    await receiveRuns(
      studio,
      files.map(({ file }) => file),
    );
}
