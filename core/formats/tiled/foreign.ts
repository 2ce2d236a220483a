// A Tiled map that did not begin as an export, as a foreign map.
import type { TiledProperty } from '../../../schemas/generated/types';
import { isList, valueAt } from '../../json/value';
import { coordinatesOf } from '../../level/grid';
import { capitalised, counted, someNames } from '../../wording';
import type { CellLayer, ForeignField, ForeignMap, ForeignObject, Mark, Stamp } from '../maps/foreign-map';
import { type Note, notice, stemOf } from '../maps/source-file';
import { type FlatLayer, type FlatMap, type FlatObject, gridOf, layerName } from './flatten';
import { type FoundTile, GID_BITS, tileAt } from './links';
import { cssColor, cutoutOf, markOf, namesIn, pictureName, sheetOf, solidBy, tileKey } from './tile-facts';

const FLIPS = { x: 0x80000000, y: 0x40000000, diagonal: 0x20000000 };

/** A name that says nothing of the objects on the layer. */
const PLAIN_LAYER = /^\s*((game ?)?objects?|entities|things|actors|markers)?[\s_]*(layer|group)?[\s_]*\d*$/i;

type TileFinder = (gid: number) => (FoundTile & { mark: Mark }) | undefined;

function tileFinder(flat: FlatMap): TileFinder {
  const known = new Map<number, ReturnType<TileFinder>>();
  return (gid) => {
    const number = gid & GID_BITS;
    if (!known.has(number)) {
      const found = tileAt(flat, number);
      known.set(number, found && { ...found, mark: markOf(found) });
    }
    return known.get(number);
  };
}

function fieldOf({ name, type, value }: TiledProperty): ForeignField {
  if (type === 'object') return { name, type: 'reference', value: value ? JSON.stringify(value) : undefined };
  if (type === 'color' && typeof value === 'string') return { name, type, value: cssColor(value) };
  if (typeof value === 'string') return { name, type: 'string', value };
  if (typeof value === 'boolean') return { name, type: 'boolean', value };
  if (typeof value === 'number')
    return { name, type: type !== 'float' && Number.isInteger(value) ? 'integer' : 'number', value };
  if (type !== 'list' || !isList(value)) return { name, value: value ?? undefined };
  const items = value.map((item) =>
    fieldOf({ name, type: String(valueAt(item, ['type'])), value: valueAt(item, ['value']) }),
  );
  const isUniform = items.every((item) => item.type === items[0]?.type && !item.isList);
  const values = items.map((item) => item.value).filter((item) => item !== undefined);
  return { name, type: isUniform ? items[0]?.type : undefined, isList: true, value: values };
}

