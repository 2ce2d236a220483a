// A level's or an object's fields as Tiled's custom properties, and back. The schemas decide which there are.
//
// Tiled drops whatever it does not know, so one property, `parlour.rest`, holds the rest as JSON: unknown keys, and a
// null wherever a value went into Tiled's own structure. The nulls keep the order of keys, and tell a default that the
// file spelt out from one that is listed only so that it can be edited. A number such as 1.0 stays in place of its null,
// since Tiled would write it as 1. So does a `formatVersion` above 1, since it says which keys of the rest are the user's own.
import { dequal } from 'dequal';
import { formatMinified } from '../../json/format';
import { numberText } from '../../json/number-texts';
import { parseJson } from '../../json/parse';
import {
  isList,
  isObject,
  type JsonObject,
  type JsonPath,
  valueAt,
  without,
  withValue,
} from '../../json/value';
import { kindOf } from '../../kinds/kind-of';
import { COMMON_OBJECT_KEYS, type Field, fieldsIn, isOwnInAnyVersion, sinceOf } from '../../level/fields';
import { fieldsOfType, type Layout } from '../../level/layout';
import type { Level, TiledProperty } from '../../level/level';
import { levelFieldsOf } from '../../level/level-schema';
import { withoutRatings } from '../../level/play-key';
import { error, type Finding, warning } from '../../level/problem';
import { hashOf } from '../../json/hash';
import type { FlatMap } from './flatten';
import { cssColor } from './tile-facts';

export const REST = 'parlour.rest';
export const PAR_HASH = 'parlour.parHash';
export const CARRIED = 'parlour.project';

export const CELLS_LAYER = 'Cells';

/** The class of a line that is an object's path. */
export const PATH_CLASS = 'route';

/** What says which fields a level and the things in it have. */
export interface Declarations extends Pick<Layout, 'kind' | 'catalogue'> {
  /** The level's version of the format. Its namesakes are no fields, and so stay in `parlour.rest`. */
  version: number;
  /** The version that the map was exported in, where that may have been changed in Tiled. */
  exportedVersion?: number;
}

/** `held` are the keys whose values are in Tiled's own structure, such as an object's cell. */
interface Shape {
  fields: readonly Field[];
  held: readonly string[];
  listsDefaults?: boolean;
  exportedVersion: number;
}

function shapeOf(
  { version, exportedVersion = version }: Declarations,
  declared: readonly Field[],
  structural: readonly string[],
): Shape {
  const fields = fieldsIn(version, declared);
  return {
    exportedVersion,
    fields: fields.filter(({ key }) => !structural.includes(key)),
    held: structural.filter((name) => fields.some(({ key }) => key === name)),
  };
}

export function levelShape(declarations: Declarations): Shape {
  const structural = ['width', 'height', 'map', 'player', 'target', 'objects'];
  const fields = levelFieldsOf(declarations.kind, declarations.catalogue);
  return { ...shapeOf(declarations, fields, structural), listsDefaults: true };
}

/** For a type of object, the player or the target. */
export function thingShape(declarations: Declarations, type: string): Shape {
  const path = declarations.catalogue.get(type)?.path;
  const fields = fieldsOfType(declarations, type);
  return shapeOf(declarations, fields, [...COMMON_OBJECT_KEYS, ...(path ? [path] : [])]);
}

/** A hash of all that a level's par depends on: everything but its names, its looks, its notes and its stars. */
export function parHash(level: Level | JsonObject): string {
  const rules = without(withoutRatings(kindOf(level).schema, level), ['id', 'slug', 'title', 'looks']);
  for (const figure of ['player', 'target'])
    if (isObject(rules[figure])) rules[figure] = without(rules[figure], ['color']);
  return hashOf(rules);
}

/** Tiled's `int` wraps at 32 bits, and it has no lists. */
export function propertyOf(name: string, { schema }: Pick<Field, 'schema'>, value: unknown): TiledProperty {
  if (typeof value === 'string') return { name, type: 'string', value };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  if (typeof value !== 'number') return { name, type: 'string', value: formatMinified(value) };
  const isInt = schema.type === 'integer' && (schema.maximum ?? value) < 2 ** 31;
  return { name, type: isInt ? 'int' : 'float', value };
}

/** The fields inside an object field. One that declares none, such as a title, gets a string field for each of `keys`. */
function partsOf(field: Field, keys: readonly string[]): readonly Field[] {
  if (field.fields.length > 0) return field.fields;
  return keys.map((key) => ({ ...field, key, required: false, schema: { type: 'string' } }));
}

/** The properties, and the part of `value` that is not in them. */
export function splitFields(value: object, shape: Shape): { properties: TiledProperty[]; rest: JsonObject } {
  const { fields, held, listsDefaults } = shape;
  const properties: TiledProperty[] = [];
  const split = (given: JsonObject, parts: readonly Field[], prefix: string): JsonObject => {
    const rest = { ...given };
    for (const field of parts) {
      const own = given[field.key];
      const shown = own ?? (listsDefaults ? field.schema.default : undefined);
      if (shown === undefined || isOwnInAnyVersion(field.schema, own)) continue;
      const name = prefix + field.key;
      const left = isObject(shown) ? split(shown, partsOf(field, Object.keys(shown)), `${name}.`) : null;
      if (!left) properties.push(propertyOf(name, field, shown));
      if (own !== undefined && !numberText(given, field.key)) rest[field.key] = left;
    }
    return rest;
  };
  const rest = split({ ...value }, fields, '');
  for (const key of held) if (key in rest && !numberText(rest, key)) rest[key] = null;
  return { properties, rest };
}

