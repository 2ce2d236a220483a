// Tiled's XML files (.tmx, .tsx, .tx) in the form of their JSON twins, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { Lines, withoutBom } from '../../json/text';
import { type JsonObject, type JsonPath, valueAt } from '../../json/value';
import { fileProblem, type Problem, worstFirst } from '../../level/problem';
import { whyTooMany } from '../maps/foreign-map';
import { type SourceFile, stemOf } from '../maps/source-file';
import { objectsIn, refusedHead } from './xml-limits';

const NUMBERS = new Set(
  `id firstgid gid tileid x y width height tilewidth tileheight margin spacing columns offsetx offsety opacity rotation`.split(
    ' ',
  ),
);
const FLAGS = new Set(['infinite', 'visible', 'repeatx', 'repeaty']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** A text that is no number stays as it is, for the schema to report. */
function numberOf(text: string): number | string {
  return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
}

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const all = (element?.children ?? []).filter((child) => child instanceof XmlElement);
  return name ? all.filter((child) => child.name === name) : all;
}

function childOf(element: XmlElement, name: string): XmlElement | undefined {
  return childrenOf(element, name)[0];
}

class Converter {
  /** Where each object of the result starts in the text. */
  readonly offsets = new Map<unknown, number>();

  root(element: XmlElement): JsonObject {
    const type = element.name;
    if (type === 'tileset') return this.tileset(element);
    const tilesets = childrenOf(element, 'tileset').map((child) => this.tileset(child));
    if (type !== 'template') return this.plain(element, { type, tilesets, layers: this.layers(element) });
    const object = childOf(element, 'object');
    return this.plain(element, { type, tileset: tilesets[0], object: object && this.object(object) });
  }

  /** Its attributes and properties, and those of `more` that are defined. */
  private plain(element: XmlElement, more: JsonObject = {}): JsonObject {
    const attributes = Object.entries(element.attributes).map(([key, text]): [string, unknown] => [
      key,
      NUMBERS.has(key) ? numberOf(text) : FLAGS.has(key) ? text !== '0' && text !== 'false' : text,
    ]);
    const properties = childOf(element, 'properties') && this.properties(element);
    const entries = [...attributes, ...Object.entries({ properties, ...more })];
    const value = Object.fromEntries(entries.filter(([, entry]) => entry !== undefined));
    this.offsets.set(value, element.start);
    return value;
  }

  private properties(owner: XmlElement): JsonObject[] {
    return childrenOf(childOf(owner, 'properties'), 'property').map((element) => {
      const property = { name: element.attributes.name, ...this.typed(element) };
      this.offsets.set(property, element.start);
      return property;
    });
  }

  private typed(element: XmlElement): JsonObject {
    const { type = 'string', value: text = element.text } = element.attributes;
    if (type === 'list') return { type, value: childrenOf(element, 'item').map((item) => this.typed(item)) };
    if (type === 'class')
      return {
        type,
        value: Object.fromEntries(this.properties(element).map(({ name, value }) => [String(name), value])),
      };
    if (type === 'bool') return { type, value: text === 'true' || text === '1' };
    return { type, value: ['int', 'float', 'object'].includes(type) ? numberOf(text) : text };
  }

  private image(owner: XmlElement): JsonObject {
    const element = childOf(owner, 'image');
    if (!element) return {};
    const { source = '', trans, width, height } = this.plain(element);
    return { image: source, transparentcolor: trans, imagewidth: width, imageheight: height };
  }

  private tileset(element: XmlElement): JsonObject {
    const all = (owner: XmlElement | undefined, name: string): JsonObject[] =>
      childrenOf(owner, name).map((child) => this.plain(child));
    const tiles = childrenOf(element, 'tile').map((tile) =>
      this.plain(tile, {
        ...this.image(tile),
        objectgroup: { objects: all(childOf(tile, 'objectgroup'), 'object') },
        animation: all(childOf(tile, 'animation'), 'frame'),
        terrain: tile.attributes.terrain?.split(',').map((index) => (index === '' ? -1 : numberOf(index))),
      }),
    );
    const wangsets = childrenOf(childOf(element, 'wangsets'), 'wangset').map((set) => ({
      colors: all(set, 'wangcolor'),
      wangtiles: all(set, 'wangtile').map((tile) => ({
        ...tile,
        wangid: String(tile.wangid).split(',').map(numberOf),
      })),
    }));
    const terrains = all(childOf(element, 'terraintypes'), 'terrain');
    return this.plain(element, {
      type: 'tileset',
      ...this.image(element),
      tileoffset: all(element, 'tileoffset')[0],
      tiles,
      terrains,
      wangsets,
    });
  }

