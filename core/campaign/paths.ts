// Paths here have forward slashes, as the host gives them.

export const CAMPAIGN_FILE = 'campaign.json';

/** Empty for a file at the top. */
export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

export function inFolder(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name;
}

export function isCampaignFile(path: string): boolean {
  return nameOf(path) === CAMPAIGN_FILE;
}

export function levelFileName(slug: string): string {
  return `Level${slug}.json`;
}

/** A file named after its slug follows it; any other keeps its name. */
export function pathAfterSlugChange(
  path: string,
  oldSlug: string | undefined,
  slug: string | undefined,
): string {
  const follows = oldSlug !== undefined && slug !== undefined && nameOf(path) === levelFileName(oldSlug);
  return follows ? inFolder(folderOf(path), levelFileName(slug)) : path;
}
