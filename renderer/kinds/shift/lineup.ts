// A campaign's shifts as they stand in the editor: an open level counts with its unsaved edits.
import { campaignsOf, levelName } from '../../../core/campaign/campaign';
import { folderOf } from '../../../core/campaign/paths';
import { asShift, shiftKind } from '../../../core/kinds/shift/kind';
import type { Shift } from '../../../core/level/level';
import type { CheckedLevel } from '../../../core/check/check-level';
import { documentAt } from '../../state/documents';
import { bestWin, knownSearch } from '../../state/par';
import { checkedFile, useProject } from '../../state/project';

export interface Booking {
  path: string;
  name: string;
  level: Shift;
  /** Of the best win known. */
  parCycles?: number;
  /** The levels just before it that have errors, and so are passed over. */
  skipped: string[];
}

export function playableShift(checked: CheckedLevel | undefined): Shift | undefined {
  return asShift(checked?.playable);
}

export interface Lineup {
  bookings: Booking[];
  /** The levels with errors that come after the last booking. */
  skipped: string[];
}

/** The open level at `path` and those that follow it. Puzzles among them are left out. */
export function lineupFrom(path: string): Lineup {
  const files = [...useProject.getState().files.values()].filter(
    (file) => folderOf(file.path) === folderOf(path),
  );
  const [campaign] = campaignsOf(files, (file) => documentAt(file.path)?.checked ?? checkedFile(file));
  const levels = campaign?.levels ?? [];
  const first = levels.findIndex((level) => level.path === path);
  const lineup: Lineup = { bookings: [], skipped: [] };
  // A level whose file has gone from the disk is played alone.
  for (const entry of first < 0 ? [{ path, checked: documentAt(path)!.checked }] : levels.slice(first)) {
    const level = playableShift(entry.checked);
    const name = levelName(entry);
    const parCycles = level && bestWin(entry.checked, knownSearch(level))?.cycles;
    if (level)
      lineup.bookings.push({ path: entry.path, name, level, parCycles, skipped: lineup.skipped.splice(0) });
    else if (entry.checked.unparsed || entry.checked.kind === shiftKind) lineup.skipped.push(name);
  }
  return lineup;
}
