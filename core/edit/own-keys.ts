// The keys of the user's own: those that neither the format nor the project defines. Parlour keeps them, and never reads them.
import { parseJson } from '../json/parse';
import { isObject, type JsonPath, valueAt } from '../json/value';
import { type Field, isOwnInAnyVersion, sinceOf } from '../level/fields';

/**
 * The paths of the own keys of the object at `at`, and of its sections such as `rules`. `fields` are the ones defined for
 * it. A key that came with a later version than `version` is the user's own too.
 */
export function ownKeysAt(
  level: unknown,
  at: JsonPath,
  fields: readonly Field[],
  version: number,
): JsonPath[] {
  const holder = valueAt(level, at);
  return Object.keys(isObject(holder) ? holder : {}).flatMap((key) => {
    const field = fields.find((each) => each.key === key && sinceOf(each.schema) <= version);
    if (!field || isOwnInAnyVersion(field.schema, valueAt(holder, [key]))) return [[...at, key]];
    return field.fields.length > 0 ? ownKeysAt(level, [...at, key], field.fields, version) : [];
  });
}

/** Why a key of the user's own cannot stand at `path`. `fields` are those of the object at `at`, which holds it. */
export function ownKeyFault(
  level: unknown,
  at: JsonPath,
  fields: readonly Field[],
  path: JsonPath,
): string | undefined {
  const siblings = path
    .slice(at.length, -1)
    .reduce((outer, key) => outer.find((field) => field.key === key)?.fields ?? [], fields);
  const key = String(path.at(-1));
  if (key.trim() === '') return 'A key needs a name.';
  if (siblings.some((field) => field.key === key)) return 'A field has this name.';
  return valueAt(level, path) === undefined ? undefined : 'Another key has this name.';
}

export type TypedValue = { json: string; note?: string; fault?: undefined } | { fault: string };

const STARTS_AS_JSON = /^\s*["[{]/;

function kindOfValue(value: unknown): string {
  if (value === null) return 'null';
  if (typeof value === 'object') return isObject(value) ? 'an object' : 'a list';
  return typeof value === 'string' ? 'text' : typeof value === 'number' ? 'a number' : 'true or false';
}

/** What is typed for a value: JSON is stored as it is typed, and anything else as text. `old` is the value until now. */
export function readOwnValue(typed: string, old: unknown): TypedValue {
  const { value = typed, fault } = parseJson(typed);
  if (fault && STARTS_AS_JSON.test(typed)) return { fault: `This is not valid JSON: ${fault.message}.` };
  if (fault && typeof old === 'number')
    return { fault: 'This must be a number, such as 2.5. To store a text, put it in double quotes.' };
  const kind = kindOfValue(value);
  const note = kind === kindOfValue(old) ? undefined : `Stored as ${kind}.`;
  return { json: fault ? JSON.stringify(typed) : typed.trim(), note };
}

/** The reverse of `readOwnValue`: a text is shown without its quotes, unless it would then be read as something else. */
export function shownOwnValue(value: unknown, written: string): string {
  const isPlain =
    typeof value === 'string' &&
    !STARTS_AS_JSON.test(value) &&
    !/\p{Cc}/u.test(value) &&
    parseJson(value).fault;
  return isPlain ? value : written;
}