function classNameOf({ object }: FlatObject, { layer }: FlatLayer, found: FoundTile | undefined): string {
  const stated = (object.type || object.class || found?.tile?.type || found?.tile?.class)?.trim();
  if (stated) return stated;
  if (object.template) return stemOf(object.template);
  if (found) return pictureName(found) ?? tileKey(found);
  if (object.text) return 'Text';
  const ofLayer = layer.class || layer.name || '';
  return PLAIN_LAYER.test(ofLayer) ? object.name?.replace(/[\s_#-]*\d*$/, '') || 'Object' : ofLayer;
}

function objectOf(flatObject: FlatObject, layer: FlatLayer, findTile: TileFinder): ForeignObject {
  const { object, at, box, outline } = flatObject;
  const found = findTile(object.gid ?? 0);
  const properties = new Map(
    [...(found?.tile?.properties ?? []), ...(object.properties ?? [])].map((each) => [each.name, each]),
  );
  const fields = [...properties.values()].map(fieldOf);
  // A coin may have "points" of its own, and a sign a "text".
  const unused = (name: string): string =>
    properties.has(name) ? unused(`shape${capitalised(name)}`) : name;
  if (object.polyline ?? object.polygon)
    fields.push({ name: unused('points'), type: 'cell', isList: true, value: outline });
  if (object.text) fields.push({ name: unused('text'), type: 'string', value: object.text.text ?? '' });
  if (object.rotation) fields.push({ name: unused('rotation'), type: 'number', value: object.rotation });
  return {
    at,
    key: object.id?.toString(),
    name: object.name ?? '',
    className: classNameOf(flatObject, layer, found),
    box,
    outline,
    isLine: Boolean(object.polyline),
    art: found && cutoutOf(found),
    isFlipped: (object.gid ?? 0) > GID_BITS,
    fields,
  };
}

function cellLayerOf(flat: FlatMap, flatLayer: FlatLayer, findTile: TileFinder): CellLayer {
  const { layer, groups } = flatLayer;
  const properties = [layer, ...groups].flatMap((each) => each.properties ?? []);
  return {
    name: layer.name ?? '',
    otherNames: [layer.class, ...namesIn(properties), ...groups.map(({ name }) => name)].flatMap(
      (name) => name || [],
    ),
    solid: solidBy(properties),
    marks: gridOf(flat, flatLayer).map((gid) => findTile(gid)?.mark),
  };
}

function stampsOf({ map }: FlatMap, flatLayer: FlatLayer, findTile: TileFinder): Stamp[] {
  const { layer, groups, at, offset, opacity, tiles } = flatLayer;
  const tints = [...groups, layer].flatMap(({ tintcolor = '' }) => cssColor(tintcolor) ?? []);
  if (layer.image) {
    const art = { sheet: sheetOf(layer.image, layer.transparentcolor, at) };
    return [{ ...offset, art, opacity, tints, repeat: { x: layer.repeatx, y: layer.repeaty } }];
  }
  const cell = { width: map.tilewidth, height: map.tileheight };
  const [across, down] = [
    map.renderorder?.startsWith('left') ? -1 : 1,
    map.renderorder?.endsWith('up') ? -1 : 1,
  ];
  return tiles
    .toSorted((a, b) => (a.y - b.y) * down || (a.x - b.x) * across)
    .flatMap(({ gid, x, y }) => {
      const { tileset, mark } = findTile(gid) ?? {};
      if (!tileset || !mark?.art) return [];
      return {
        art: mark.art,
        x: offset.x + x * cell.width + (tileset.tileoffset?.x ?? 0),
        y: offset.y + (y + 1) * cell.height + (tileset.tileoffset?.y ?? 0),
        standing: true,
        size: tileset.tilerendersize === 'grid' ? cell : undefined,
        fits: tileset.fillmode === 'preserve-aspect-fit',
        flip: {
          x: Boolean(gid & FLIPS.x),
          y: Boolean(gid & FLIPS.y),
          diagonal: Boolean(gid & FLIPS.diagonal),
        },
        opacity,
        tints,
      };
    });
}

function leftOutOf(flat: FlatMap, flatLayer: FlatLayer, findTile: TileFinder): Note[] {
  const { layer, at, tiles, isVisible } = flatLayer;
  const name = layerName(layer);
  const artless = tiles.filter(({ gid }) => !findTile(gid)?.mark.art && !findTile(gid)?.tileset.isMissing);
  const pushedOff = tiles.length - (tiles.length && gridOf(flat, flatLayer).filter(Boolean).length);
  const properties = (layer.properties ?? []).map((property) => property.name);
  return [
    !isVisible && (tiles.length > 0 || layer.image) && `${name} is hidden, so it is left out of the backdrop`,
    isVisible &&
      artless[0] &&
      `${name} has ${counted(artless.length, 'tile')} that no tileset has a picture for, first at ${coordinatesOf(artless[0])}`,
    pushedOff > 0 &&
      `${name} has ${counted(pushedOff, 'tile')} off the map, which ${pushedOff > 1 ? 'are' : 'is'} left out`,
    properties.length > 0 &&
      `a level has no layers, so the properties of ${name} are left out: ${someNames(properties)}`,
  ].flatMap((message) => (message ? notice('left-out', message, at) : []));
}

export function foreignTiled(flat: FlatMap): ForeignMap {
  const { at, name, width, height, map, layers } = flat;
  const findTile = tileFinder(flat);
  return {
    at,
    name,
    identity: name,
    width,
    height,
    cell: { width: map.tilewidth, height: map.tileheight },
    layers: layers.flatMap((layer) => (layer.tiles.length > 0 ? cellLayerOf(flat, layer, findTile) : [])),
    stamps: layers.flatMap((layer) => (layer.isVisible ? stampsOf(flat, layer, findTile) : [])),
    objects: layers.flatMap((layer) => layer.objects.map((object) => objectOf(object, layer, findTile))),
    fields: (map.properties ?? []).map(fieldOf),
    notes: [...flat.notes, ...layers.flatMap((layer) => leftOutOf(flat, layer, findTile))],
  };
}