  private layers(owner: XmlElement): JsonObject[] {
    return childrenOf(owner).flatMap<JsonObject>((element) => {
      const type = LAYER_TYPES.get(element.name);
      if (!type) return [];
      const data = childOf(element, 'data');
      // Before Tiled 0.15, an image layer's offset was its x and y.
      const { offsetx, offsety, x, y } = element.attributes;
      const offset = { offsetx: numberOf(offsetx ?? x ?? '0'), offsety: numberOf(offsety ?? y ?? '0') };
      return this.plain(element, {
        type,
        ...(data && this.tiles(data)),
        ...(type === 'imagelayer' && { ...this.image(element), ...offset }),
        ...(type === 'objectgroup' && {
          objects: childrenOf(element, 'object').map((child) => this.object(child)),
        }),
        ...(type === 'group' && { layers: this.layers(element) }),
      });
    });
  }

  private tiles(data: XmlElement): JsonObject {
    const { encoding, compression } = data.attributes;
    const gidsIn = (element: XmlElement): unknown => {
      if (encoding === 'base64') return element.text;
      if (encoding !== 'csv')
        return childrenOf(element, 'tile').map(({ attributes }) => numberOf(attributes.gid ?? '0'));
      return element.text.match(/[^\s,]+/g)?.map(numberOf) ?? [];
    };
    const chunks = childrenOf(data, 'chunk').map((chunk) => this.plain(chunk, { data: gidsIn(chunk) }));
    return chunks.length > 0 ? { compression, chunks } : { compression, data: gidsIn(data) };
  }

  private object(element: XmlElement): JsonObject {
    const points = (name: string): unknown =>
      childOf(element, name)
        ?.attributes.points?.match(/\S+/g)
        ?.map((pair) => {
          const [x, y] = pair.split(',').map(numberOf);
          return { x, y };
        });
    const text = childOf(element, 'text');
    return this.plain(element, {
      ellipse: childOf(element, 'ellipse') && true,
      polygon: points('polygon'),
      polyline: points('polyline'),
      text: text && { text: text.text },
    });
  }
}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

function syntaxProblemOf(thrown: unknown): Problem {
  if (thrown instanceof RangeError) return fileProblem('limit', 'the XML is nested too deeply');
  if (!(thrown instanceof XmlError)) throw thrown;
  const { message, line, column } = thrown;
  const cause = message.replace(/ \(line \d[^]*/, '');
  return { ...fileProblem('syntax', `the XML is broken: ${cause}`), line, column };
}

export function xmlFile(path: string, source: string): SourceFile {
  const whole = withoutBom(source);
  const text = refusedHead(whole) ?? whole;
  const tooMany = whyTooMany(stemOf(path), 'objects', objectsIn(text));
  if (tooMany) return { path, unparsed: fileProblem('limit', tooMany), locate: () => [] };
  const converter = new Converter();
  let value: JsonObject;
  try {
    value = converter.root(parseXml(text, { includeOffsets: true }).root!);
  } catch (thrown) {
    return { path, unparsed: syntaxProblemOf(thrown), locate: () => [] };
  }
  const offsetOf = (at: JsonPath): number =>
    converter.offsets.get(valueAt(value, at)) ?? offsetOf(at.slice(0, -1));
  return {
    path,
    value,
    locate(findings) {
      const lines = new Lines(text);
      return worstFirst(findings).map((finding) => {
        const offset = offsetOf(finding.path);
        return { ...finding, offset, length: 1, ...lines.positionAt(offset) };
      });
    },
  };
}
