// The browser's ways of handing files to the page, and its canvas, as an import needs them.
import { base64 } from '@scure/base';
import type { PageTools } from '../studio/files/import-form';
import type { PickedFile } from '../studio/files/picked-files';
import { startBundleWorker } from './bundle-worker';

/** Of a dropped folder. What is not found among so many is asked for by name. */
const MOST_FILES = 20_000;

const isSkipped = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

export type Picked = PickedFile & { file: File };

export function picked(file: File, path = file.webkitRelativePath || file.name): Picked {
  return {
    file,
    path,
    size: file.size,
    bytes: async (length) => new Uint8Array(await file.slice(0, length).arrayBuffer()),
  };
}

async function addEntry(files: Picked[], entry: FileSystemEntry): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    if (file) files.push(picked(file, entry.fullPath.slice(1)));
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // A reader gives a folder's entries in batches, and then an empty one.
  const batch = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  for (let entries = await batch(); entries.length > 0; entries = await batch())
    for (const inner of entries)
      if (files.length < MOST_FILES && !isSkipped(inner.name)) await addEntry(files, inner);
}

/** With all that is in and below each folder. It must be called during the drop, after which the browser empties `items`. */
export async function droppedFiles({ items }: DataTransfer): Promise<Picked[]> {
  const dropped = Array.from(items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const files: Picked[] = [];
  for (const { entry, file } of dropped)
    if (entry?.isDirectory) await addEntry(files, entry);
    else if (file) files.push(picked(file));
  return files;
}

/** Shows the system's dialog, and calls `take` unless it is cancelled. */
export function askForFiles(what: 'files' | 'folder', take: (files: Picked[]) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    multiple: true,
    webkitdirectory: what === 'folder',
  });
  input.addEventListener('change', () => {
    const files = Array.from(input.files ?? [], (file) => picked(file));
    take(files.filter(({ path }) => !path.split('/').slice(1).some(isSkipped)));
  });
  input.click();
}

export const PAGE_TOOLS: PageTools = {
  startWorker: startBundleWorker,
  // Tiled and LDtk ignore a picture's colour profile, and a see-through colour must match exactly.
  decode: (bytes) => createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: 'none' }),
  canvas(width, height) {
    const bitmap = new OffscreenCanvas(width, height);
    const pen = bitmap.getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error(`Cannot draw a picture of ${width} x ${height} pixels.`);
    const png = async (): Promise<string> =>
      base64.encode(new Uint8Array(await (await bitmap.convertToBlob()).arrayBuffer()));
    return { bitmap, pen: pen, png };
  },
};
