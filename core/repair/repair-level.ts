// Searches a checked level for repairs, and writes one into its text. The studio and `parlour repair` share this.
import type { CheckedLevel } from '../check/check-level';
import { withRoomFor } from '../edit/insert-lines';
import { textWithoutRenames, versionedEdit } from '../edit/versioned-edit';
import { Stopped } from '../jobs/task-runner';
import type { JsonObject } from '../json/value';
import { type Rect, rectOf } from '../level/grid';
import type { Layout } from '../level/layout';
import type { Level, Teachable } from '../level/level';
import type { Repair, RepairResult, RepairSearch } from '../level/repair';
import { withPar } from '../par/save-plan';

export type Repairable = CheckedLevel & { playable: Level; layout: Layout };

/** Whether the level has no errors but perhaps its par, and is of a kind that has repairs. */
export function isRepairable(checked: CheckedLevel): checked is Repairable {
  return Boolean(checked.playable && checked.layout) && checked.kind.design?.repair !== undefined;
}

function occupiedIn({ objects }: Layout): Rect[] {
  return objects.filter(({ objectType }) => objectType.layer !== 'decor').map(rectOf);
}

/** The same for levels that have the same repairs, whatever their titles and looks. */
export function repairKey({ kind, playable, layout }: Repairable, teaches: readonly Teachable[]): string {
  const { optimalSolution, player, target } = playable;
  return (
    kind.playKey(playable) + JSON.stringify([optimalSolution, player, target, occupiedIn(layout), teaches])
  );
}

/** If the runner is stopped, the answer has the repairs that were proven by then. */
export async function searchRepairs(
  { kind, playable, layout }: Repairable,
  search: RepairSearch,
): Promise<RepairResult> {
  let known: RepairResult = { status: 'searching', repairs: [], notes: [], searched: [] };
  const onProgress = (result: RepairResult): void => {
    known = result;
    search.onProgress?.(result);
  };
  try {
    return await kind.design!.repair!(playable, { ...search, onProgress, occupied: occupiedIn(layout) });
  } catch (error) {
    if (error instanceof Stopped) return { ...known, status: 'stopped' };
    throw error;
  }
}

/** The level's text with the repair made and its par stored. A solution of the designer's own stays marked as that. */
export function repairedText({ text, value, schema, layout, playable }: Repairable, repair: Repair): string {
  const { keys, insertions, win, isPar } = repair;
  const level = { ...withRoomFor(layout, insertions), ...keys } as unknown as Level;
  const repaired = withPar(level, win, isPar && playable.optimalSearch ? 'proven' : undefined);
  return textWithoutRenames(versionedEdit(schema, text, value as JsonObject, repaired));
}
