// The variants of a level, on disk. They are written through `commit`, as levels are.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inFolder, isVariantOf, VARIANTS_FOLDER } from '../core/campaign/paths';
import type { ProjectPath, StoredVariants } from '../core/host/host';
import { deletedIn } from './backups';
import { causeOf, tryTo } from './failure';
import { assertPlainPath, fileInside } from './paths';
import { readStored, unreadable } from './stored-file';

/** `campaign` is a folder below the real path `root`, or empty for `root` itself. */
export function variantsOf(root: string, campaign: ProjectPath, levelId: string): StoredVariants {
  const folder = inFolder(campaign, VARIANTS_FOLDER);
  const isWanted = (path: ProjectPath): boolean => isVariantOf(path, campaign, levelId);
  const names = tryTo(`look into ${folder}`, () => {
    assertPlainPath(folder);
    const isFolder = statSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory();
    return isFolder ? readdirSync(fileInside(root, folder)) : [];
  });
  const paths = names.map((name) => inFolder(folder, name)).filter(isWanted);
  const deleted = deletedIn(root, (path) => isWanted(path) && !paths.includes(path));
  return {
    kept: paths.flatMap((path) => {
      try {
        return readStored(fileInside(root, path), path)?.file ?? [];
      } catch (error) {
        return unreadable(path, causeOf(error)).file;
      }
    }),
    // A swap that is undone, redone and undone deletes one file twice.
    deleted: deleted.filter((each) => each === deleted.find(({ path }) => path === each.path)),
  };
}