/** A property with a value of one of the types that the export writes. */
export interface PlainProperty extends TiledProperty {
  value: string | number | boolean;
}

/** A property of a class becomes one for each member, a list becomes JSON, and a link to an object becomes its name. */
export function plainProperties(flat: FlatMap, properties: readonly TiledProperty[] = []): PlainProperty[] {
  return properties.flatMap(({ name, type, value }): PlainProperty[] => {
    if (isObject(value))
      return plainProperties(
        flat,
        Object.entries(value).map(([key, member]) => ({ name: `${name}.${key}`, value: member })),
      );
    if (isList(value))
      return [{ name, value: formatMinified(value.map((item) => valueAt(item, ['value']) ?? item)) }];
    if (type !== 'object') return [{ name, type, value: (value ?? '') as PlainProperty['value'] }];
    const linked = flat.layers.flatMap(({ objects }) => objects).find(({ object }) => object.id === value);
    return [{ name, value: linked?.object.name ?? '' }];
  });
}

/** The property's value as its field wants it, whichever type it was given in Tiled. */
function valueOf({ type, value }: PlainProperty, wanted: string | undefined): unknown {
  if (type === 'color') return cssColor(String(value)) ?? String(value);
  if (wanted === 'string') return String(value);
  if (wanted === undefined || typeof value !== 'string') return value;
  return parseJson(value).value ?? value;
}

function restIn(properties: readonly PlainProperty[], at: JsonPath, findings: Finding[]): JsonObject {
  const index = properties.findIndex(({ name }) => name === REST);
  const text = String(properties[index]?.value ?? '{}');
  const { value, fault } = parseJson(text);
  if (isObject(value)) return value;
  const cause = fault?.message ?? 'it is not an object';
  const message = `the property ${REST} was changed, and cannot be read: ${cause}`;
  findings.push(error('schema', message, [...at, index]));
  return {};
}

/**
 * The reverse of `splitFields`; the caller fills in the `held` keys. A property that is no field becomes a key of
 * its own. `at` is the path of the list of properties in the map.
 */
export function joinFields(
  properties: readonly PlainProperty[],
  { fields, held, listsDefaults = false, exportedVersion }: Shape,
  at: JsonPath,
  findings: Finding[],
): JsonObject {
  const unread = new Map(properties.map((property) => [property.name, property]));
  for (const name of [REST, PAR_HASH, CARRIED]) unread.delete(name);
  const keysUnder = (prefix: string): string[] =>
    [...unread.keys()].filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));

  function leaf({ schema }: Pick<Field, 'schema'>, name: string, onlyListed: boolean): unknown {
    const property = unread.get(name);
    unread.delete(name);
    const value = property && valueOf(property, schema.type);
    return onlyListed && dequal(value, schema.default) ? undefined : value;
  }

  function section(field: Field, name: string, rest: unknown, listed: boolean): JsonObject | undefined {
    const keys = keysUnder(`${name}.`);
    const alwaysOn = field.required || field.schema.default !== undefined;
    // A section of rules is switched off by deleting its properties.
    if (keys.length === 0 && !alwaysOn && field.fields.some(({ schema }) => schema.default !== undefined))
      return undefined;
    const given = isObject(rest) ? rest : {};
    const parts = partsOf(field, [...new Set([...Object.keys(given), ...keys])]);
    const value = join(given, parts, `${name}.`, listed && (alwaysOn || rest !== undefined));
    return rest === undefined && Object.keys(value).length === 0 ? undefined : value;
  }

  function join(rest: JsonObject, parts: readonly Field[], prefix: string, listed: boolean): JsonObject {
    let value: unknown = rest;
    for (const field of parts) {
      const [name, left] = [prefix + field.key, rest[field.key]];
      if (left !== null && isOwnInAnyVersion(field.schema, left)) continue;
      if (sinceOf(field.schema) > exportedVersion && left !== undefined && left !== null) {
        const message = `formatVersion was raised, so Parlour would read your own key ${name} as its own; rename that key in the level, and export it again`;
        findings.push(error('format-version', message, at));
      }
      const part =
        field.schema.type === 'object'
          ? section(field, name, left, listed)
          : leaf(field, name, listed && left === undefined);
      value = withValue(value, [field.key], part);
    }
    for (const key of keysUnder(prefix)) {
      const name = prefix + key;
      const path = [...at, properties.findIndex((property) => property.name === name)];
      const isReserved = parts.some((field) => field.key === key) || (!prefix && held.includes(key));
      findings.push(
        isReserved
          ? error('unsupported', `${name} cannot be set by a property; delete that property`, path)
          : warning(
              'unknown-key',
              `the property ${name} means nothing to Parlour; it is kept as a key`,
              path,
            ),
      );
      value = withValue(value, [key], leaf({ schema: {} }, name, false));
    }
    return value as JsonObject;
  }

  return join(restIn(properties, at, findings), fields, '', listsDefaults);
}
