// A project may be checked out on a disk that ignores case, so no disk is given two names that differ only by it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inFolder } from '../core/campaign/paths';
import type { ProjectPath } from '../core/host/host';
import { ifPossible } from './failure';
import { foldCase } from './paths';

/** Gives a function that finds the file or folder whose name differs only by case from a part of a path. */
export function caseTwinFinder(folder: string): (path: ProjectPath) => ProjectPath | undefined {
  const listings = new Map<ProjectPath, { exact: Set<string>; folded: Map<string, string> }>();
  return (path) => {
    let parent = '';
    for (const name of path.split('/')) {
      let listing = listings.get(parent);
      if (!listing) {
        const names = ifPossible(() => readdirSync(join(folder, parent))) ?? [];
        listing = { exact: new Set(names), folded: new Map(names.map((each) => [foldCase(each), each])) };
        listings.set(parent, listing);
      }
      if (!listing.exact.has(name)) {
        const twin = listing.folded.get(foldCase(name));
        return twin && inFolder(parent, twin);
      }
      parent = inFolder(parent, name);
    }
    return undefined;
  };
}
