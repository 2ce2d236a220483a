import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Changes with any file that a measurement could depend on: core/, the schemas' defaults, and the libraries' versions. */
export function rulesHash(root: string): string {
  const filesIn = (folder: string): string[] =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  const files = [
    'package.json',
    ...filesIn('core').filter((path) => /\.\w+$/.test(path)),
    ...filesIn('schemas').filter((path) => path.endsWith('.schema.json')),
  ];
  const hash = createHash('sha256');
  for (const path of files.sort()) hash.update(readFileSync(join(root, path)));
  return hash.digest('hex').slice(0, 24);
}
