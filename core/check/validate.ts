import {
  isList,
  isObject,
  isWithin,
  type JsonObject,
  type JsonPath,
  valueAt,
  without,
  withValue,
} from '../json/value';
import { KINDS } from '../kinds';
import { DEFAULT_KIND, kindOf, OTHER_KIND_NAMES } from '../kinds/kind-of';
import { asPlayed } from '../level/as-played';
import type { Catalogue } from '../level/catalogue';
import { cellFrom } from '../level/cell-kinds';
import { COUNT_KEYS, type Level } from '../level/level';
import type { LevelKind } from '../level/level-kind';
import { levelSchema, levelValidator } from '../level/level-schema';
import { objectFindings, standingFindings } from '../level/map-checks';
import { nameByPath, nearest, nearMiss, nearMissFindings } from '../level/near-miss';
import { noteFindings } from '../level/notes';
import { error, type Finding, isError } from '../level/problem';
import { isReadIn, readAgainst } from '../level/reading';
import { versionFinding } from '../level/schema-findings';
import { SchemaNode } from '../level/schema-node';
import { LIMITS } from '../limits';
import { asUnknownType, backdropPathFindings, ownFieldFindings } from './project-findings';
import { rowsOf, sizeFindings, withWholeMap } from './readable-map';
import { levelNamer, repeatedIdFindings, withCell } from './whereabouts';

export interface Validated {
  /** Present when the value fits the schema and its sizes agree. Counts that do not fit are left out of it. */
  level?: Level;
  /** `level`, as played. */
  played?: Level;
  /** Runs the checks beyond the schema, on whatever could be read. The schema's errors come first. */
  findings: () => Finding[];
}

/** The codes of a thing that is where it cannot be. A thing has one such error at most, since the rest follow from the first. */
const LOCATION_CODES = new Set(['off-map', 'overlap', 'bad-cell', 'unreachable']);

/** An error that would make the other checks pointless or slow: a newer format, a bundle, a size past the limits. */
function refusal(value: unknown): Finding | undefined {
  const lengthAt = (...path: JsonPath): number => {
    const list = valueAt(value, path);
    return isList(list) || (path.length > 1 && typeof list === 'string') ? list.length : 0;
  };
  const tooNew = versionFinding(value);
  if (tooNew) return tooNew;
  if (isList(valueAt(value, ['levels'])) && valueAt(value, ['map']) === undefined) {
    const message = 'this is a bundle, not a level; open it with File > Import, or with parlour import';
    return error('not-a-level', message, []);
  }
  const overLimit = (what: string, noun: string, limit: number, ...path: JsonPath): Finding | undefined =>
    lengthAt(...path) > limit
      ? error('limit', `${what} ${lengthAt(...path)} ${noun}, but the limit is ${limit}`, path)
      : undefined;
  let finding =
    overLimit('the map has', 'rows', LIMITS.mapSide, 'map') ??
    overLimit('there are', 'objects', LIMITS.objects, 'objects');
  for (let y = 0; !finding && y < lengthAt('map'); y++)
    finding = overLimit(`row ${y + 1} has`, 'cells', LIMITS.mapSide, 'map', y);
  return finding;
}

/** The kind that a value is meant to be, with an error unless its "kind" says just that. No kind where that is anyone's guess. */
function intendedKind(value: unknown): { kind?: LevelKind; fault?: Finding } {
  const named = (name: unknown): LevelKind | undefined =>
    KINDS.find((kind) => typeof name === 'string' && nearest(name, [kind.name]));
  const written = valueAt(value, ['kind']);
  if (!isObject(value) || written === kindOf(value).name) return { kind: kindOf(value) };
  if (written !== undefined) {
    const kind = named(written);
    const message = `kind is ${JSON.stringify(written).slice(0, 40)}, but must be ${OTHER_KIND_NAMES}, or absent for a ${DEFAULT_KIND.name}`;
    return { kind, fault: { ...error('schema', message, ['kind']), ...(kind && { meant: kind.name }) } };
  }
  const hasKeysOf = ({ fields }: LevelKind): boolean =>
    fields.every(({ key, required }) => !required || key === 'kind' || key in value);
  const kind = KINDS.find(hasKeysOf) ?? DEFAULT_KIND;
  // A level of the default kind may lack a key, and have the other kind's keys as its own.
  const hasItsRows =
    typeof valueAt(value, ['map', 0]) === (kind.map.coding === 'symbols' ? 'string' : 'object');
  if (kind === DEFAULT_KIND || !hasItsRows) return { kind: DEFAULT_KIND };
  const near = Object.keys(value).find((key) => nearest(key, ['kind']));
  if (near)
    return { kind, fault: { ...nearMiss([], near, 'kind', nameByPath), severity: 'error', code: 'schema' } };
  return {
    kind,
    fault: error('schema', `the file has no "kind", but a ${kind.name} needs "kind": "${kind.name}"`, []),
  };
}

