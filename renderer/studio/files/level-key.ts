import { type CampaignLevel, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';

/** What a level is known by in the opened folder. It is the level's id if it has one, since a reorder renames its file. */
export function levelKey({ path, checked }: CampaignLevel): string {
  return `${folderOf(path)}/${UNIQUE_KEYS.id(checked.value) ?? path}`;
}
