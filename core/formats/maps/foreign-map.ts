// A map of another editor, in the one form into which each format is read. Lengths are in that editor's pixels, from the
// top left of the level, unless they are said to be in cells.
import type { Size } from '../../level/grid';
import { LIMITS } from '../../limits';
import { clipped } from '../../wording';
import { type Note, type Place, refuse } from './source-file';

export interface Pixel {
  x: number;
  y: number;
}

export interface Box extends Pixel {
  width: number;
  height: number;
}

/** A picture file that a map names. */
export interface Sheet {
  path: string;
  /** The colour that is to be see-through, as `#rrggbb`. */
  transparent?: string;
  at: Place;
}

export interface Cutout {
  sheet: Sheet;
  /** A rectangle of it; the place of a tile in it, where the file does not say how wide it is; or else all of it. */
  part?: Box | ((sheetWidth: number) => Box);
}

/** One thing that is drawn into the backdrop. */
export interface Stamp extends Pixel {
  /** A string is a plain colour. */
  art: Cutout | string;
  /** That of the cutout, where it is left out. */
  size?: { width: number; height: number };
  /** Whether `y` is its lower edge. */
  standing?: boolean;
  /** Whether it keeps its proportions within `size`. */
  fits?: boolean;
  /** The diagonal flip, which swaps x and y, is done first. */
  flip?: { x?: boolean; y?: boolean; diagonal?: boolean };
  repeat?: { x?: boolean; y?: boolean };
  opacity?: number;
  /** Colours that it is multiplied by, as `#rrggbb` or `#rrggbbaa`. */
  tints?: readonly string[];
}

/** What a layer can hold in a cell: a tile, or a value of an IntGrid. */
export interface Mark {
  group: 'tiles' | 'values';
  /** Its key in that group of a mapping. */
  key: string;
  /** All that its author calls it: its class, its terrains, its tags. */
  names: readonly string[];
  /** What its collision shapes or properties say, if anything. */
  solid?: boolean;
  art?: Cutout | string;
}

export interface CellLayer {
  name: string;
  /** Its class, the names of its groups, and the like. */
  otherNames: readonly string[];
  solid?: boolean;
  /** Whether the map has its rules in other layers, so that this one is likely only art. */
  isArt?: boolean;
  /** One for each cell of the map, row by row. */
  marks: (Mark | undefined)[];
}

export type FieldType = 'integer' | 'number' | 'string' | 'boolean' | 'color' | 'cell' | 'reference';

/** A cell's value is a `Pixel`, and a reference's is the `key` of an object. */
export interface ForeignField {
  name: string;
  /** Undefined for a value that no field can define. */
  type?: FieldType;
  choices?: readonly string[];
  isList?: boolean;
  /** Undefined where it is not set. */
  value: unknown;
}

export interface ForeignObject {
  at: Place;
  /** What references call it. */
  key?: string;
  name: string;
  /** Its key among the classes of a mapping. An object without a class goes by its tile, its layer or its name. */
  className: string;
  /** The bounds of its shape as it is turned. */
  box: Box;
  /** The corners of a shape that does not fill its bounds. */
  outline?: Pixel[];
  /** Whether the outline is a line, with no inside. */
  isLine?: boolean;
  art?: Cutout | string;
  isFlipped?: boolean;
  fields: ForeignField[];
}

/** Its width and height are in cells. */
export interface ForeignMap extends Size {
  at: Place;
  name: string;
  /** The same each time that this map is read, whatever has been drawn in it since. Maps of one name may share it. */
  identity: string;
  cell: { width: number; height: number };
  /** The lowest first. */
  layers: CellLayer[];
  /** In drawing order. */
  stamps: Stamp[];
  objects: ForeignObject[];
  fields: ForeignField[];
  notes: Note[];
}

export function refuseIfTooLarge(name: string, { width, height }: Size, at: Place): void {
  const most = LIMITS.mapSide;
  if (width > most || height > most)
    refuse(
      'limit',
      `${mapName(name)} is ${width} x ${height} cells, but a level is at most ${most} x ${most}`,
      at,
    );
}

export function whyTooMany(name: string, noun: 'layers' | 'objects', count: number): string | undefined {
  const most = noun === 'layers' ? LIMITS.mapLayers : LIMITS.mapObjects;
  return count > most ? `${mapName(name)} has ${count} ${noun}, but import reads at most ${most}` : undefined;
}

/** `layers` has the number of objects on each layer. */
export function refuseIfTooMany(name: string, layers: readonly number[], at: Place): void {
  const objects = layers.reduce((sum, count) => sum + count, 0);
  const why = whyTooMany(name, 'layers', layers.length) ?? whyTooMany(name, 'objects', objects);
  if (why) refuse('limit', why, at);
}

export function mapName(name: string): string {
  return `the map "${clipped(name)}"`;
}

export function boundsOf(points: readonly Pixel[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

export function cornersOf({ x, y, width, height }: Box): Pixel[] {
  const [right, bottom] = [x + width, y + height];
  return [
    { x, y },
    { x: right, y },
    { x: right, y: bottom },
    { x, y: bottom },
  ];
}

/** The cells nearest to a box, since editors do not snap to their grid unless asked. A box smaller than a cell gets the cell of its middle. */
export function nearestCells(box: Box, cell: ForeignMap['cell']): Box {
  const span = (start: number, length: number, side: number): [number, number] => {
    const cells = Math.max(1, Math.round(length / side));
    return [Math.floor((start + length / 2) / side - (cells - 1) / 2), cells];
  };
  const [[x, width], [y, height]] = [
    span(box.x, box.width, cell.width),
    span(box.y, box.height, cell.height),
  ];
  return { x, y, width, height };
}
