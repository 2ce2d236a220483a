// The schemas as forms: what the inspector, the tuner and the field reference need to know of each key.
import common from '../../schemas/common.schema.json';
import objects from '../../schemas/objects.schema.json';
import { isList, isObject, type JsonPath, valueAt } from '../json/value';
import { capitalised, uncapitalised } from '../wording';

/** The part of JSON Schema that Parlour's schemas use. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string;
  const?: unknown;
  enum?: readonly string[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  pattern?: string;
  patternErrorMessage?: string;
  /** What a project's own field holds, where its `type` does not say. */
  format?: 'color' | 'cell' | 'reference';
  /** The only type of object that a reference may name. */
  'x-to'?: string;
  /** The only numbers that a project's own field may hold. `enum` is kept for words, which forms show as a list. */
  'x-choices'?: readonly number[];
  'x-unit'?: string;
  /** The field's label, where its key does not make a good one. */
  'x-label'?: string;
  /** In a shift, the only service that uses the key. */
  'x-service'?: string;
  /** The version of the format that the key came with. In an older file, a key of its name is the user's own. */
  'x-since'?: number;
  /** Marks a list of objects whose key many users have taken for something else. See `isOwnInAnyVersion`. */
  'x-common-name'?: boolean;
  items?: Schema;
  required?: readonly string[];
  properties?: Readonly<Record<string, Schema>>;
  additionalProperties?: Schema;
  oneOf?: readonly Schema[];
  discriminator?: { propertyName: string };
}

export interface Field {
  key: string;
  /** From the level, or the object, that the field belongs to. */
  path: JsonPath;
  label: string;
  required: boolean;
  /** With references followed, its own and its items'. */
  schema: Schema;
  /** Its parts, where it is an object. */
  fields: Field[];
}

/** A field that holds one value, named as campaign.json and the command line name it. */
export interface NamedField extends Pick<Field, 'label' | 'path' | 'schema'> {
  /** Its path below `rules`, such as `boss.speed`; for an object's field, the object's id and the key. */
  name: string;
}

export interface SchemaFile {
  $id: string;
}

/** The schemas that any kind's own may refer to. */
export const SHARED_SCHEMAS: readonly SchemaFile[] = [common, objects];

/** Follows `$ref`s from a schema that stands in `file`. */
export function follow(
  schema: Schema,
  file: SchemaFile,
  others: readonly SchemaFile[] = [],
): [Schema, SchemaFile] {
  if (!schema.$ref) return [schema, file];
  const [id, pointer = ''] = schema.$ref.split('#');
  const target = [...SHARED_SCHEMAS, ...others].find(({ $id }) => $id === id) ?? file;
  const referred = valueAt(target, pointer.split('/').slice(1)) as Schema;
  const since = schema['x-since'];
  const [followed, home] = follow(referred, target, others);
  return [since ? { ...followed, 'x-since': since } : followed, home];
}

/** The version of the format that a key came with. */
export function sinceOf(schema: Schema): number {
  return schema['x-since'] ?? 1;
}

/** Whether the value of a key with a common name is plainly not Parlour's, as a text under `notes` is. */
export function isOwnInAnyVersion(schema: Schema, value: unknown): boolean {
  if (!schema['x-common-name'] || value === undefined) return false;
  return !isList(value) || (value.length > 0 && !value.some(isObject));
}

/** The fields, and their parts, that a file of this version has. */
export function fieldsIn(version: number, fields: readonly Field[]): Field[] {
  return fields
    .filter(({ schema }) => sinceOf(schema) <= version)
    .map((field) => ({ ...field, fields: fieldsIn(version, field.fields) }));
}

export function withoutUnit(key: string): string {
  return key.replace(/(?<=.)(Seconds|Percent|Cells|Coins|Degrees)$/, '');
}

/** A key or a choice as words, such as "DJ sound" or "ice cream". */
export function wordsOf(name: string): string {
  return name
    .replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll('-', ' ')
    .replaceAll(/\b(vip|dj)\b/g, (word) => word.toUpperCase());
}

/** `timeLimitSeconds` is "Time limit": its unit is shown beside the value. */
export function labelOf(key: string, schema: Schema): string {
  return schema['x-label'] ?? capitalised(wordsOf(schema['x-unit'] ? withoutUnit(key) : key));
}

/** The fields of an object's schema that stands in `parentFile`. References may lead to the shared schemas, or to `others`. */
export function fieldsAt(
  parent: object,
  parentFile: SchemaFile,
  others: readonly SchemaFile[] = [],
  at: JsonPath = [],
): Field[] {
  const { properties = {}, required = [] }: Schema = parent;
  return Object.entries(properties).map(([key, declared]) => {
    const [schema, file] = follow(declared, parentFile, others);
    const path = [...at, key];
    return {
      key,
      path,
      label: labelOf(key, schema),
      required: required.includes(key),
      schema: schema.items ? { ...schema, items: follow(schema.items, file, others)[0] } : schema,
      fields: fieldsAt(schema, file, others, path),
    };
  });
}

/** The single values at or below a field. Each label starts with its section's, as in "Boss: speed". */
export function leavesOf({ path, label, schema, fields }: Field, section?: string): NamedField[] {
  const full = section ? `${section}: ${uncapitalised(label)}` : label;
  if (fields.length > 0)
    return fields.flatMap((field) => leavesOf(field, path.length > 1 ? full : undefined));
  return [{ name: path.slice(1).join('.'), label: full, path, schema }];
}

export function isNumberField({ schema }: Pick<Field, 'schema'>): boolean {
  return schema.type === 'integer' || schema.type === 'number';
}

/** The keys that say which object it is and which cells it covers. The others are its type's own. */
export const COMMON_OBJECT_KEYS: readonly string[] = ['id', 'type', 'x', 'y', 'width', 'height'];

/** The object types that a level's schema allows. Each is a reference that ends in the type's name. */
export function objectTypeNames(union: readonly { $ref: string }[]): string[] {
  return union.map(({ $ref }) => $ref.slice($ref.lastIndexOf('/') + 1));
}

/** Such as "1 to 1800 seconds"; empty for a field that is no number. */
export function rangeText({ minimum, maximum, 'x-unit': unit = '' }: Schema): string {
  if (minimum === undefined) return maximum === undefined ? '' : `at most ${maximum} ${unit}`.trim();
  if (minimum === maximum) return `only ${minimum}`;
  return `${maximum === undefined ? `at least ${minimum}` : `${minimum} to ${maximum}`} ${unit}`.trim();
}
