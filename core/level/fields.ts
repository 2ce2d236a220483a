// The schemas as forms: what the inspector, the tuner and the field reference need to know of each key.
import common from '../../schemas/common.schema.json';
import objects from '../../schemas/objects.schema.json';
import puzzle from '../../schemas/puzzle.schema.json';
import shift from '../../schemas/shift.schema.json';
import { type JsonPath, valueAt } from '../json/value';
import { capitalised } from '../wording';
import type { Kind } from './level';
import type { ObjectTypeName } from './object-types';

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
  pattern?: string;
  patternErrorMessage?: string;
  'x-unit'?: string;
  items?: Schema;
  required?: readonly string[];
  properties?: Readonly<Record<string, Schema>>;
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

export const LEVEL_SCHEMAS = [common, objects, puzzle, shift];

type SchemaFile = { $id: string };

function follow(
  schema: Schema,
  file: string,
  files: readonly SchemaFile[],
): { schema: Schema; file: string } {
  if (!schema.$ref) return { schema, file };
  const [target, pointer = ''] = schema.$ref.split('#');
  const root = files.find(({ $id }) => $id === (target || file));
  return follow(valueAt(root, pointer.split('/').slice(1)) as Schema, target || file, files);
}

/** `timeLimitSeconds` is "Time limit": its unit is shown beside the value. */
function labelOf(key: string, schema: Schema): string {
  const bare = schema['x-unit'] ? key.replace(/(?<=.)(Seconds|Percent|Cells|Coins|Degrees)$/, '') : key;
  const words = bare
    .replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll(/\b(vip|dj)\b/g, (word) => word.toUpperCase());
  return capitalised(words);
}

/** The fields of an object's schema that stands in `parentFile`. References may lead to the level schemas, or to `others`. */
export function fieldsAt(
  parent: object,
  parentFile: string,
  others: readonly SchemaFile[] = [],
  at: JsonPath = [],
): Field[] {
  const { properties = {}, required = [] }: Schema = parent;
  const files = [...LEVEL_SCHEMAS, ...others];
  return Object.entries(properties).map(([key, declared]) => {
    const { schema, file } = follow(declared, parentFile, files);
    const path = [...at, key];
    return {
      key,
      path,
      label: labelOf(key, schema),
      required: required.includes(key),
      schema: schema.items ? { ...schema, items: follow(schema.items, file, files).schema } : schema,
      fields: fieldsAt(schema, file, others, path),
    };
  });
}

export const LEVEL_FIELDS: Readonly<Record<Kind, readonly Field[]>> = {
  puzzle: fieldsAt(puzzle, puzzle.$id),
  shift: fieldsAt(shift, shift.$id),
};

export function objectFields(type: ObjectTypeName): Field[] {
  return fieldsAt(objects.definitions[type], objects.$id);
}

/** Such as "1 to 1800 seconds"; empty for a field that is no number. */
export function rangeText({ minimum, maximum, 'x-unit': unit = '' }: Schema): string {
  if (minimum === undefined) return '';
  if (minimum === maximum) return `only ${minimum}`;
  return `${maximum === undefined ? `at least ${minimum}` : `${minimum} to ${maximum}`} ${unit}`.trim();
}
