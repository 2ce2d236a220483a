// From a bundle, or a Tiled map that began as an export, to checked levels, or to every reason why there are none.
import { UNIQUE_KEYS } from '../campaign/campaign';
import { breaksFormat, checkValue, isBlocking } from '../check/check-level';
import { formatFile } from '../json/format';
import { isObject, type JsonObject, type JsonPath, without } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import { type CampaignFile, COUNT_KEYS, type Level } from '../level/level';
import { error, type Finding, isError, type Problem, warning } from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { HASH_MISMATCH, looksLikeBundle, readBundle } from './bundle';
import { byteLength } from '../json/hash';
import type { IncomingLevel, Reading } from './format';
import { jsonFile, type SourceFile } from './maps/source-file';
import type { Incoming } from './merge-project';
import type { FlatMap } from './tiled/flatten';
import { readTiled } from './tiled/read';
import { isXml, xmlFile } from './tiled/xml';

/** A level of a bundle, checked and written out as its file. A large campaign takes far less memory in this form. */
export interface LevelText extends Pick<Level, 'id' | 'slug'> {
  text: string;
}

export function isLevelText(level: Level | LevelText): level is LevelText {
  return !('map' in level);
}

/** With an error among the problems, there are no levels. */
export interface Imported extends Incoming {
  levels: (Level | LevelText)[];
  settings?: CampaignFile;
  problems: Problem[];
}

export function sourceFile(path: string, text: string): SourceFile {
  return isXml(text) ? xmlFile(path, text) : jsonFile(path, text);
}

export function isTiled(value: unknown): boolean {
  return (
    isObject(value) && (value.type === 'map' || (!value.type && 'layers' in value && 'tilesets' in value))
  );
}

/** Whether this is a tileset or a template, which only a map can use. */
export function isTiledPart(value: unknown): boolean {
  return isObject(value) && (value.type === 'tileset' || value.type === 'template' || 'tilecount' in value);
}

function read(value: unknown): Reading {
  const file = isObject(value) ? value : {};
  if (looksLikeBundle(file)) return readBundle(file);
  const message = isTiledPart(file)
    ? 'this is a tileset or a template of Tiled; import a map that uses it'
    : 'map' in file
      ? 'this is a level file, which needs no import: copy it into a campaign folder'
      : 'this is neither a Parlour bundle nor a Tiled map nor an LDtk project';
  return { levels: [], findings: [error('unsupported', message, [])] };
}

/** A changed level is no longer proven. Its solution stays marked as found by a search, so Save may replace it. */
function asDraft(value: JsonObject): Level {
  const draft = without(value, COUNT_KEYS);
  if (draft.optimalSearch === 'proven') draft.optimalSearch = 'best-found';
  return draft as unknown as Level;
}

interface Admitted {
  level?: Level;
  /** Its file, where that was made on the way. */
  text?: string;
  findings: Finding[];
}

/** A level that fits its schema is let in, as a draft if its par is in doubt: it can then be mended in the studio. */
export function admit(incoming: IncomingLevel, catalogue: Catalogue): Admitted {
  const { value, changed, pathInFile } = incoming;
  const { level, findings } = checkValue(value, catalogue);
  const errors = findings.filter(isError).map((finding) => ({ ...finding, path: pathInFile(finding.path) }));
  if (!level) return { findings: errors.filter(breaksFormat) };
  const name = `level ${level.slug}`;
  const text = formatFile(value);
  // A UTF-16 unit takes at most three bytes in UTF-8, so only a long text needs its bytes counted.
  if (3 * text.length > LIMITS.levelBytes && byteLength(text) > LIMITS.levelBytes) {
    const message = `${name} would be ${largerThan('levelBytes')}`;
    return { findings: [error('limit', message, pathInFile([]))] };
  }
  if (!changed && errors.length === 0)
    return { level, text: Object.is(level, value) ? text : undefined, findings: [] };
  const why = changed ? 'was changed since its par was found' : 'has no par that holds';
  const message = `${name} ${why}, so it comes in as a draft; Save, or parlour solve --write, computes its par`;
  const toMend = errors
    .filter(isBlocking)
    .map((finding) => warning(finding.code, `${name}: ${finding.message}`, finding.path));
  toMend.push(warning('draft', message, pathInFile([])));
  return { level: asDraft(value), findings: toMend };
}

export function clashes(
  levels: readonly (Pick<Level, 'id' | 'slug'> | undefined)[],
  pathOf: (index: number, key: string) => JsonPath,
): Finding[] {
  return (['id', 'slug'] as const).flatMap((key) => {
    const firsts = new Map<string | undefined, number>();
    return levels.flatMap((level, index) => {
      if (!level) return [];
      const held = UNIQUE_KEYS[key](level);
      const first = firsts.get(held);
      if (first !== undefined)
        return error(`duplicate-${key}`, `levels[${first}] has the same ${key}`, pathOf(index, key));
      firsts.set(held, index);
      return [];
    });
  });
}

export function withHashesIgnored(findings: readonly Finding[], isIgnoring = false): Finding[] {
  return findings.map((each) =>
    isIgnoring && each.code === HASH_MISMATCH ? { ...each, severity: 'warning' } : each,
  );
}

/** `flat` is the map, where the file is one. With `ignoreHashes`, a bundle's levels are taken even where they do not match their hashes. */
export function readOwn(
  file: SourceFile,
  catalogue: Catalogue,
  { flat, ignoreHashes }: { flat?: FlatMap; ignoreHashes?: boolean },
): Imported {
  if (file.unparsed) return { levels: [], problems: [file.unparsed] };
  const reading = flat ? readTiled(flat, catalogue) : read(file.value);
  const admitted = reading.levels.map((level) => admit(level, reading.catalogue ?? catalogue));
  const levels = admitted.map(({ level }) => level);
  const findings = [
    ...withHashesIgnored(reading.findings, ignoreHashes),
    ...admitted.flatMap((entry) => entry.findings),
    ...clashes(levels, (index, key) => reading.levels[index]!.pathInFile([key])),
  ];
  // Warnings tell how a level comes in, so they are left out when nothing is imported.
  if (findings.some(isError)) return { levels: [], problems: file.locate(findings.filter(isError)) };
  const { settings, project, pictures, backdrops } = reading;
  return {
    levels: levels as Level[],
    settings,
    project,
    pictures,
    backdrops,
    problems: file.locate(findings),
  };
}
