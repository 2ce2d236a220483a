import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { dataPath } from './data-folder';
import { tryTo } from './failure';
import { recentFolders } from './preferences';

/** Where a designer would look for their work, unless they have said where Parlour keeps things. */
function samplesFolder(): string {
  const documents = join(homedir(), 'Documents');
  return process.env.PARLOUR_DATA || !existsSync(documents)
    ? dataPath('Samples')
    : join(documents, 'Parlour Samples');
}

/** `cpSync` cannot read from Electron's archive, and would carry over the modes of a read-only installation. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyFolder(join(from, entry.name), join(to, entry.name));
    else writeFileSync(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}

/** The last folder used, or else the user's own copy of the samples, which is made once and never overwritten. */
export function firstFolder(installation: string): string {
  const folder = recentFolders()[0] ?? samplesFolder();
  if (existsSync(folder)) return folder;
  tryTo(`copy the samples to ${folder}`, () => {
    // The copy is made under another name first, so that half a copy is never taken for the user's own.
    copyFolder(join(installation, 'sample-levels'), `${folder}.partial`);
    renameSync(`${folder}.partial`, folder);
  });
  return folder;
}
