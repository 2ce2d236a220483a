// A campaign's shifts as they stand in the editor: an open level counts with its unsaved edits.
import { campaignsOf, levelName } from '../../../../core/campaign/campaign';
import { folderOf } from '../../../../core/campaign/paths';
import { asShift, shiftKind } from '../../../../core/kinds/shift/kind';
import type { LevelDocument } from '../../../studio/document';
import type { Studio } from '../../../studio/studio';
import type { Playlist } from '../game/game';

/** The open level and those that follow it. Puzzles among them are left out. */
export function playlistFrom({ project, tabs, par }: Studio, document: LevelDocument): Playlist {
  const files = [...project.files.values()].filter(({ path }) => folderOf(path) === folderOf(document.path));
  const [campaign] = campaignsOf(
    files,
    (file) => tabs.at(file.path)?.document.checked ?? project.checked(file),
  );
  const levels = campaign?.levels ?? [];
  const first = levels.findIndex(({ path }) => path === document.path);
  const playlist: Playlist = { entries: [], skipped: [] };
  // A level whose file has gone from the disk is played alone.
  for (const { path, checked } of first < 0 ? [document] : levels.slice(first)) {
    const level = asShift(checked.playable);
    const name = levelName({ path, checked });
    const parCycles = (): number | undefined => level && par.bestWin(level, checked.stored)?.cycles;
    if (level)
      playlist.entries.push({
        path,
        name,
        level,
        catalogue: checked.catalogue,
        parCycles,
        skipped: playlist.skipped.splice(0),
      });
    else if (checked.unparsed || checked.kind === shiftKind) playlist.skipped.push(name);
  }
  return playlist;
}
