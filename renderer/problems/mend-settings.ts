import { CAMPAIGN_FILE, inFolder } from '../../core/campaign/paths';
import type { StoredFile } from '../../core/host/host';
import { applyEdits, type TextFix } from '../../core/json/text';
import { CampaignQueue } from '../studio/files/campaign-settings';
import { commitOrFail } from '../studio/files/commit';
import type { Studio } from '../studio/studio';

/** A fix's offsets hold for the file as it is now, so it is dropped if the file changes before its turn. */
function mend(studio: Studio, fileNow: () => StoredFile | undefined, { edits }: TextFix): Promise<void> {
  const file = fileNow();
  return studio.part(CampaignQueue).enqueue(async () => {
    if (!file || fileNow()?.version !== file.version) return;
    const { path, version, text } = file;
    await commitOrFail(studio, [{ from: { path, version }, to: { path, text: applyEdits(text, edits) } }]);
  });
}

export function mendSettings(studio: Studio, folder: string, fix: TextFix): Promise<void> {
  return mend(studio, () => studio.project.files.get(inFolder(folder, CAMPAIGN_FILE)), fix);
}

export function mendProject(studio: Studio, path: string, fix: TextFix): Promise<void> {
  return mend(studio, () => studio.project.allFiles.find((file) => file.path === path), fix);
}
