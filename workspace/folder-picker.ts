// The host's side of the studio's own folder picker. Paths here are absolute.
import { existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nameFault } from '../core/campaign/paths';
import type { FolderListing } from '../core/host/host';
import { caseTwinFinder } from './case-twins';
import { ifPossible, tryTo } from './failure';
import { byName, isSkipped } from './scan';

export function listFolders(folder: string): FolderListing {
  const folders = tryTo(`look into ${folder}`, () => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => !entry.isFile() && !isSkipped(entry.name))
    .map(({ name }) => ({ name, folder: join(folder, name) }))
    .filter((entry) => ifPossible(() => statSync(entry.folder).isDirectory()))
    .sort((a, b) => byName(a.name, b.name));
  return { folder, parent: dirname(folder) === folder ? null : dirname(folder), folders };
}

export function makeFolder(parent: string, name: string): string {
  const folder = join(parent, name);
  tryTo(`make the folder ${name} in ${parent}`, () => {
    const fault = nameFault(name);
    if (fault) throw new Error(fault);
    if (existsSync(folder) || caseTwinFinder(parent)(name)) throw new Error('that name is taken');
    mkdirSync(folder);
  });
  return folder;
}