function withoutEchoes(findings: readonly Finding[]): Finding[] {
  const misplaced = new Set<string>();
  return findings.filter((finding) => {
    if (!LOCATION_CODES.has(finding.code)) return true;
    const thing = finding.path.join();
    if (misplaced.has(thing)) return false;
    if (isError(finding)) misplaced.add(thing);
    return true;
  });
}

/** Where things are, and the kind's own checks. Nothing is said of a stand-in, or of a cell that could not be read. */
function contentFindings(level: Level, kind: LevelKind, catalogue: Catalogue, unread: JsonPath[]): Finding[] {
  const findings = [
    ...standingFindings(level, catalogue, 'the player', level.player, ['player']),
    ...objectFindings(level, catalogue),
    ...kind.check(level, catalogue, isReadIn(unread)),
  ];
  return withoutEchoes(findings).filter(({ path }) => !unread.some((outer) => isWithin(path, outer)));
}

/** What the schema made of a value. Every level of a campaign keeps this until its findings are asked for, so it is small. */
interface SchemaReading {
  written: unknown;
  kind: LevelKind;
  catalogue: Catalogue;
  /** With stand-ins at the `unread` paths. `read` is the same without counts that do not fit. */
  value: JsonObject;
  read: Level;
  played: Level;
  unread: JsonPath[];
  errors: Finding[];
  sizes: Finding[];
  isWhole: boolean;
}

/** `contentFindings` of a level that breaks the format, as far as its map can be made out. */
function partialFindings(reading: SchemaReading): Finding[] {
  const { written, value, played, kind, catalogue, unread, sizes } = reading;
  const rows = rowsOf(written, value);
  const whole = withWholeMap(played, rows, kind);
  if (whole.width * whole.height === 0) return [];
  const isOnReadCell = ({ code, cell }: Finding): boolean =>
    code !== 'bad-cell' || !cell || cellFrom(rows[cell.y]?.[cell.x]) !== undefined;
  return contentFindings(whole, kind, catalogue, sizes.length > 0 ? [...unread, ['map']] : unread).filter(
    isOnReadCell,
  );
}

function allFindings(reading: SchemaReading): Finding[] {
  const { written, kind, catalogue, value, read, played, errors, sizes, isWhole } = reading;
  const name = levelNamer(written, catalogue);
  const located = (finding: Finding): Finding => withCell(written, finding, kind);
  return [
    ...errors,
    ...sizes,
    ...repeatedIdFindings(written),
    ...(isWhole ? contentFindings(played, kind, catalogue, []) : partialFindings(reading)),
    ...(sizes.length === 0 ? ownFieldFindings(read, written, catalogue, name).map(located) : []),
    ...backdropPathFindings(written),
    ...(sizes.length === 0 ? noteFindings(written, read) : []),
    ...nearMissFindings(SchemaNode.of(levelSchema(kind, catalogue)), value, name).map(located),
  ];
}

/** A wrong count is only stale, since Save will correct it. */
function isCount({ path }: Finding): boolean {
  return COUNT_KEYS.some((count) => count === path[0]);
}

function validatedOf(reading: SchemaReading): Validated {
  const { isWhole, read, played } = reading;
  return {
    level: isWhole ? read : undefined,
    played: isWhole ? played : undefined,
    findings: () => allFindings(reading),
  };
}

/** Holds a parsed value to its schema. The other checks wait until `findings` is called. */
export function validateLevel(written: unknown, catalogue: Catalogue): Validated {
  const refused = refusal(written);
  if (refused) return { findings: () => [refused] };
  const { kind, fault } = intendedKind(written);
  const errors = fault ? [fault] : [];
  if (!kind) return { findings: () => errors };
  const name = levelNamer(written, catalogue);
  const typed = fault ? withValue(written, ['kind'], kind.name) : written;
  const schema = levelSchema(kind, catalogue);
  const { value, unread, findings } = readAgainst(schema, levelValidator(kind, catalogue), typed, name);
  for (const each of findings)
    errors.push(
      isCount(each)
        ? { ...each, code: 'stale-count' }
        : withCell(written, asUnknownType(each, written, catalogue, name), kind),
    );
  if (!value) return { findings: () => errors };

  const read = (errors.length > 0 ? without(value, COUNT_KEYS) : value) as unknown as Level;
  const sizes = unread.some((path) => path.join() === 'map')
    ? []
    : sizeFindings(rowsOf(written, value), read);
  const isWhole = sizes.length === 0 && errors.every(isCount);
  const played = asPlayed(read, catalogue);
  return validatedOf({ written, kind, catalogue, value, read, played, unread, errors, sizes, isWhole });
}
