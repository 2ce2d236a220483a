import { isTiled, readOwn, sourceFile } from '../core/formats/import';
import { notesOf } from '../core/formats/maps/source-file';
import { flattened } from '../core/formats/tiled/flatten';
import { unlinked } from '../core/formats/tiled/links';

/** Reads the whole text of a bundle, or of an exported map that names no other file. */
export function readWhole(text, catalogue, { ignoreHashes = false } = {}): ReturnType<typeof readOwn> {
  const file = sourceFile('map', text);
  try {
    const flat = isTiled(file.value) ? flattened(unlinked(file)) : undefined;
    return readOwn(file, catalogue, { flat, ignoreHashes });
  } catch (thrown) {
    return { levels: [], problems: file.locate(notesOf(thrown).map(({ file: _, ...finding }) => finding)) };
  }
}
