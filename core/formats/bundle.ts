import { dequal } from 'dequal';
import { isBundle } from '../../schemas/generated/validators';
import { nameFault } from '../campaign/paths';
import { formatFile } from '../json/format';
import { kindOf } from '../kinds/kind-of';
import type { Bundle, BundleEntry, CampaignFile, Level } from '../level/level';
import { error, type Finding } from '../level/problem';
import { schemaFindings } from '../level/schema-findings';
import { FORMAT_VERSION, LIMITS } from '../limits';
import { hashOf, inexactNumbers } from './exact';
import type { ExportFormat, IncomingLevel, Reading, ValidCampaign, ValidLevel } from './format';

export const HASH_MISMATCH = 'hash-mismatch';

/** A level stands this many brackets deep in a bundle. */
const LEVEL_DEPTH = 3;

function depthOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Object.values(value).reduce<number>((deepest, part) => Math.max(deepest, depthOf(part)), 0);
}

function objections(level: Level, text: string): Finding[] {
  const most = LIMITS.nesting - LEVEL_DEPTH;
  const tooDeep = error('limit', `a level in a bundle can be nested only ${most} deep`, []);
  return [...inexactNumbers(text), ...(depthOf(level) > most ? [tooDeep] : [])];
}

function entryOf({ level }: ValidLevel): BundleEntry {
  return { hash: hashOf(level), level: { ...level }, ...kindOf(level).bundleExtras?.(level) };
}

function bundleOf(name: string, { settings, levels }: ValidCampaign): Bundle {
  const onlyTitle = Object.keys(settings).every((key) => key === 'title');
  return {
    formatVersion: FORMAT_VERSION,
    title: settings.title ?? { en: name },
    campaign: onlyTitle ? undefined : settings,
    levels: levels.map(entryOf),
  };
}

export const bundle: ExportFormat = {
  name: 'bundle',
  label: 'Bundle',
  writes: 'One JSON file with the whole campaign, for a game to load. Parlour can import it again.',
  leavesOut: 'the names and the spacing of the level files',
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

export function readBundle(value: unknown): Reading {
  const schemaErrors = schemaFindings(isBundle, value);
  if (schemaErrors.length > 0) return { levels: [], findings: schemaErrors };
  const read = value as Bundle;
  const findings: Finding[] = [];
  const levels = read.levels.map(({ hash, level }, index): IncomingLevel => {
    const changed = hash.toLowerCase() !== hashOf(level);
    const message = `levels[${index}] does not match its hash: it was changed after the export`;
    if (changed) findings.push(error(HASH_MISMATCH, message, ['levels', index, 'hash']));
    return { value: level, changed, pathInFile: (path) => ['levels', index, 'level', ...path] };
  });
  return { levels, settings: settingsOf(read), findings };
}
