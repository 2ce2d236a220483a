// What dropped files are taken for. It brings the readers of maps with it, so it is loaded at the first drop.
import { isPictureName } from '../../core/level/sprite';
import { ImportDrops, showImportDialog } from '../export/import-dialog';
import type { Picked } from '../export/pick-files';
import { receiveRuns } from '../people/receive-runs';
import { editingAt } from '../project/editing';
import { addTypesFrom } from '../project/types-from-pictures';
import { looksImportable } from '../studio/files/picked-files';
import { setBackdrop } from '../studio/project/backdrop';
import type { Studio } from '../studio/studio';

/** One picture on an open level is its backdrop. Any others become object types. */
function receivePictures(studio: Studio, files: readonly File[]): Promise<void> {
  const { active, projectFolder, shownProject } = studio.tabs;
  if (active && files.length === 1) return setBackdrop(active, files[0]!);
  studio.tabs.showProject(shownProject?.at);
  return addTypesFrom(editingAt(studio, projectFolder), files);
}

export async function receiveFiles(studio: Studio, files: Picked[]): Promise<void> {
  const { take } = studio.part(ImportDrops);
  if (take) return take(files);
  if (files.length > 0 && files.every(({ path }) => isPictureName(path)))
    return receivePictures(
      studio,
      files.map(({ file }) => file),
    );
  for (const file of files) if (await looksImportable(file)) return showImportDialog(studio, files);
  if (files.length > 0)
    await receiveRuns(
      studio,
      files.map(({ file }) => file),
    );
}
