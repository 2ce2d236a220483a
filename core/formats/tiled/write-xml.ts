// A map that the export has made, as a .tmx file. Its JSON and its XML differ only in how they nest.
import { isList, type JsonObject } from '../../json/value';
import type { Point } from '../../level/grid';

/** XML has no way to write these, not even as references. */
export const NOT_IN_XML = /(?![\t\n\r\u007f-\u009f])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u;

function escaped(value: string | number | boolean): string {
  return String(value).replaceAll(/[&<>"\t\n\r\u0085\u2028]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** The lines of an element. Of `attributes`, lists and undefined values are left out. */
function element(name: string, attributes: JsonObject, children: readonly string[] = []): string[] {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
      ? ` ${key}="${escaped(typeof value === 'boolean' ? Number(value) : value)}"`
      : [],
  );
  const start = `<${name}${written.join('')}`;
  return children.length === 0
    ? [`${start}/>`]
    : [`${start}>`, ...children.map((line) => ` ${line}`), `</${name}>`];
}

function listOf(value: unknown): JsonObject[] {
  return isList(value) ? (value as JsonObject[]) : [];
}

function propertiesOf({ properties }: JsonObject): string[] {
  const lines = listOf(properties).flatMap(({ name, type, value }) =>
    element('property', { name, type, value: String(value) }),
  );
  return lines.length > 0 ? element('properties', {}, lines) : [];
}

/** A tileset, or one of its tiles. */
function tileElement(name: string, owner: JsonObject): string[] {
  const { image: source, imagewidth: width, imageheight: height, ...attributes } = owner;
  return element(name, attributes, [
    ...propertiesOf(owner),
    ...(source ? element('image', { source, width, height }) : []),
    ...listOf(owner.tiles).flatMap((tile) => tileElement('tile', tile)),
  ]);
}

function objectElement(object: JsonObject): string[] {
  const points = (object.polyline as Point[] | undefined)?.map(({ x, y }) => `${x},${y}`).join(' ');
  return element('object', object, [
    ...propertiesOf(object),
    ...(points ? element('polyline', { points }) : []),
  ]);
}

function layerElement({ type, x, y, ...layer }: JsonObject): string[] {
  if (type === 'objectgroup') return element(type, layer, listOf(layer.objects).flatMap(objectElement));
  const { data, width, height } = layer as { data: number[]; width: number; height: number };
  const rows = Array.from({ length: height }, (_, row) =>
    data.slice(row * width, (row + 1) * width).join(','),
  );
  return element('layer', layer, [`<data encoding="csv">\n${rows.join(',\n')}\n</data>`]);
}

export function tmxOf({ type, ...map }: JsonObject): string {
  const lines = element('map', map, [
    ...propertiesOf(map),
    ...listOf(map.tilesets).flatMap((tileset) => tileElement('tileset', tileset)),
    ...listOf(map.layers).flatMap(layerElement),
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...lines, ''].join('\n');
}
