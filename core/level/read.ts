import { isPuzzle, isShift } from '../../schemas/generated/validators';
import { parseJson } from '../json/parse';
import { isList, isObject, valueAt, without } from '../json/value';
import { largerThan, LIMITS } from '../limits';
import { cellFrom } from './grid';
import { COUNT_KEYS, type Kind, type Level } from './level';
import { objectFindings, sizeFindings, standingFindings } from './map-checks';
import { error, type Finding, fileProblem, type Problem, syntaxProblem } from './problem';
import { schemaFindings, versionFinding } from './schema-findings';

export interface Validated {
  /** Present when the value fits the schema and its sizes agree. Counts that do not fit are left out of it. */
  level?: Level;
  findings: Finding[];
}

export function kindOf(value: unknown): Kind {
  return valueAt(value, ['kind']) === 'shift' ? 'shift' : 'puzzle';
}

/** Parses a level's text: its value, or else the one problem that keeps it from having one. */
export function parseLevel(
  text: string,
): { value: unknown; problem?: undefined } | { value?: undefined; problem: Problem } {
  if (text.length > LIMITS.levelBytes)
    return { problem: fileProblem('limit', `the file is ${largerThan('levelBytes')}`) };
  const { value, fault } = parseJson(text);
  return fault ? { problem: syntaxProblem(text, fault) } : { value };
}

/** What makes the other checks pointless or slow. */
function refusal(value: unknown): Finding | undefined {
  const lengthAt = (...path: (string | number)[]): number => {
    const list = valueAt(value, path);
    return isList(list) || (path.length > 1 && typeof list === 'string') ? list.length : 0;
  };
  const tooNew = versionFinding(value);
  if (tooNew) return tooNew;
  if (isList(valueAt(value, ['levels'])) && valueAt(value, ['map']) === undefined) {
    return error(
      'not-a-level',
      'this is a bundle, not a level; open it with File > Import, or with parlour import',
      [],
    );
  }
  const kind = valueAt(value, ['kind']);
  if (kind !== undefined && kind !== 'shift' && kind !== 'puzzle') {
    const finding = error(
      'schema',
      `kind is ${JSON.stringify(kind).slice(0, 40)}, but must be "shift", or absent for a puzzle`,
      ['kind'],
    );
    const meant =
      typeof kind === 'string' ? /^\s*(shift|puzzle)\s*$/i.exec(kind)?.[1]?.toLowerCase() : undefined;
    return meant ? { ...finding, meant } : finding;
  }
  const [rows, objects] = [lengthAt('map'), lengthAt('objects')];
  if (rows > LIMITS.mapSide)
    return error('limit', `the map has ${rows} rows, but the limit is ${LIMITS.mapSide}`, ['map']);
  if (objects > LIMITS.objects)
    return error('limit', `there are ${objects} objects, but the limit is ${LIMITS.objects}`, ['objects']);
  for (let y = 0; y < rows; y++) {
    const cells = lengthAt('map', y);
    if (cells > LIMITS.mapSide)
      return error('limit', `row ${y + 1} has ${cells} cells, but the limit is ${LIMITS.mapSide}`, [
        'map',
        y,
      ]);
  }
  return undefined;
}

/** Gives a schema finding in the map its cell, and one about a count the code of a count that Save will correct. */
function placed(value: unknown, finding: Finding): Finding {
  const [key, y, x] = finding.path;
  if (COUNT_KEYS.some((count) => count === key)) return { ...finding, code: 'stale-count' };
  if (key !== 'map' || typeof y !== 'number') return finding;
  if (typeof x === 'number') return { ...finding, cell: { x, y } };
  const row = valueAt(value, finding.path);
  const odd =
    kindOf(value) === 'shift' && typeof row === 'string'
      ? row.split('').findIndex((symbol) => !cellFrom(symbol))
      : -1;
  return odd < 0
    ? { ...finding, cell: { x: 0, y } }
    : { ...finding, path: ['map', y, odd], cell: { x: odd, y } };
}

/** Holds a parsed value to its schema and to the checks that both kinds share. */
export function validateLevel(value: unknown): Validated {
  const refused = refusal(value);
  if (refused) return { findings: [refused] };
  const validator = kindOf(value) === 'shift' ? isShift : isPuzzle;
  const faults = schemaFindings(validator, value).map((finding) => placed(value, finding));
  if (!isObject(value) || faults.some(({ code }) => code !== 'stale-count')) return { findings: faults };
  const level = (faults.length > 0 ? without(value, COUNT_KEYS) : value) as unknown as Level;
  const sizes = sizeFindings(level);
  if (sizes.length > 0) return { findings: [...sizes, ...faults] };
  return {
    level,
    findings: [
      ...standingFindings(level, 'the player', level.player, ['player']),
      ...objectFindings(level),
      ...faults,
    ],
  };
}
