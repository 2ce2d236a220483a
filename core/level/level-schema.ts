// A kind's schema and validator, with a project's types, fields and themes added.
import type { ErrorObject } from 'ajv';
import common from '../../schemas/common.schema.json';
import objectsSchema from '../../schemas/objects.schema.json';
import { isList, isObject, type JsonObject, type JsonPath, valueAt, without, withValue } from '../json/value';
import { memoizeWeak } from '../memoize';
import { type BuiltInTypeName, type Catalogue, type ObjectType, PLAIN_MODEL, typeOf } from './catalogue';
import { CELLS } from './cell-kinds';
import type { Field, Schema, SchemaFile } from './fields';
import { themeNames } from './layout';
import { type LevelKind, objectTypesOf } from './level-kind';
import { addValueErrors } from './own-fields';
import type { Validator } from './schema-findings';

/** The built-in type whose declaration holds for all of a type but its own fields. */
function modelOf({ playsAs = '' }: ObjectType): BuiltInTypeName {
  return playsAs in objectsSchema.definitions ? (playsAs as BuiltInTypeName) : PLAIN_MODEL;
}

function propertiesOf(fields: readonly Field[] = []): Record<string, Schema> {
  return Object.fromEntries(fields.map(({ key, schema }) => [key, schema]));
}

function typeSchema(type: ObjectType): Schema {
  const model = modelOf(type);
  const { required, properties } = objectsSchema.definitions[model];
  const declared = Object.keys(properties).map(
    (key) => [key, { $ref: `${objectsSchema.$id}#/definitions/${model}/properties/${key}` }] as const,
  );
  const { description } = type;
  return {
    description,
    type: 'object',
    required,
    properties: {
      ...Object.fromEntries(declared),
      type: { const: type.name, description },
      ...propertiesOf(type.ownFields),
    },
  };
}

function looksSchema(catalogue: Catalogue): Schema {
  const { looks, look, terrain } = common.definitions;
  const themed = { ...look, properties: { terrain: { ...terrain, enum: themeNames(catalogue) } } };
  return { ...looks, properties: Object.fromEntries(CELLS.map((cell) => [cell, themed])) };
}

const extendedSchema = memoizeWeak((catalogue: Catalogue) =>
  memoizeWeak((kind: LevelKind): SchemaFile => {
    const members = objectTypesOf(kind, catalogue).map(typeSchema);
    const schema = withValue(kind.schema, ['properties', 'objects', 'items', 'oneOf'], members) as Schema;
    const properties = {
      ...schema.properties,
      looks: looksSchema(catalogue),
      ...propertiesOf(catalogue.project?.levelFields),
    };
    return Object.assign({}, kind.schema, { properties });
  }),
);

/** The kind's own schema where there is no project. */
export function levelSchema(kind: LevelKind, catalogue: Catalogue): SchemaFile {
  return catalogue.project ? extendedSchema(catalogue)(kind) : kind.schema;
}

/** The kind's and the project's. Where both have a name, which only a common one can be, it is the project's. */
export function levelFieldsOf(kind: LevelKind, catalogue: Catalogue): Field[] {
  const own = catalogue.project?.levelFields ?? [];
  return [...kind.fields.filter(({ key }) => !own.some((field) => field.key === key)), ...own];
}

/** Each holder of own fields in a level: the level itself, and its objects. */
export function ownFieldsIn(
  level: unknown,
  catalogue: Catalogue,
): { holder: unknown; at: JsonPath; fields: readonly Field[] }[] {
  if (!catalogue.project) return [];
  const objects = valueAt(level, ['objects']);
  return [
    { holder: level, at: [], fields: catalogue.project.levelFields },
    ...(isList(objects) ? objects : []).map((holder, index) => ({
      holder,
      at: ['objects', index],
      fields: typeOf(holder, catalogue)?.ownFields ?? [],
    })),
  ];
}

/** For the kind's own validator: the level without the project's fields, and with a built-in type in place of each of the project's. */
function withModels(written: JsonObject, kind: LevelKind, catalogue: Catalogue): JsonObject {
  const level = without(written, catalogue.project?.levelFields.map(({ key }) => key) ?? []);
  if (!isList(level.objects)) return level;
  const objects = level.objects.map((object) => {
    const type = typeOf(object, catalogue);
    const isHeld = type?.isOwn && kind.objectTypes.includes(modelOf(type));
    return isHeld ? withValue(object, ['type'], modelOf(type)) : object;
  });
  return { ...level, objects };
}

/** What `levelSchema` would compile to. */
export function levelValidator(kind: LevelKind, catalogue: Catalogue): Validator {
  if (!catalogue.project) return kind.validate;
  const themes = themeNames(catalogue);
  const withThemes = (fault: ErrorObject): ErrorObject | [] => {
    if (fault.keyword !== 'enum' || !fault.instancePath.startsWith('/looks/')) return fault;
    return themes.some((name) => name === fault.data) ? [] : { ...fault, schema: themes };
  };
  const validate: Validator = (level) => {
    kind.validate(isObject(level) ? withModels(level, kind, catalogue) : level);
    const ownErrors: ErrorObject[] = [];
    for (const { holder, at, fields } of ownFieldsIn(level, catalogue))
      for (const { key, schema } of fields) {
        const value = valueAt(holder, [key]);
        if (value !== undefined) addValueErrors(ownErrors, schema, value, [...at, key]);
      }
    validate.errors = [...(kind.validate.errors ?? []).flatMap(withThemes), ...ownErrors];
    return validate.errors.length === 0;
  };
  return validate;
}
