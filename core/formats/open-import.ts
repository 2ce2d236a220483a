// The first half of an import: reading the files and all that they name. It does not depend on where the levels will go.
import { nameOf } from '../campaign/paths';
import { hashOf } from '../json/hash';
import { withoutBom } from '../json/text';
import { BUILT_IN_CATALOGUE } from '../level/catalogue';
import { fileProblem } from '../level/problem';
import { largerThan, LIMITS } from '../limits';
import { DAMAGED_PICTURE, inspectPicture, PICTURE_TOO_LARGE, TILESET_FORMATS } from '../project/picture-file';
import { messageOf } from '../wording';
import type { Cause } from './format';
import { type Imported, isTiled, isTiledPart, sourceFile } from './import';
import { isLdtk, readLdtk } from './ldtk/read';
import { type Bitmap, type BitmapTools, type Canvas, isCutout, MapArt } from './maps/backdrop';
import type { ForeignMap } from './maps/foreign-map';
import { isFigure } from './maps/mapping';
import { wordsOf } from './maps/names';
import { causesOf, type Note, notesOf, type SourceFile, strictText } from './maps/source-file';
import { type FlatMap, flattened } from './tiled/flatten';
import { foreignTiled } from './tiled/foreign';
import { linked } from './tiled/links';
import { beganAsExport } from './tiled/read';

/** What each host does in its own way. */
export interface ImportTools extends Pick<BitmapTools, 'canvas'> {
  /** Throws the cause, in lower case, where there is no such file to read. */
  find: (path: string) => { size: number; bytes: () => Promise<Uint8Array> };
  decode: (bytes: Uint8Array) => Promise<Bitmap>;
}

class TooLarge extends Error {}

/** A huge file is refused by its size, without being read. */
function fileAt(path: string, { find }: ImportTools): ReturnType<ImportTools['find']> {
  const file = find(path);
  if (file.size > LIMITS.bundleBytes) throw new TooLarge(`the file is ${largerThan('bundleBytes')}`);
  return file;
}

export async function textOf(path: string, tools: ImportTools): Promise<string> {
  return withoutBom(strictText(await fileAt(path, tools).bytes()));
}

async function bitmapOf(path: string, { find, decode }: ImportTools): Promise<Bitmap> {
  const file = find(path);
  if (file.size > LIMITS.pictureBytes) throw new Error(PICTURE_TOO_LARGE);
  const bytes = await file.bytes();
  const { unreadable } = inspectPicture(bytes, TILESET_FORMATS);
  if (unreadable) throw new Error(unreadable);
  return decode(bytes).catch(() => Promise.reject(new Error(DAMAGED_PICTURE)));
}

/** Runs `readBundleFile` on the file at this path, where and how the host sees fit. */
export type ReadBundle = (path: string) => Promise<Imported | undefined>;

/** A bundle, a map that began as an export, or a file that is nothing to import. */
export interface OwnFile {
  file: SourceFile;
  /** A bundle is checked as it is read, so its `file` has only a path. */
  bundle?: Imported;
  flat?: FlatMap;
  /** The map with only those of its objects that are of no built-in type. */
  strangers?: ForeignMap;
}

/** A PNG. Its name has a hash of its bytes, so it never takes the place of another picture. */
export interface NewPicture {
  name: string;
  /** In base64. */
  data: string;
}

export interface OpenedImport {
  own: OwnFile[];
  maps: ForeignMap[];
  art: MapArt;
  backdrops: Map<ForeignMap, NewPicture>;
  /** By the name of a class: the picture of its first object that has one. */
  sprites: Map<string, NewPicture & { canvas: Canvas }>;
  /** Why a file or a map is refused, and which pictures are missing. */
  causes: Cause[];
}

export function isMapName(path: string): boolean {
  return /\.(tmx|tmj|ldtkl?)$/i.test(path);
}

/** Whether a file of this name is only ever named by a map, and not imported by itself. */
export function isCompanion(path: string): boolean {
  return /\.(tsx|tsj|tx|tj|png|jpe?g|webp|gif|bmp|tiled-project|tiled-session|world)$/i.test(path);
}

function pictureOf(name: string, data: string): NewPicture {
  const stem = Array.from(wordsOf(name).join('-')).slice(0, 40).join('') || 'picture';
  return { name: `${stem}-${hashOf(data).slice(0, 8)}.png`, data };
}

