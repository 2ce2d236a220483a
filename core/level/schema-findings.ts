// Ajv's errors, in a designer's words.
import type { ErrorObject, ValidateFunction } from 'ajv';
import { isList, isObject, type JsonPath, pathName, valueAt } from '../json/value';
import { FORMAT_VERSION, LIMITS } from '../limits';
import { error, type Finding } from './problem';

const TYPE_NAMES: Record<string, string> = {
  integer: 'a whole number',
  number: 'a number',
  string: 'a text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'an object in { }',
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
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

/** Spelling without case, spaces, hyphens and underscores. */
function bare(word: unknown): unknown {
  return typeof word === 'string' ? word.toLowerCase().replaceAll(/[\s_-]/g, '') : word;
}

function choiceFinding(path: JsonPath, value: unknown, choices: readonly unknown[]): Finding {
  const meant = choices.find((choice) => bare(choice) === bare(value));
  const said = `${pathName(path)} is ${shown(value)}`;
  if (typeof meant === 'string')
    return { ...error('schema', `${said}; it is spelt "${meant}"`, path), meant };
  const listed = choices.map(shown).join(', ');
  return error('schema', `${said}, but must be ${choices.length > 1 ? 'one of ' : ''}${listed}`, path);
}

/** The values of a union's tag. A member that is a reference is named after its tag. */
function tagValues(union: unknown, tag: string): unknown[] {
  const members = valueAt(union, ['oneOf']);
  return (isList(members) ? members : []).flatMap((member) => {
    const reference = valueAt(member, ['$ref']);
    if (typeof reference === 'string') return reference.split('/').at(-1);
    return valueAt(member, ['properties', tag, 'enum']) ?? valueAt(member, ['properties', tag, 'const']);
  });
}

/** A number or a truth value in quotes, or a number where its digits are wanted as text. */
function retyped(value: unknown, type: string): Finding['meant'] {
  if (type === 'string') return Number.isSafeInteger(value) ? String(value) : undefined;
  if (typeof value !== 'string') return undefined;
  if (type === 'boolean') return /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : undefined;
  return /^(integer|number)$/.test(type) && /^\s*-?\d+\s*$/.test(value) ? Number(value) : undefined;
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

function describe(root: unknown, fault: ErrorObject): Finding[] {
  const { keyword, params, data } = fault;
  const path = pathOf(root, fault.instancePath);
  const name = pathName(path) || 'the file';
  switch (keyword) {
    case 'required': {
      const key = String(params.missingProperty);
      const near = Object.keys(isObject(data) ? data : {}).find((other) => bare(other) === bare(key));
      if (near) return [error('schema', `the key "${near}" is spelt "${key}"`, [...path, near])];
      return [error('schema', `${name} has no "${key}"`, path)];
    }
    case 'discriminator': {
      const tag = String(params.tag);
      // A missing tag is reported as required.
      return params.tagValue === undefined
        ? []
        : [choiceFinding([...path, tag], params.tagValue, tagValues(fault.parentSchema, tag))];
    }
    case 'enum':
    case 'const':
      return [choiceFinding(path, data, [fault.schema].flat())];
    case 'type': {
      const type = String(params.type);
      const meant = retyped(data, type);
      const message = `${name} is ${shown(data)}, but must be ${TYPE_NAMES[type] ?? type}`;
      return [{ ...error('schema', message, path), ...(meant !== undefined && { meant }) }];
    }
    default:
      return [error('schema', `${name} ${complaint(fault)}`, path)];
  }
}

/** A newer format is refused by name, since its other differences are not mistakes. */
export function versionFinding(value: unknown): Finding | undefined {
  const version = valueAt(value, ['formatVersion']);
  if (typeof version !== 'number' || version <= FORMAT_VERSION) return undefined;
  const message = `formatVersion is ${version}, but this Parlour reads only up to ${FORMAT_VERSION}; a newer Parlour is needed`;
  return error('format-version', message, ['formatVersion']);
}

/** Why `value` fails a generated validator; nothing if it passes. */
export function schemaFindings(validate: ValidateFunction, value: unknown): Finding[] {
  const tooNew = versionFinding(value);
  if (tooNew) return [tooNew];
  if (validate(value)) return [];
  return (validate.errors ?? []).slice(0, LIMITS.problems).flatMap((fault) => describe(value, fault));
}
