// The types of object. The catalogue is a value that is passed in, so that a project can have types of its own.
import objectsSchema from '../../schemas/objects.schema.json';
import { valueAt } from '../json/value';
import { plainTypeName, WRITTEN_TYPE } from './as-played';
import { type Field, fieldsAt } from './fields';
import type { Size } from './grid';
import type { Level, LevelObject } from './level';
import type { ProjectTheme, Sprite } from './sprite';

/** In drawing order. Furniture is solid, decor stands anywhere, and a person blocks the one cell that they stand on. */
export const OBJECT_LAYERS = ['floor', 'furniture', 'decor', 'person'] as const;
export type ObjectLayer = (typeof OBJECT_LAYERS)[number];

/** Whether a thing on this layer needs its cells to itself. */
export function takesRoom(layer: ObjectLayer | undefined): boolean {
  return layer !== 'floor' && layer !== 'decor';
}

export type BuiltInTypeName = Exclude<keyof typeof objectsSchema.definitions, 'id' | 'width' | 'height'>;

/** A field that holds the id of an object, or a list of ids. Without `type`, the object may be of any. */
export interface Reference {
  key: string;
  type?: string;
}

interface Traits {
  /** It faces as its `direction` field says, which turns with it; or it turns its back to the wall by itself. */
  facing?: 'direction' | 'open-floor';
  /** The key of the field that chooses among its pictures. */
  styleKey?: string;
  /** The key of a field that lists cells, which it walks to in turn before it returns to its start. */
  path?: string;
  references?: readonly Reference[];
  /** The keys of its other fields that hold a cell, or a list of cells. */
  cellKeys?: readonly string[];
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
  /** The built-in type whose drawing it has unless it has a sprite; or a plain block; or the placeholder. */
  art: BuiltInTypeName | 'block' | 'placeholder';
  /** The built-in or plain type whose rules it has. */
  playsAs?: string;
  /** Those of `fields` that the project defines. */
  ownFields?: readonly Field[];
  sprite?: Sprite;
  /** Of its plain block. */
  color?: string;
  /** Whether the project defines it, and not only adds to it. */
  isOwn?: boolean;
  /** Whether it only stands in for a type that nothing defines. */
  isUnknown?: boolean;
}

/** The types by name, with all else that a level needs to know of the files around it. */
export interface Catalogue extends ReadonlyMap<string, ObjectType> {
  /** Present under a parlour.json. */
  readonly project?: {
    levelFields: readonly Field[];
    themes: ReadonlyMap<string, ProjectTheme>;
    /** The types that are left out for an error in their definitions. */
    brokenTypes: ReadonlySet<string>;
    /** Whether nothing of the file could be read, so that any type may be in it. */
    isUnread?: boolean;
  };
  /** The level's folder, from which the path of its backdrop starts. */
  readonly folder?: string;
}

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
    playsAs: name,
    ...TRAITS[name],
  };
}

export const BUILT_IN_CATALOGUE: Catalogue = new Map(
  (Object.keys(TRAITS) as BuiltInTypeName[]).map((name) => [name, declaredType(name)]),
);

/** The built-in type that has just the keys of every object, and that every kind holds. */
export const PLAIN_MODEL = 'dancefloor';

function plainType(layer: ObjectLayer, description: string, traits?: Traits): [string, ObjectType] {
  const [name, size] = [plainTypeName(layer), { width: 1, height: 1 }];
  return [
    name,
    { ...declaredType(PLAIN_MODEL), name, playsAs: name, description, layer, size, art: 'block', ...traits },
  ];
}

/** What a project's types play as, unless they are like a built-in one. */
export const PLAIN_TYPES: Catalogue = new Map([
  plainType('furniture', 'Solid: nobody walks through it.'),
  plainType('floor', 'It can be walked over.'),
  plainType('decor', 'It stands anywhere, and changes nothing.', { standsInWall: true }),
]);

/** For the engines, which play only the built-in and the plain types. */
export function builtInType(name: BuiltInTypeName): ObjectType {
  return BUILT_IN_CATALOGUE.get(name) ?? PLAIN_TYPES.get(name)!;
}

/** Whether a project could define a type of this name. */
export function isTypeName(name: unknown): name is string {
  return typeof name === 'string' && name.trim() !== '' && !name.startsWith(plainTypeName(''));
}

/** Lets an object whose type nothing defines be seen, selected and moved. */
export function unknownType(name: string): ObjectType {
  const description = 'Nothing defines this type.';
  return {
    ...PLAIN_TYPES.get(plainTypeName('decor'))!,
    name,
    title: name,
    description,
    art: 'placeholder',
    isUnknown: true,
  };
}

/** The type that an object names, however wrong the rest of it is. It may be of a level as played. */
export function typeOf(object: unknown, catalogue: Catalogue): ObjectType | undefined {
  const [name, written] = [valueAt(object, ['type']) as string, valueAt(object, [WRITTEN_TYPE]) as string];
  return written ? (catalogue.get(written) ?? builtInType(name as BuiltInTypeName)) : catalogue.get(name);
}

/** Whether an object of `type` is one that a reference to `wanted` may name. */
export function isOfType({ name, playsAs }: ObjectType, wanted: string | undefined): boolean {
  return wanted === undefined || wanted === name || wanted === playsAs;
}

export function furnitureIn({ objects = [] }: Pick<Level, 'objects'>, catalogue: Catalogue): LevelObject[] {
  return objects.filter((object) => typeOf(object, catalogue)?.layer === 'furniture');
}
