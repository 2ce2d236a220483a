import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { rename } from './atomic';
import { dataPath } from './data-folder';
import { ifPossible, tryTo } from './failure';
import { recentFolders } from './preferences';

/** Where a designer would look for their work, unless they have said where Parlour keeps things. */
function samplesInDocuments(): string | undefined {
  const documents = join(homedir(), 'Documents');
  return process.env.PARLOUR_DATA || !existsSync(documents) ? undefined : join(documents, 'Parlour Samples');
}

/** `cpSync` cannot read from Electron's archive, and would carry over the modes of a read-only installation. */
function copyFolder(from: string, to: string): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) copyFolder(join(from, entry.name), join(to, entry.name));
    else writeFileSync(join(to, entry.name), readFileSync(join(from, entry.name)));
  }
}

/** Returns `folder`, once it holds the samples and can be listed. */
function withSamples(installation: string, folder: string): string {
  tryTo(`copy the samples to ${folder}`, () => {
    if (!existsSync(folder)) {
      // The copy is made under another name first, so that half a copy is never taken for the user's own.
      copyFolder(join(installation, 'sample-levels'), `${folder}.partial`);
      rename(`${folder}.partial`, folder);
    }
    readdirSync(folder);
  });
  return folder;
}

/**
 * The last folder used, or else the user's own copy of the samples, which is made once and never overwritten.
 * A folder may exist and yet be closed to Parlour, as Documents is after "Don't Allow" on macOS.
 */
export function firstFolder(installation: string): string {
  const inDocuments = samplesInDocuments();
  return (
    recentFolders().find((folder) => ifPossible(() => readdirSync(folder))) ??
    (inDocuments && ifPossible(() => withSamples(installation, inDocuments))) ??
    withSamples(installation, dataPath('Samples'))
  );
}
