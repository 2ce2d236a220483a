import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const ROOT = join(import.meta.dirname, '..');

/** The built `parlour` command. `npm test` builds it first; `npm run build -- cli` does so alone. */
export const BIN = join(ROOT, 'dist/cli/parlour.js');

export interface FolderOptions {
  /** Paths below the folder, each with a text, bytes, or a value to write as JSON. */
  files?: Record<string, unknown>;
  /** A folder to copy, absolute or from the project's root, such as `sample-levels`. `files` are added to it. */
  copyOf?: string;
  /** The folder's own name. */
  name?: string;
}

/** A temporary folder of levels, with a data folder of its own beside it in `base`. */
export function makeFolder({ files = {}, copyOf, name = 'levels' }: FolderOptions = {}) {
  const base = realpathSync.native(mkdtempSync(join(tmpdir(), 'parlour-test-')));
  const folder = join(base, name);
  const list = (root = folder) =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(root, path), { throwIfNoEntry: false })?.isFile())
      .map((path) => path.replaceAll('\\', '/'))
      .sort();
  const write = (path: string, content: unknown) => {
    const raw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), raw ? content : `${JSON.stringify(content, null, 2)}\n`);
  };
  mkdirSync(folder);
  if (copyOf) {
    // File by file, so that the copy of a read-only folder can be written to.
    const source = resolve(ROOT, copyOf);
    for (const path of list(source)) write(path, readFileSync(join(source, path)));
  }
  for (const [path, content] of Object.entries(files)) write(path, content);
  return {
    base,
    folder,
    data: join(base, 'data'),
    write,
    read: (path: string) => readFileSync(join(folder, path), 'utf8'),
    exists: (path: string) => existsSync(join(folder, path)),
    remove: (path: string) => rmSync(join(folder, path), { recursive: true }),
    /** Every file in and below the folder. */
    list: () => list(),
    dispose: () => rmSync(base, { recursive: true, force: true, maxRetries: 5 }),
  };
}
