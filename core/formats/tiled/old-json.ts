// Before Tiled 1.2, JSON files had properties and tiles as objects by name and by id. Many such maps are still about.
import { isList, isObject, type JsonObject, valueAt } from '../../json/value';

function propertyList(properties: unknown, types: unknown): unknown {
  if (!isObject(properties)) return properties;
  return Object.entries(properties).map(([name, value]) => ({ name, type: valueAt(types, [name]), value }));
}

function tileList({ tiles = {}, tileproperties = {}, tilepropertytypes }: JsonObject): unknown {
  if (!isObject(tiles) || !isObject(tileproperties)) return tiles;
  return Object.keys({ ...tiles, ...tileproperties }).map((id) => ({
    ...(isObject(tiles[id]) && tiles[id]),
    id: Number(id),
    properties: propertyList(tileproperties[id], valueAt(tilepropertytypes, [id])),
  }));
}

/** A map, a layer, an object or a tileset in today's form. It is not yet validated. */
export function modernised(value: unknown): unknown {
  if (!isObject(value)) return value;
  const result: JsonObject = {
    ...value,
    properties: propertyList(value.properties ?? undefined, value.propertytypes),
  };
  if (value.tiles ?? value.tileproperties) result.tiles = tileList(value);
  for (const key of ['layers', 'objects', 'tilesets'])
    if (isList(value[key])) result[key] = value[key].map(modernised);
  return result;
}
