// The values of a project's own fields. The page may not compile a schema, so these small ones are interpreted.
import type { ErrorObject } from 'ajv';
import { isList, isObject, type JsonPath, valueAt } from '../json/value';
import { LIMITS } from '../limits';
import type { Field, Schema } from './fields';

const IS_OF_TYPE: Readonly<Record<string, (value: unknown) => boolean>> = {
  integer: Number.isInteger,
  number: Number.isFinite,
  string: (value) => typeof value === 'string',
  boolean: (value) => typeof value === 'boolean',
  array: isList,
  object: isObject,
};

export function fitsSchema(schema: Schema, value: unknown): boolean {
  const errors: ErrorObject[] = [];
  addValueErrors(errors, schema, value, []);
  return errors.length === 0;
}

/** Adds to `errors` those that Ajv would give, so that they get the same words and fixes as a built-in field's. */
export function addValueErrors(errors: ErrorObject[], schema: Schema, data: unknown, path: JsonPath): void {
  if (errors.length > LIMITS.problems) return;
  const choices: readonly unknown[] | undefined = schema.enum ?? schema['x-choices'];
  const fail = (keyword: keyof Schema, params: object = { limit: schema[keyword] }): void => {
    const instancePath = path
      .map((key) => `/${`${key}`.replaceAll('~', '~0').replaceAll('/', '~1')}`)
      .join('');
    errors.push({
      keyword,
      params,
      data,
      instancePath,
      schemaPath: '',
      schema: keyword === 'enum' ? choices : schema[keyword],
      parentSchema: schema,
    });
  };
  const { type, minimum = -Infinity, maximum = Infinity, maxLength = Infinity, maxItems = Infinity } = schema;
  if (choices && !choices.includes(data)) fail('enum');
  else if (type && !IS_OF_TYPE[type]?.(data)) fail('type', { type });
  else if (typeof data === 'number') {
    if (data < minimum) fail('minimum');
    if (data > maximum) fail('maximum');
  } else if (typeof data === 'string') {
    if (Array.from(data).length > maxLength) fail('maxLength');
    if (schema.pattern && !new RegExp(schema.pattern).test(data)) fail('pattern');
  } else if (isList(data)) {
    if (data.length > maxItems) fail('maxItems');
    data.forEach((item, index) => addValueErrors(errors, schema.items ?? {}, item, [...path, index]));
  } else
    for (const [key, part] of Object.entries(schema.properties ?? {})) {
      if (valueAt(data, [key]) === undefined) fail('required', { missingProperty: key });
      else addValueErrors(errors, part, valueAt(data, [key]), [...path, key]);
    }
}

/** The own fields that hold a cell or a reference, or a list of them. */
export function fieldsOfFormat(fields: readonly Field[] | undefined, format: Schema['format']): Field[] {
  return fields?.filter(({ schema }) => (schema.items ?? schema).format === format) ?? [];
}

/** The value at `key` or, where that is a list, each of its entries. The paths start at `holder`. */
export function entriesAt(holder: unknown, key: string): { value: unknown; path: JsonPath }[] {
  const value = valueAt(holder, [key]);
  if (isList(value)) return value.map((entry, index) => ({ value: entry, path: [key, index] }));
  return value === undefined ? [] : [{ value, path: [key] }];
}
