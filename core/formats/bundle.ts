import { dequal } from 'dequal';
import { isBundle } from '../../schemas/generated/validators';
import { pieceOf } from '../art/pieces';
import { CAMPAIGN_SCHEMA } from '../campaign/campaign';
import { nameFault } from '../campaign/paths';
import { formatFile } from '../json/format';
import { isList, isObject, type JsonObject, valueAt, withValue } from '../json/value';
import { kindOf } from '../kinds/kind-of';
import type { Bundle, BundleEntry, CampaignFile, Level } from '../level/level';
import { error, type Finding } from '../level/problem';
import { schemaFindings, versionFinding } from '../level/schema-findings';
import { readAsVersion, showNamesakes, versionOf, withoutNamesakes } from '../level/versions';
import { LIMITS } from '../limits';
import { hashOf } from '../json/hash';
import type { Layout, PlacedObject } from '../level/layout';
import { projectKeys, readProjectKeys } from './bundle-project';
import type { ExportFormat, IncomingLevel, Reading, ValidCampaign, ValidLevel } from './format';

export const HASH_MISMATCH = 'hash-mismatch';

/** A level stands this many brackets deep in a bundle. */
const LEVEL_DEPTH = 3;

function depthOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((deepest, part) => Math.max(deepest, depthOf(part)), 0);
}

function objections(level: Level): Finding[] {
  const most = LIMITS.nesting - LEVEL_DEPTH;
  const tooDeep = error('limit', `a level in a bundle can be nested only ${most} deep`, []);
  return depthOf(level) > most ? [tooDeep] : [];
}

/** A resolved object with what its kind does not know: the way that it is drawn, and all that its project adds. */
function withOwnParts(resolved: JsonObject, layout: Layout, object: PlacedObject | undefined): JsonObject {
  if (!object) return resolved;
  const { name, facing, ownFields = [] } = object.objectType;
  const whole: JsonObject = { ...resolved, type: name };
  // A counter has no direction in its file: the art turns it to the open floor, and a game should show the same.
  if (facing === 'open-floor') whole.direction = pieceOf(layout, object).facing;
  for (const { key, schema } of ownFields) whole[key] = object.fields[key] ?? schema.default;
  return whole;
}

/** What is resolved has the keys of the bundle's `version`, so that a game reads older and newer levels alike. */
function entryOf(valid: ValidLevel, version: number): BundleEntry {
  const { level } = valid;
  const kind = kindOf(level);
  const played = valid.played;
  const entry: BundleEntry = {
    hash: hashOf(level),
    playHash: kind.runs?.playHash(played),
    level: { ...level },
    ...kind.bundleExtras?.(readAsVersion(kind.schema, played, version)),
  };
  entry.resolvedObjects &&= entry.resolvedObjects.map((resolved, index) =>
    withOwnParts(resolved as JsonObject, valid.layout, valid.layout.objects[index]),
  );
  return entry;
}

function bundleOf(name: string, campaign: ValidCampaign): Bundle {
  const { settings, levels } = campaign;
  const onlyTitle = Object.keys(settings).every((key) => key === 'title');
  const formatVersion = Math.max(versionOf(settings), ...levels.map(({ level }) => versionOf(level)));
  return {
    formatVersion,
    title: settings.title ?? { en: name },
    campaign: onlyTitle ? undefined : showNamesakes(CAMPAIGN_SCHEMA, settings),
    levels: levels.map((level) => entryOf(level, formatVersion)),
    ...projectKeys(campaign),
  };
}

export const bundle: ExportFormat = {
  name: 'bundle',
  label: 'Bundle',
  writes: 'One JSON file with the whole campaign, for a game to load. Parlour can import it again.',
  leavesOut: 'the names and the spacing of the level files',
  drawsPictures: true,
  objections,
  outputs(campaign) {
    const name = nameFault(campaign.folderName) ? 'campaign' : campaign.folderName;
    return [{ path: `${name}.bundle.json`, content: formatFile(bundleOf(name, campaign)) }];
  },
};

/** A campaign.json that had no title comes back without one. */
function settingsOf({ title, campaign }: Bundle): CampaignFile {
  if (!campaign) return { title };
  return campaign.title && !dequal(campaign.title, title) ? { ...campaign, title } : campaign;
}

/** Whether the file is meant as a bundle, however faulty. Other editors' files, and campaign.json, have "levels" too. */
export function looksLikeBundle(file: JsonObject): boolean {
  const { levels } = file;
  if (!isList(levels)) return !('map' in file) && versionFinding(file) !== undefined;
  const hasEntry = levels.some((entry) => isObject(entry) && 'hash' in entry && 'level' in entry);
  return hasEntry || ('formatVersion' in file && 'title' in file);
}

/** A bundle's campaign.json has a version of its own. */
export function envelopeFindings(value: unknown): Finding[] {
  const campaign = valueAt(value, ['campaign']);
  const tooNew = !versionFinding(value) && versionFinding(campaign);
  if (tooNew) return [{ ...tooNew, path: ['campaign', ...tooNew.path] }];
  return schemaFindings(
    isBundle,
    withValue(value, ['campaign'], withoutNamesakes(CAMPAIGN_SCHEMA, campaign)),
  );
}

/** All of a bundle but its levels. `isRedefined` says that its project was changed, and is absent where it does not fit its schema. */
export function readEnvelope(value: unknown): Omit<Reading, 'levels'> & { isRedefined?: boolean } {
  const schemaErrors = envelopeFindings(value);
  if (schemaErrors.length > 0) return { findings: schemaErrors };
  const read = value as Bundle;
  const { findings, ...carried } = readProjectKeys(read);
  const isRedefined = read.project !== undefined && read.projectHash?.toLowerCase() !== hashOf(read.project);
  if (isRedefined)
    findings.push(
      error(HASH_MISMATCH, 'project does not match its hash: it was changed after the export', ['project']),
    );
  return { settings: settingsOf(read), ...carried, findings, isRedefined };
}

export function hashFindings({ hash, level }: BundleEntry, index: number): Finding[] {
  const message = `levels[${index}] does not match its hash: it was changed after the export`;
  return hash.toLowerCase() === hashOf(level)
    ? []
    : [error(HASH_MISMATCH, message, ['levels', index, 'hash'])];
}

export function incomingOf({ level }: BundleEntry, index: number, changed: boolean): IncomingLevel {
  return { value: level, changed, pathInFile: (path) => ['levels', index, 'level', ...path] };
}

export function readBundle(value: unknown): Reading {
  const { isRedefined, ...reading } = readEnvelope(value);
  if (isRedefined === undefined) return { ...reading, levels: [] };
  const levels = (value as Bundle).levels.map((entry, index) => {
    const mismatch = hashFindings(entry, index);
    reading.findings.push(...mismatch);
    return incomingOf(entry, index, isRedefined || mismatch.length > 0);
  });
  return { ...reading, levels };
}
