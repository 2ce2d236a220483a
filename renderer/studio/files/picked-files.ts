// The files that the designer has chosen or dropped. A page can read no others, so what a map names is looked for among them.
import { nameOf } from '../../../core/campaign/paths';
import { isCompanion, isMapName } from '../../../core/formats/open-import';

export interface PickedFile {
  /** Its name or, for one of a folder, its path from that folder's parent. */
  path: string;
  size: number;
  /** The first `length` bytes, or all. */
  bytes: (length?: number) => Promise<Uint8Array>;
  /** The browser's own, which a worker can read. */
  file?: unknown;
}

/** A bundle's list of levels, or a map's list of layers, begins within this. */
const HEAD_BYTES = 20_000;

/** From the name backwards, as disks that ignore case and the form of accents would compare them. */
function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.normalize().toLowerCase().split('/'))
    if (part === '..') parts.shift();
    else if (part !== '' && part !== '.') parts.unshift(part);
  return parts;
}

/** The file with the name in `path` whose folders agree with it furthest. Among equals, the first. */
export function findPicked(files: readonly PickedFile[], path: string): PickedFile | undefined {
  const exact = files.find((file) => file.path === path);
  if (exact) return exact;
  const wanted = partsOf(path);
  let best: { file?: PickedFile; agreeing: number } = { agreeing: 0 };
  for (const file of files) {
    const parts = partsOf(file.path);
    const differs = wanted.findIndex((part, index) => part !== parts[index]);
    const agreeing = differs < 0 ? wanted.length : differs;
    if (agreeing > best.agreeing) best = { file, agreeing };
  }
  // A level of LDtk that was chosen without its folder does not know the name of its project.
  return best.file ?? (path.endsWith('.ldtk') ? files.find((file) => /\.ldtk$/i.test(file.path)) : undefined);
}

export async function looksImportable({ path, bytes }: PickedFile): Promise<boolean> {
  if (isMapName(path)) return true;
  if (isCompanion(path) || (path.includes('/') && !/\.json$/i.test(path))) return false;
  const head = String.fromCharCode(...(await bytes(HEAD_BYTES).catch(() => [])));
  return /"(levels|layers)"\s*:\s*\[/.test(head) && !/"runs"/.test(head);
}

/** Those to import, in the order of their names. Of a folder, only what looks like a map or a bundle. */
export async function importsAmong(files: readonly PickedFile[]): Promise<string[]> {
  const hasProject = files.some(({ path }) => /\.ldtk$/i.test(path));
  const paths: string[] = [];
  for (const file of files) {
    const { path } = file;
    if (isCompanion(path) || (hasProject && /\.ldtkl$/i.test(path)) || /\/backups\/.*\.ldtkl?$/i.test(path))
      continue;
    if (path === nameOf(path) || (await looksImportable(file))) paths.push(path);
  }
  return paths.sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}
