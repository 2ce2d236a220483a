// Invented types of object, with a path and a reference under names that no built-in type has.
import type { Catalogue } from '../../core/level/catalogue';
import { fieldsAt } from '../../core/level/fields';

const point = { $ref: 'common.schema.json#/definitions/point' };

const schemaOf = (type, own) => ({
  type: 'object',
  required: ['id', 'type', 'x', 'y'],
  properties: {
    id: { type: 'string' },
    type: { const: type },
    x: { type: 'integer' },
    y: { type: 'integer' },
    ...own,
  },
});

export const OBJECT_SCHEMAS = {
  guard: schemaOf('guard', { beat: { type: 'array', maxItems: 2, items: point } }),
  chest: schemaOf('chest', { keeper: { type: 'string' } }),
  torch: schemaOf('torch', {}),
};

const TRAITS = {
  guard: { layer: 'person', art: 'boss', path: 'beat' },
  chest: { layer: 'furniture', art: 'table', references: [{ key: 'keeper', type: 'guard' }] },
  torch: { layer: 'floor', art: 'marker', standsInWall: true },
} as const;

export const MAZE_CATALOGUE: Catalogue = new Map(
  Object.entries(TRAITS).map(([name, traits]) => [
    name,
    {
      name,
      title: name,
      description: '',
      size: { width: 1, height: 1 },
      resizable: false,
      fields: fieldsAt(OBJECT_SCHEMAS[name], { $id: 'maze.schema.json' }),
      ...traits,
    },
  ]),
);
