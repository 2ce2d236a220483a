// The types of object. The catalogue is a value that is passed in, so that a project can have types of its own.
import objectsSchema from '../../schemas/objects.schema.json';
import { valueAt } from '../json/value';
import { type Field, fieldsAt } from './fields';
import type { Size } from './grid';
import type { Level, LevelObject } from './level';

/** In drawing order. Furniture is solid; a person blocks the one cell that they stand on. */
export const OBJECT_LAYERS = ['floor', 'furniture', 'person'] as const;
export type ObjectLayer = (typeof OBJECT_LAYERS)[number];

export type BuiltInTypeName = Exclude<keyof typeof objectsSchema.definitions, 'id' | 'width' | 'height'>;

/** A field that holds the id of an object of `type`. */
export interface Reference {
  key: string;
  type: string;
}

interface Traits {
  /** It faces as its `direction` field says, which turns with it; or it turns its back to the wall by itself. */
  facing?: 'direction' | 'open-floor';
  /** The key of the field that chooses among its pictures. */
  styleKey?: string;
  /** The key of a field that lists cells, which it walks to in turn before it returns to its start. */
  path?: string;
  references?: readonly Reference[];
  /** Whether it may lie on a wall, as a door does. */
  standsInWall?: boolean;
  /** Whether it is only shown, so that none of its fields changes how a level plays. */
  decorative?: boolean;
}

export interface ObjectType extends Traits {
  name: string;
  title: string;
  description: string;
  layer: ObjectLayer;
  /** The size that the palette places. A file that gives none means 1 x 1. */
  size: Size;
  resizable: boolean;
  fields: readonly Field[];
  /** The built-in type whose drawing it has. */
  art: BuiltInTypeName;
}

/** By name. */
export type Catalogue = ReadonlyMap<string, ObjectType>;

/** What schemas/objects.schema.json does not say of each type. */
const TRAITS: Readonly<Record<BuiltInTypeName, Traits>> = {
  table: { references: [{ key: 'waiter', type: 'waiter' }] },
  kitchen: { facing: 'open-floor' },
  bar: { facing: 'open-floor' },
  dj: { facing: 'open-floor' },
  dancefloor: {},
  entrance: { facing: 'open-floor', standsInWall: true },
  spill: {},
  station: { styleKey: 'item' },
  snack: { styleKey: 'food' },
  marker: { facing: 'direction', styleKey: 'shape', decorative: true },
  boss: { facing: 'direction', path: 'route' },
  waiter: {},
  dancer: {},
  drunk: {},
};

function declaredType(name: BuiltInTypeName): ObjectType {
  const declaration = objectsSchema.definitions[name];
  const { title, description, 'x-layer': layer, 'x-size': size, properties } = declaration;
  const [width = 1, height = 1] = size;
  return {
    name,
    title,
    description,
    layer: layer as ObjectLayer,
    size: { width, height },
    resizable: 'width' in properties,
    fields: fieldsAt(declaration, objectsSchema),
    art: name,
    ...TRAITS[name],
  };
}

export const BUILT_IN_CATALOGUE: Catalogue = new Map(
  (Object.keys(TRAITS) as BuiltInTypeName[]).map((name) => [name, declaredType(name)]),
);

/** For the engines, which play only the built-in types. */
export function builtInType(name: BuiltInTypeName): ObjectType {
  return BUILT_IN_CATALOGUE.get(name)!;
}

/** The type that an object names, however wrong the rest of it is. */
export function typeOf(object: unknown, catalogue: Catalogue): ObjectType | undefined {
  const name = valueAt(object, ['type']);
  return typeof name === 'string' ? catalogue.get(name) : undefined;
}

export function furnitureIn({ objects = [] }: Pick<Level, 'objects'>, catalogue: Catalogue): LevelObject[] {
  return objects.filter(({ type }) => catalogue.get(type)?.layer === 'furniture');
}
