// Ajv's errors, in a designer's words.
import type { ErrorObject, ValidateFunction } from 'ajv';
import { isList, isObject, type JsonPath, valueAt } from '../json/value';
import { FORMAT_VERSION, LIMITS } from '../limits';
import { clipped } from '../wording';
import { bare, nameByPath, type Namer, nearest, nearMiss } from './near-miss';
import { error, type Finding } from './problem';
import type { SchemaNode } from './schema-node';

/** As Ajv makes them: after a call that gives false, `errors` says why. */
export type Validator = ((value: unknown) => boolean) & Pick<ValidateFunction, 'errors'>;

/** A project may have 500 types. */
const CHOICES_LISTED = 30;

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'a text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
  null: 'null',
};

function pathOf(root: unknown, pointer: string): JsonPath {
  const path: (string | number)[] = [];
  for (const part of pointer.split('/').slice(1)) {
    const key = part.replaceAll('~1', '/').replaceAll('~0', '~');
    path.push(isList(valueAt(root, path)) ? Number(key) : key);
  }
  return path;
}

function shown(value: unknown): string {
  if (isList(value)) return 'a list';
  if (isObject(value)) return 'an object';
  return clipped(typeof value === 'number' ? String(value) : JSON.stringify(value), 40);
}

function choiceFinding(name: string, path: JsonPath, value: unknown, choices: readonly unknown[]): Finding {
  const words = choices.filter((choice) => typeof choice === 'string');
  const meant = typeof value === 'string' ? nearest(value, words) : undefined;
  const listed = `but must be ${choices.length > 1 ? 'one of ' : ''}${choices.slice(0, CHOICES_LISTED).map(shown).join(', ')}${choices.length > CHOICES_LISTED ? ', …' : ''}`;
  const said = `${name} is ${shown(value)}`;
  if (meant === undefined) return error('schema', `${said}, ${listed}`, path);
  const hint = bare(meant) === bare(String(value)) ? `it is spelt "${meant}"` : `did you mean "${meant}"?`;
  return { ...error('schema', `${said}; ${hint}`, path), meant };
}

/** A number or a truth value in quotes, or a number where its digits are wanted as text. */
function retyped(value: unknown, type: string): Finding['meant'] {
  if (type === 'string') return Number.isSafeInteger(value) ? String(value) : undefined;
  if (typeof value !== 'string') return undefined;
  if (type === 'boolean') return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
  // A comma is a decimal one, unless it could be the comma of 1,000.
  const digits = value.trim().replace(/,(?!\d{3}$)/, '.');
  const number = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(digits) ? Number(digits) : Number.NaN;
  const fits = type === 'integer' ? Number.isInteger(number) : type === 'number';
  return fits && Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

function complaint({ keyword, params, data, parentSchema, message }: ErrorObject): string {
  const limit = String(params.limit);
  const unit = valueAt(parentSchema, ['x-unit']);
  const bound = typeof unit === 'string' ? `${limit} ${unit}` : limit;
  switch (keyword) {
    case 'minimum':
      return `is ${shown(data)}, but must be at least ${bound}`;
    case 'maximum':
      return `is ${shown(data)}, but must be at most ${bound}`;
    case 'minItems':
    case 'minProperties':
    case 'minLength':
      return limit === '1' ? 'must not be empty' : `needs at least ${limit} entries`;
    case 'maxItems':
      return `has ${isList(data) ? data.length : 'too many'} entries, but the limit is ${limit}`;
    case 'maxLength':
      return `is longer than ${limit} characters`;
    case 'uniqueItems':
      return `lists ${shown(valueAt(data, [Number(params.i)]))} twice`;
    case 'pattern':
      return `is ${shown(data)}, but ${String(valueAt(parentSchema, ['patternErrorMessage']))}`;
    default:
      return message ?? 'is not valid';
  }
}

export interface SchemaFault {
  finding: Finding;
  /** The value that is wrong or missing. Where an object's tag is, that is the whole object. */
  at: JsonPath;
}

function missingKey(path: JsonPath, key: string, { data, parentSchema }: ErrorObject, name: Namer): Finding {
  const isUnknown = (other: string): boolean => !valueAt(parentSchema, ['properties', other]);
  const near = Object.keys(isObject(data) ? data : {}).find(
    (other) => isUnknown(other) && nearest(other, [key]),
  );
  if (near === undefined) return error('schema', `${name(path)} has no "${key}"`, path);
  return { ...nearMiss(path, near, key, name), severity: 'error', code: 'schema' };
}

function wrongValue(path: JsonPath, fault: ErrorObject, name: string): Finding {
  const { keyword, params, data } = fault;
  if (keyword === 'enum' || keyword === 'const')
    return choiceFinding(name, path, data, [fault.schema].flat());
  if (keyword !== 'type') return error('schema', `${name} ${complaint(fault)}`, path);
  const types = String(params.type).split(',');
  const meant = types.map((type) => retyped(data, type)).find((each) => each !== undefined);
  const message = `${name} is ${shown(data)}, but must be ${types.map((type) => TYPE_NAMES[type]).join(' or ')}`;
  return { ...error('schema', message, path), ...(meant !== undefined && { meant }) };
}

function describe(root: unknown, fault: ErrorObject, name: Namer, schema?: SchemaNode): SchemaFault | [] {
  const { keyword, params, parentSchema } = fault;
  const path = pathOf(root, fault.instancePath);
  if (keyword === 'required') {
    const key = String(params.missingProperty);
    const isTag = key === valueAt(parentSchema, ['discriminator', 'propertyName']);
    return { finding: missingKey(path, key, fault, name), at: isTag ? path : [...path, key] };
  }
  if (keyword !== 'discriminator') return { finding: wrongValue(path, fault, name(path)), at: path };
  // A missing tag is reported as required.
  if (params.tagValue === undefined) return [];
  const tag = String(params.tag);
  const finding = choiceFinding(
    name([...path, tag]),
    [...path, tag],
    params.tagValue,
    schema?.at(root, path)?.tags ?? [],
  );
  return { finding, at: path };
}

/** A newer format is refused by name, since its other differences are not mistakes. */
export function versionFinding(value: unknown): Finding | undefined {
  const version = valueAt(value, ['formatVersion']);
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return undefined;
  const message = `formatVersion is ${version}, but this Parlour reads only up to ${FORMAT_VERSION}; a newer Parlour is needed`;
  return error('format-version', message, ['formatVersion']);
}

/**
 * Why `value` fails a generated validator, once for each wrong value, and as far as one file's problems are listed.
 * A format that has unions needs its `schema`, to list their tags.
 */
export function schemaFaults(
  validate: Validator,
  value: unknown,
  name = nameByPath,
  schema?: SchemaNode,
): SchemaFault[] {
  if (validate(value)) return [];
  const faults = new Map<string, SchemaFault>();
  for (const each of validate.errors ?? []) {
    for (const fault of [describe(value, each, name, schema)].flat())
      if (!faults.has(JSON.stringify(fault.at))) faults.set(JSON.stringify(fault.at), fault);
    if (faults.size === LIMITS.problems) break;
  }
  return [...faults.values()];
}

/** Why `value` is not of this format; nothing if it is. */
export function schemaFindings(validate: Validator, value: unknown): Finding[] {
  const tooNew = versionFinding(value);
  return tooNew ? [tooNew] : schemaFaults(validate, value).map(({ finding }) => finding);
}
