// A project's pictures, and the parlour.json that may lie above a folder.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { inFolder } from '../core/campaign/paths';
import { isProjectFile, PROJECT_FILE } from '../core/campaign/project-file';
import { NO_SUCH_PICTURE, type ProjectPath, type StoredFile, type StoredPicture } from '../core/host/host';
import { isPictureName } from '../core/level/sprite';
import { LIMITS } from '../core/limits';
import { DAMAGED_PICTURE, inspectPicture, PICTURE_TOO_LARGE } from '../core/project/picture-file';
import { digest } from './data-folder';
import { causeOf, ifPossible } from './failure';
import { assertPlainPath, fileInside, pathBelow, realPath } from './paths';
import { readStored } from './stored-file';

/** Where a parlour.json above `folder` could be, nearest first. */
export function placesAbove(folder: string, up = '..'): ProjectPath[] {
  const parent = dirname(folder);
  return parent === folder ? [] : [inFolder(up, PROJECT_FILE), ...placesAbove(parent, `${up}/..`)];
}

/** The parlour.json in the real path `folder`, or else the nearest above it. */
export function nearestProject(folder: string): StoredFile | undefined {
  for (const path of [PROJECT_FILE, ...placesAbove(folder)]) {
    // A folder that may not be looked into holds none.
    const read =
      ifPossible(() => statSync(join(folder, path)))?.isFile() && readStored(join(folder, path), path);
    if (read && isProjectFile({ path, text: read.partialText })) return read.file;
  }
  return undefined;
}

function rootAbove(folder: string): string | undefined {
  const project = nearestProject(folder);
  return project && dirname(join(folder, project.path));
}

/** The folder of the project that governs `folder`, or else `folder` itself. */
export function projectRoot(folder: string): string {
  return rootAbove(folder) ?? folder;
}

/** As `fileInside`, but a path may start by going up, as far as the folder of the project above. */
export function fileInReach(folder: string, path: ProjectPath): string {
  if (!path.startsWith('../')) return fileInside(folder, path);
  assertPlainPath(path.replace(/^(\.\.\/)+/, ''));
  const root = projectRoot(folder);
  return fileInside(root, pathBelow(root, join(folder, path)) ?? '..');
}

/** The real file of a picture. It must be in its own project, or in `folder` where it has none. */
function pictureFile(folder: string, path: ProjectPath, rootOf: typeof rootAbove): string {
  assertPlainPath(path.replace(/^(\.\.\/)+/, ''));
  if (!isPictureName(path)) throw new Error('it is not a .png, .jpg or .webp file');
  // macOS takes the two spellings of an accent for one, so a project from there may name a file in the other.
  const spellings = [path, path.normalize('NFC'), path.normalize('NFD')].map((each) => join(folder, each));
  const file = spellings.find((each) => existsSync(each)) ?? join(folder, path);
  const reach = rootOf(folder) ?? folder;
  if (pathBelow(reach, file) === undefined) throw new Error('it is outside the project');
  const real = realPath(file);
  if ([reach, rootOf(dirname(file)) ?? reach].some((root) => pathBelow(root, real) === undefined))
    throw new Error('a link leads from it out of the project');
  return real;
}

/** Whether a PNG's pixels fail their checksums. The other formats have none. */
function hasDamagedPixels(bytes: Buffer): boolean {
  if (bytes.toString('latin1', 1, 4) !== 'PNG') return false;
  // After the signature, each chunk is its length, its type, its data, and the checksum of those two.
  for (let at = 8; bytes.toString('latin1', at + 4, at + 8) !== 'IEND'; ) {
    const end = at + 8 > bytes.length ? Infinity : at + 8 + bytes.readUInt32BE(at);
    if (end + 4 > bytes.length) return true;
    const isPixels = bytes.toString('latin1', at + 4, at + 8) === 'IDAT';
    if (isPixels && crc32(bytes.subarray(at + 4, end)) !== bytes.readUInt32BE(end)) return true;
    at = end + 4;
  }
  return false;
}

/** `path` starts from the real path `folder`. It never throws: a picture that cannot be used says why. */
export function readPicture(
  folder: string,
  path: ProjectPath,
  withData = false,
  rootOf = rootAbove,
): StoredPicture {
  const refused = (unreadable: string): StoredPicture => ({ path, version: 'unreadable', unreadable });
  try {
    const file = pictureFile(folder, path, rootOf);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats) return refused(NO_SUCH_PICTURE);
    if (!stats.isFile()) return refused('it is not a regular file');
    if (stats.size > LIMITS.pictureBytes) return refused(PICTURE_TOO_LARGE);
    const bytes = readFileSync(file);
    const found = { path, version: digest(bytes), ...inspectPicture(bytes) };
    if (found.unreadable !== undefined) return found;
    if (hasDamagedPixels(bytes)) return { path, version: found.version, unreadable: DAMAGED_PICTURE };
    return withData ? { ...found, data: bytes.toString('base64') } : found;
  } catch (error) {
    return refused(causeOf(error));
  }
}

function once<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** For one command or call: it reads each picture, and looks for each folder's project, only once. */
export function pictureReader(folder: string, withData = false): (path: ProjectPath) => StoredPicture {
  const rootOf = once(rootAbove);
  return once((path) => readPicture(folder, path, withData, rootOf));
}
