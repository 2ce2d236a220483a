import { type CampaignLevel, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { folderOf, isVariantPath, partsOfVariant } from '../../../core/campaign/paths';

/** What a level is known by in the opened folder. It is the level's id if it has one, since a reorder renames its file. */
export function levelKey({ path, checked }: CampaignLevel): string {
  // The variants of a level all have its id.
  const own = isVariantPath(path) ? partsOfVariant(path).key : UNIQUE_KEYS.id(checked.value);
  return `${folderOf(path)}/${own ?? path}`;
}
