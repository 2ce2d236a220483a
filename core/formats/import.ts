// From a bundle's or a Tiled map's text to checked levels, or to every reason why there are none.
import { UNIQUE_KEYS } from '../campaign/campaign';
import { breaksFormat, checkValue, isBlocking } from '../check/check-level';
import { formatFile } from '../json/format';
import { readUnpadded } from '../json/padding';
import { parseJson } from '../json/parse';
import { NOT_UTF8_CAUSE } from '../json/text';
import { isObject, type JsonObject, without } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import { type CampaignFile, COUNT_KEYS, type Level } from '../level/level';
import {
  error,
  fileProblem,
  type Finding,
  isError,
  locate,
  type Problem,
  syntaxProblem,
  warning,
} from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { HASH_MISMATCH, looksLikeBundle, readBundle } from './bundle';
import { byteLength } from '../json/hash';
import type { IncomingLevel, Reading } from './format';
import { readTiled } from './tiled/read';

/** With an error among the problems, there are no levels. */
export interface Imported extends Pick<Reading, 'project' | 'pictures' | 'backdrops'> {
  levels: Level[];
  settings?: CampaignFile;
  problems: Problem[];
}

function refused(code: string, message: string): Imported {
  return { levels: [], problems: [fileProblem(code, message)] };
}

/** Asked before a file is read, so that a huge one is refused at once. */
export function sizeRefusal(bytes: number): Imported | undefined {
  const message = `the file is ${largerThan('bundleBytes')}`;
  return bytes > LIMITS.bundleBytes ? refused('limit', message) : undefined;
}

export const NOT_UTF8 = refused('unreadable', NOT_UTF8_CAUSE);

function read(value: unknown, catalogue: Catalogue): Reading {
  const file = isObject(value) ? value : {};
  if (file.type === 'map' || ('layers' in file && 'tilesets' in file)) return readTiled(file, catalogue);
  if (looksLikeBundle(file)) return readBundle(file);
  const message =
    'map' in file
      ? 'this is a level file, which needs no import: copy it into a campaign folder'
      : 'this is neither a Parlour bundle nor a Tiled map';
  return { levels: [], findings: [error('unsupported', message, [])] };
}

/** A changed level is no longer proven. Its solution stays marked as found by a search, so Save may replace it. */
function asDraft(value: JsonObject): Level {
  const draft = without(value, COUNT_KEYS);
  if (draft.optimalSearch === 'proven') draft.optimalSearch = 'best-found';
  return draft as unknown as Level;
}

/** A level that fits its schema is let in, as a draft if its par is in doubt: it can then be mended in the studio. */
function admit(incoming: IncomingLevel, catalogue: Catalogue): { level?: Level; findings: Finding[] } {
  const { value, changed, pathInFile } = incoming;
  const { level, findings } = checkValue(value, catalogue);
  const errors = findings.filter(isError).map((finding) => ({ ...finding, path: pathInFile(finding.path) }));
  if (!level) return { findings: errors.filter(breaksFormat) };
  const name = `level ${level.slug}`;
  if (byteLength(formatFile(value)) > LIMITS.levelBytes) {
    const message = `${name} would be ${largerThan('levelBytes')}`;
    return { findings: [error('limit', message, pathInFile([]))] };
  }
  if (!changed && errors.length === 0) return { level, findings: [] };
  const why = changed ? 'was changed since its par was found' : 'has no par that holds';
  const message = `${name} ${why}, so it comes in as a draft; Save, or parlour solve --write, computes its par`;
  const toMend = errors
    .filter(isBlocking)
    .map((finding) => warning(finding.code, `${name}: ${finding.message}`, finding.path));
  toMend.push(warning('draft', message, pathInFile([])));
  return { level: asDraft(value), findings: toMend };
}

function clashes(levels: readonly (Level | undefined)[], incoming: readonly IncomingLevel[]): Finding[] {
  return (['id', 'slug'] as const).flatMap((key) => {
    const firsts = new Map<string | undefined, number>();
    return incoming.flatMap(({ pathInFile }, index) => {
      const level = levels[index];
      if (!level) return [];
      const held = UNIQUE_KEYS[key](level);
      const first = firsts.get(held);
      if (first !== undefined)
        return error(`duplicate-${key}`, `levels[${first}] has the same ${key}`, pathInFile([key]));
      firsts.set(held, index);
      return [];
    });
  });
}

function readText(text: string, catalogue: Catalogue, ignoreHashes: boolean): Imported {
  if (/^\s*</.test(text)) {
    const message = 'this is XML, such as a .tmx map; in Tiled, use Save As with the type "JSON map files"';
    return refused('unsupported', message);
  }
  const { value, fault } = parseJson(text);
  if (fault) return { levels: [], problems: [syntaxProblem(text, fault)] };
  const reading = read(value, catalogue);
  const admitted = reading.levels.map((level) => admit(level, reading.catalogue ?? catalogue));
  const levels = admitted.map(({ level }) => level);
  if (ignoreHashes)
    for (const finding of reading.findings) if (finding.code === HASH_MISMATCH) finding.severity = 'warning';
  const findings = [
    ...reading.findings,
    ...admitted.flatMap((entry) => entry.findings),
    ...clashes(levels, reading.levels),
  ];
  // Warnings tell how a level comes in, so they are left out when nothing is imported.
  if (findings.some(isError)) return { levels: [], problems: locate(text, findings.filter(isError)) };
  const { settings, project, pictures, backdrops } = reading;
  return {
    levels: levels as Level[],
    settings,
    project,
    pictures,
    backdrops,
    problems: locate(text, findings),
  };
}

/** With `ignoreHashes`, a bundle's levels are taken even where they do not match their hashes. */
export function readImport(source: string, catalogue: Catalogue, { ignoreHashes = false } = {}): Imported {
  return readUnpadded(source, (text) => readText(text, catalogue, ignoreHashes));
}
