// schemas/objects.schema.json declares each type of object once; this reads the declarations.
import objectsSchema from '../../schemas/objects.schema.json';
import puzzleSchema from '../../schemas/puzzle.schema.json';
import shiftSchema from '../../schemas/shift.schema.json';
import type { Size } from './grid';
import type { Kind, LevelObject } from './level';

export type ObjectTypeName = LevelObject['type'];

/** In drawing order. Furniture is solid; a person blocks the one cell that they stand on. */
export const OBJECT_LAYERS = ['floor', 'furniture', 'person'] as const;
export type ObjectLayer = (typeof OBJECT_LAYERS)[number];

interface ObjectType {
  name: ObjectTypeName;
  title: string;
  description: string;
  layer: ObjectLayer;
  /** The size that the palette places. A file that gives none means 1 x 1. */
  size: Size;
  resizable: boolean;
}

interface Declaration {
  title: string;
  description: string;
  'x-layer': ObjectLayer;
  'x-size': [number, number];
  properties: object;
}

function declared({ $ref }: { $ref: string }): ObjectType {
  const name = $ref.slice($ref.lastIndexOf('/') + 1) as ObjectTypeName;
  const declaration = objectsSchema.definitions[name] as unknown as Declaration;
  const [width, height] = declaration['x-size'];
  const { title, description, 'x-layer': layer, properties } = declaration;
  return { name, title, description, layer, size: { width, height }, resizable: 'width' in properties };
}

/** The types that each kind of level may hold, in palette order. */
export const OBJECT_TYPES: Readonly<Record<Kind, readonly ObjectType[]>> = {
  puzzle: puzzleSchema.properties.objects.items.oneOf.map(declared),
  shift: shiftSchema.properties.objects.items.oneOf.map(declared),
};

const BY_NAME = new Map<unknown, ObjectType>(
  Object.values(OBJECT_TYPES)
    .flat()
    .map((type) => [type.name, type]),
);

export function objectType(name: ObjectTypeName): ObjectType;
export function objectType(name: unknown): ObjectType | undefined;
export function objectType(name: unknown): ObjectType | undefined {
  return BY_NAME.get(name);
}

export function isSolid(object: { type: ObjectTypeName }): boolean {
  return objectType(object.type).layer === 'furniture';
}