async function backdropOf(map: ForeignMap, art: MapArt): Promise<NewPicture | undefined> {
  for (let shrink = 1; ; shrink *= 2) {
    const data = await art.backdrop(map, shrink)?.png();
    if (data === undefined) return undefined;
    if (data.length * 0.75 <= LIMITS.pictureBytes) return pictureOf(map.name, data);
  }
}

function strangersIn(flat: FlatMap): ForeignMap {
  const map = foreignTiled({
    ...flat,
    layers: flat.layers.map((layer) => ({ ...layer, tiles: [], isVisible: false })),
  });
  const isKnown = (name: string): boolean => BUILT_IN_CATALOGUE.has(name) || isFigure(name);
  return { ...map, objects: map.objects.filter(({ className }) => !isKnown(className.toLowerCase())) };
}

/** A level that comes both in its project and as a file of its own is read once. */
function distinct(maps: readonly ForeignMap[]): ForeignMap[] {
  const keyOf = (map: ForeignMap): unknown =>
    /\.ldtkl$/i.test(map.at.file.path) ? `${map.identity}/${nameOf(map.at.file.path)}` : map;
  const seen = new Set<unknown>();
  return maps.filter((map) => !seen.has(keyOf(map)) && seen.add(keyOf(map)));
}

/** A file that is refused keeps no other out. */
export async function openImport(
  paths: readonly string[],
  tools: ImportTools,
  readBundle?: ReadBundle,
): Promise<OpenedImport> {
  const opened = new Map<string, Promise<SourceFile>>();
  const open = (path: string): Promise<SourceFile> => {
    if (!opened.has(path))
      opened.set(
        path,
        textOf(path, tools).then((text) => sourceFile(path, text)),
      );
    return opened.get(path)!;
  };
  const [own, found, notes, causes]: [OwnFile[], ForeignMap[], Note[], Cause[]] = [[], [], [], []];

  async function read(file: SourceFile): Promise<void> {
    if (isLdtk(file.value)) {
      const reading = await readLdtk(file, open);
      found.push(...reading.maps);
      notes.push(...reading.notes);
    } else if (isTiled(file.value)) {
      const flat = flattened(await linked(file, open));
      if (beganAsExport(flat.map)) own.push({ file, flat, strangers: strangersIn(flat) });
      else found.push(foreignTiled(flat));
    } else if (paths.length === 1 || paths.every(isCompanion) || !isTiledPart(file.value)) own.push({ file });
  }

  /** Undefined for a bundle, which is never opened whole. */
  async function openUnlessBundle(path: string): Promise<SourceFile | undefined> {
    fileAt(path, tools);
    const bundle = isMapName(path) || isCompanion(path) ? undefined : await readBundle?.(path);
    if (!bundle) return open(path);
    own.push({ file: { path, locate: () => [] }, bundle });
    return undefined;
  }

  // A wildcard names a map's tilesets and pictures too.
  for (const path of new Set(paths.every(isCompanion) ? paths : paths.filter((each) => !isCompanion(each)))) {
    const file = await openUnlessBundle(path).catch((thrown): void => {
      causes.push({
        ...fileProblem(thrown instanceof TooLarge ? 'limit' : 'unreadable', messageOf(thrown)),
        file: path,
      });
    });
    if (file) await read(file).catch((thrown) => notes.push(...notesOf(thrown)));
  }

  const maps = distinct(found);
  const strangers = own.flatMap((each) => each.strangers ?? []);
  const art = await MapArt.load([...maps, ...strangers], {
    canvas: tools.canvas,
    load: (path) => bitmapOf(path, tools),
  });
  const backdrops: OpenedImport['backdrops'] = new Map();
  const sprites: OpenedImport['sprites'] = new Map();
  for (const map of maps) {
    const backdrop = await backdropOf(map, art);
    if (backdrop) backdrops.set(map, backdrop);
  }
  for (const { className, art: cutout } of [...maps, ...strangers].flatMap(({ objects }) => objects)) {
    const canvas =
      !sprites.has(className) && sprites.size < LIMITS.objectTypes && isCutout(cutout) && art.sprite(cutout);
    if (canvas) sprites.set(className, { ...pictureOf(className, await canvas.png()), canvas });
  }
  // An export comes back whole without its pictures.
  const missing = art.notes.filter(({ file }) => !own.some((each) => each.file === file));
  return { own, maps, art, backdrops, sprites, causes: [...causes, ...causesOf([...notes, ...missing])] };
}
