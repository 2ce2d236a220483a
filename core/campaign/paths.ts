// Paths here have forward slashes, as the host gives them.

export const CAMPAIGN_FILE = 'campaign.json';
/** Each tester's runs are a file with this ending, in this folder of the campaign's. */
export const RUNS_FOLDER = 'playtests';
export const RUNS_ENDING = '.runs.json';
/** Each variant of a level is a file in this folder of the campaign's. Its ending is not .json, so no search for levels reads it. */
export const VARIANTS_FOLDER = 'parlour-variants';
const VARIANT_ENDING = '.variant';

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

export function isRunsPath(path: string): boolean {
  return nameOf(folderOf(path)) === RUNS_FOLDER && path.toLowerCase().endsWith(RUNS_ENDING);
}

export function isVariantPath(path: string): boolean {
  return nameOf(folderOf(path)) === VARIANTS_FOLDER && path.endsWith(VARIANT_ENDING);
}

/** `levelId` is in lower case, and `key` tells the level's variants apart. */
export function variantPath(campaign: string, levelId: string, key: string): string {
  return inFolder(campaign, `${VARIANTS_FOLDER}/${levelId}.${key}${VARIANT_ENDING}`);
}

/** The campaign and the level's id of a variant's path, and the rest of its name. */
export function partsOfVariant(path: string): { campaign: string; levelId: string; key: string } {
  const [levelId = '', ...key] = nameOf(path).slice(0, -VARIANT_ENDING.length).split('.');
  return { campaign: folderOf(folderOf(path)), levelId: levelId.toLowerCase(), key: key.join('.') };
}

export function isVariantOf(path: string, campaign: string, levelId: string): boolean {
  const parts = partsOfVariant(path);
  return isVariantPath(path) && parts.campaign === campaign && parts.levelId === levelId;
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

/** Why this cannot name a file or a folder on every system that a project may be checked out on. */
export function nameFault(name: string): string | undefined {
  const sign = /[<>:"/\\|?*\p{Cc}]/u.exec(name)?.[0];
  if (name.trim() === '') return 'a name must not be blank';
  if (sign) return `a name cannot hold ${JSON.stringify(sign)}`;
  if (/^[. ]|[. ]$/.test(name)) return 'a name cannot start or end with a dot or a space';
  if (/^(con|prn|aux|nul|com\d|lpt\d|node_modules)(\.|$)/i.test(name)) return `the name ${name} is reserved`;
  return name.length > 80 ? 'a name has at most 80 characters' : undefined;
}
