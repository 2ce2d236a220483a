import { isList, isObject, type JsonPath, valueAt, without } from '../json/value';
import { KINDS } from '../kinds';
import { DEFAULT_KIND, kindOf, OTHER_KIND_NAMES } from '../kinds/kind-of';
import type { Catalogue } from '../level/catalogue';
import { cellFrom } from '../level/cell-kinds';
import { LIMITS } from '../limits';
import { COUNT_KEYS, type Level } from '../level/level';
import { objectFindings, sizeFindings, standingFindings } from '../level/map-checks';
import { error, type Finding } from '../level/problem';
import { schemaFindings, versionFinding } from '../level/schema-findings';

export interface Validated {
  /** Present when the value fits the schema and its sizes agree. Counts that do not fit are left out of it. */
  level?: Level;
  findings: Finding[];
}

/** An error that would make the other checks pointless or slow: a newer format, an unknown kind, a size past the limits. */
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
  const kind = valueAt(value, ['kind']);
  if (kind !== undefined && kind !== kindOf(value).name) {
    const message = `kind is ${JSON.stringify(kind).slice(0, 40)}, but must be ${OTHER_KIND_NAMES}, or absent for a ${DEFAULT_KIND.name}`;
    const meant = KINDS.find(({ name }) => typeof kind === 'string' && kind.trim().toLowerCase() === name);
    return { ...error('schema', message, ['kind']), ...(meant && { meant: meant.name }) };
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

/** Adds the cell to a schema finding in the map. A finding about a count becomes `stale-count`, since Save will correct it. */
function refined(value: unknown, finding: Finding): Finding {
  const [key, y, x] = finding.path;
  if (COUNT_KEYS.some((count) => count === key)) return { ...finding, code: 'stale-count' };
  if (key !== 'map' || typeof y !== 'number') return finding;
  if (typeof x === 'number') return { ...finding, cell: { x, y } };
  const row = valueAt(value, finding.path);
  const odd =
    kindOf(value).map.coding === 'symbols' && typeof row === 'string'
      ? row.split('').findIndex((symbol) => !cellFrom(symbol))
      : -1;
  return odd < 0
    ? { ...finding, cell: { x: 0, y } }
    : { ...finding, path: ['map', y, odd], cell: { x: odd, y } };
}

/** Holds a parsed value to its schema and to the checks that all kinds share. */
export function validateLevel(value: unknown, catalogue: Catalogue): Validated {
  const refused = refusal(value);
  if (refused) return { findings: [refused] };
  const schemaErrors = schemaFindings(kindOf(value).validate, value).map((finding) =>
    refined(value, finding),
  );
  if (!isObject(value) || schemaErrors.some(({ code }) => code !== 'stale-count'))
    return { findings: schemaErrors };
  const level = (schemaErrors.length > 0 ? without(value, COUNT_KEYS) : value) as unknown as Level;
  const sizes = sizeFindings(level);
  if (sizes.length > 0) return { findings: [...sizes, ...schemaErrors] };
  return {
    level,
    findings: [
      ...standingFindings(level, catalogue, 'the player', level.player, ['player']),
      ...objectFindings(level, catalogue),
      ...schemaErrors,
    ],
  };
}
