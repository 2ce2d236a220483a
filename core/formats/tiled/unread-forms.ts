// The forms of a Tiled map that import does not read, each by name and with the way out. The map is not yet validated.
import { isList, isObject, type JsonObject, type JsonPath, valueAt } from '../../json/value';
import { error, type Finding } from '../../level/problem';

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

export function unreadForms(map: JsonObject): Finding[] {
  const findings: Finding[] = [];
  const refuse = (path: JsonPath, what: string, wayOut: string): number =>
    findings.push(error('unsupported', `import does not read ${what}; in Tiled, ${wayOut}`, path));

  function checkProperties(owner: JsonObject, ownerAt: JsonPath): void {
    for (const [{ name, type }, at] of membersOf(owner, ownerAt, 'properties')) {
      if (type !== 'class' && type !== 'object' && type !== 'list') continue;
      const what = `a property of type ${shown(type)}, as ${shown(name)} is`;
      refuse([...at, 'type'], what, 'make it a string, a number or a bool');
    }
  }

  function checkObject(object: JsonObject, at: JsonPath): void {
    if ('template' in object) refuse([...at, 'template'], 'an object template', 'detach the object from it');
    const rotation = object.rotation ?? 0;
    if ((typeof rotation !== 'number' || rotation % 360 !== 0) && !object.text)
      refuse(
        [...at, 'rotation'],
        'a rotated object',
        'set its rotation to 0, and use the direction property',
      );
    checkProperties(object, at);
  }

  const { infinite, orientation = 'orthogonal' } = map;
  if (infinite === true) refuse(['infinite'], 'an infinite map', "turn off Infinite in the map's properties");
  if (orientation !== 'orthogonal')
    refuse(['orientation'], `the orientation ${shown(orientation)}`, 'make the map orthogonal');
  checkProperties(map, []);
  for (const [{ source }, at] of membersOf(map, [], 'tilesets'))
    if (source !== undefined)
      refuse([...at, 'source'], `an external tileset, as ${shown(source)} is`, 'embed it in the map');
  let tileLayers = 0;
  for (const [layer, at] of membersOf(map, [], 'layers')) {
    const { type, name, encoding, compression, offsetx, offsety } = layer;
    const toCsv = "set the map's Tile Layer Format to CSV";
    if (type === 'group')
      refuse([...at, 'type'], `a group layer, as ${shown(name)} is`, 'ungroup its layers');
    if (type === 'tilelayer' && ++tileLayers > 1)
      refuse([...at, 'type'], `a second tile layer, as ${shown(name)} is`, 'merge it down');
    if (compression) refuse([...at, 'compression'], `tiles with ${shown(compression)} compression`, toCsv);
    else if (encoding === 'base64') refuse([...at, 'encoding'], 'tiles in base64', toCsv);
    if (type !== 'imagelayer' && (offsetx || offsety))
      refuse([...at, 'offsetx'], `a layer with an offset, as ${shown(name)} is`, 'set its offset to 0');
    for (const [object, path] of membersOf(layer, at, 'objects')) checkObject(object, path);
  }
  return findings;
}
