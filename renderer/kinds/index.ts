import type { LevelKind } from '../../core/level/level-kind';
import type { KindView } from './kind-view';
import { puzzleView } from './puzzle/view';
import { shiftView } from './shift/view';

/** One for each of core's `KINDS`. */
export const KIND_VIEWS: readonly KindView[] = [puzzleView, shiftView];

export const LEVEL_MAKERS = KIND_VIEWS.flatMap(({ maker }) => maker ?? []);

export function viewOfKind(kind: LevelKind): KindView {
  const view = KIND_VIEWS.find((known) => known.kind === kind);
  if (!view) throw new Error(`The studio has no view of a ${kind.name}.`);
  return view;
}
