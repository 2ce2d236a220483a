// The forms of a Tiled map that import does not read, each by name and with the way out. The map is not yet validated.
import { isList, isObject, type JsonObject, type JsonPath, valueAt } from '../../json/value';
import { error, type Finding } from '../../level/problem';

type Form = [isIt: boolean, key: string, what: string, wayOut: string];

/** The objects in the list at `key`, each with its path. */
function membersOf(owner: JsonObject, at: JsonPath, key: string): [JsonObject, JsonPath][] {
  const list = valueAt(owner, [key]);
  return (isList(list) ? list : []).flatMap((member, index): [JsonObject, JsonPath][] =>
    isObject(member) ? [[member, [...at, key, index]]] : [],
  );
}

function shown(value: unknown): string {
  return JSON.stringify(value ?? '').slice(0, 60);
}

function refusals(at: JsonPath, forms: readonly Form[]): Finding[] {
  return forms.flatMap(([isIt, key, what, wayOut]) =>
    isIt ? error('unsupported', `import does not read ${what}; in Tiled, ${wayOut}`, [...at, key]) : [],
  );
}

function propertyForms(owner: JsonObject, at: JsonPath): Finding[] {
  return membersOf(owner, at, 'properties').flatMap(([{ name, type }, path]) =>
    refusals(path, [
      [
        type === 'class' || type === 'object' || type === 'list',
        'type',
        `a property of type ${shown(type)}, as ${shown(name)} is`,
        'make it a string, a number or a bool',
      ],
    ]),
  );
}

function objectForms([object, at]: [JsonObject, JsonPath]): Finding[] {
  return [
    ...refusals(at, [
      ['template' in object, 'template', 'an object template', 'detach the object from it'],
      [
        Number(object.rotation ?? 0) % 360 !== 0 && !object.text,
        'rotation',
        'a rotated object',
        'set its rotation to 0, and use the direction property',
      ],
    ]),
    ...propertyForms(object, at),
  ];
}

function layerForms([layer, at]: [JsonObject, JsonPath], isSecondOfTiles: boolean): Finding[] {
  const { type, name, encoding, compression, offsetx, offsety } = layer;
  const toCsv = "set the map's Tile Layer Format to CSV";
  return [
    ...refusals(at, [
      [type === 'group', 'type', `a group layer, as ${shown(name)} is`, 'ungroup its layers'],
      [isSecondOfTiles, 'type', `a second tile layer, as ${shown(name)} is`, 'merge it down'],
      [Boolean(compression), 'compression', `tiles with ${shown(compression)} compression`, toCsv],
      [!compression && encoding === 'base64', 'encoding', 'tiles in base64', toCsv],
      [
        type !== 'imagelayer' && Boolean(offsetx || offsety),
        'offsetx',
        `a layer with an offset, as ${shown(name)} is`,
        'set its offset to 0',
      ],
    ]),
    ...membersOf(layer, at, 'objects').flatMap(objectForms),
  ];
}

export function unreadForms(map: JsonObject): Finding[] {
  const { infinite, orientation = 'orthogonal' } = map;
  const layers = membersOf(map, [], 'layers');
  const [firstOfTiles] = layers.find(([{ type }]) => type === 'tilelayer') ?? [];
  return [
    ...refusals(
      [],
      [
        [infinite === true, 'infinite', 'an infinite map', "turn off Infinite in the map's properties"],
        [
          orientation !== 'orthogonal',
          'orientation',
          `the orientation ${shown(orientation)}`,
          'make the map orthogonal',
        ],
      ],
    ),
    ...propertyForms(map, []),
    ...membersOf(map, [], 'tilesets').flatMap(([{ source }, at]) =>
      refusals(at, [
        [
          source !== undefined,
          'source',
          `an external tileset, as ${shown(source)} is`,
          'embed it in the map',
        ],
      ]),
    ),
    ...layers.flatMap((entry) =>
      layerForms(entry, entry[0].type === 'tilelayer' && entry[0] !== firstOfTiles),
    ),
  ];
}
