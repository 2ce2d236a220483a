// The schemas as forms: what the inspector, the tuner and the field reference need to know of each key.
import common from '../../schemas/common.schema.json';
import objects from '../../schemas/objects.schema.json';
import puzzle from '../../schemas/puzzle.schema.json';
import shift from '../../schemas/shift.schema.json';
import { type JsonPath, valueAt } from '../json/value';
import type { Kind } from './level';
import type { ObjectTypeName } from './object-types';

/** The part of JSON Schema that Parlour's schemas use. */
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string;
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

function follow(schema: Schema, file: string): { schema: Schema; file: string } {
  if (!schema.$ref) return { schema, file };
  const [target, pointer = ''] = schema.$ref.split('#');
  const root = LEVEL_SCHEMAS.find(({ $id }) => $id === (target || file));
  return follow(valueAt(root, pointer.split('/').slice(1)) as Schema, target || file);
}

/** `timeLimitSeconds` is "Time limit": its unit is shown beside the value. */
function labelOf(key: string, schema: Schema): string {
  const bare = schema['x-unit'] ? key.replace(/(?<=.)(Seconds|Percent|Cells|Coins|Degrees)$/, '') : key;
  const words = bare
    .replaceAll(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replaceAll(/\b(vip|dj)\b/g, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

function fieldsIn(parent: Schema, parentFile: string, at: JsonPath): Field[] {
  return Object.entries(parent.properties ?? {}).map(([key, declared]) => {
    const { schema, file } = follow(declared, parentFile);
    const path = [...at, key];
    return {
      key,
      path,
      label: labelOf(key, schema),
      required: parent.required?.includes(key) ?? false,
      schema: schema.items ? { ...schema, items: follow(schema.items, file).schema } : schema,
      fields: fieldsIn(schema, file, path),
    };
  });
}

export const LEVEL_FIELDS: Readonly<Record<Kind, readonly Field[]>> = {
  puzzle: fieldsIn(puzzle as Schema, puzzle.$id, []),
  shift: fieldsIn(shift as Schema, shift.$id, []),
};

export function objectFields(type: ObjectTypeName): Field[] {
  return fieldsIn(objects.definitions[type] as Schema, objects.$id, []);
}

/** Such as "1 to 1800 seconds"; empty for a field that is no number. */
export function rangeText({ minimum, maximum, 'x-unit': unit = '' }: Schema): string {
  if (minimum === undefined) return '';
  return `${maximum === undefined ? `at least ${minimum}` : `${minimum} to ${maximum}`} ${unit}`.trim();
}
