import { CAMPAIGN_FILE, inFolder } from '../../core/campaign/paths';
import { applyEdits, type TextFix } from '../../core/json/text';
import { CampaignQueue } from '../studio/files/campaign-settings';
import { commitOrFail } from '../studio/files/commit';
import type { Studio } from '../studio/studio';

/** Applies a fix to campaign.json. Its offsets hold for the file as it is now, so it is dropped if the file changes before its turn. */
export function mendSettings(studio: Studio, folder: string, { edits }: TextFix): Promise<void> {
  const path = inFolder(folder, CAMPAIGN_FILE);
  const file = studio.project.files.get(path);
  return studio.part(CampaignQueue).enqueue(async () => {
    if (!file || studio.project.files.get(path)?.version !== file.version) return;
    const to = { path, text: applyEdits(file.text, edits) };
    await commitOrFail(studio, [{ from: { path, version: file.version }, to }]);
  });
}
