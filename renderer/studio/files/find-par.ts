import { playsAlike, textWithPar } from '../../../core/par/changed-par';
import { counted } from '../../../core/wording';
import { resultOf } from '../par-searches';
import type { Studio } from '../studio';
import { changeMany } from './change-many';

async function findEach(studio: Studio, paths: readonly string[]): Promise<void> {
  const { project, par } = studio;
  const { folder } = project;
  for (const path of paths) {
    const file = project.files.get(path);
    const searched = file && project.checked(file);
    if (!searched?.playable) continue;
    const result = await resultOf(par.complete(searched.playable));
    if (project.folder !== folder) return;
    await changeMany(studio, () => ({
      label: 'Update par',
      changeLevel: (level) =>
        level.path === path && level.checked.playable && playsAlike(level.checked, searched)
          ? { text: textWithPar(level.checked, result) }
          : undefined,
    }));
  }
  const drafts = paths.filter((path) => {
    const file = project.files.get(path);
    return file && project.checked(file).level?.optimalActionCount === undefined;
  });
  studio.notices.notify(
    drafts.length === 0
      ? `Found the par of ${counted(paths.length, 'level')} again.`
      : `These have no par now, and are drafts: ${drafts.join(', ')}.`,
  );
}

/** Searches saved levels one by one, and stores each par unless the level has come to play differently meanwhile. */
export function findParAgain(studio: Studio, paths: readonly string[]): Promise<void> {
  return studio.notices.during(
    `Finding the par of ${counted(paths.length, 'level')}…`,
    findEach(studio, paths),
  );
}
