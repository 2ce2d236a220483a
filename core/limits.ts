/** Input past these is refused at once. docs/reference/formats.md lists them; the schemas hold the limits on values. */
export const LIMITS = {
  mapSide: 128,
  objects: 1000,
  levelBytes: 5_000_000,
  bundleBytes: 100_000_000,
  runsBytes: 20_000_000,
  pictureBytes: 16_000_000,
  pictureSide: 8192,
  objectTypes: 500,
  stamps: 200,
  levelsInFolder: 5000,
  /** In a map of another editor. Its objects may be more than a level's, since some become cells. */
  mapLayers: 200,
  mapObjects: 10_000,
  tracedCycles: 1_000_000,
  nesting: 200,
  /** Problems listed for one file. */
  problems: 200,
} as const;

/** Such as "larger than the limit of 5 MB". */
export function largerThan(limit: 'levelBytes' | 'bundleBytes' | 'runsBytes' | 'pictureBytes'): string {
  return `larger than the limit of ${LIMITS[limit] / 1e6} MB`;
}

/** The newest version of levels, campaign.json and bundles. */
export const FORMAT_VERSION = 2;
