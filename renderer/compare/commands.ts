// The view is loaded when it is first asked for, so that the studio starts without it.
import type { Backup } from '../../core/host/host';
import { inGroup, onLevel } from '../commands/registry';
import type { LevelDocument } from '../studio/document';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';

/** The view takes a moment to open, in which a double click must not open a second. */
class CompareView {
  isOpen = false;
}

/** `other` is a saved version, or the path of another level. */
export async function showCompare(
  studio: Studio,
  document: LevelDocument,
  other?: Backup | string,
): Promise<void> {
  const view = studio.part(CompareView);
  if (view.isOpen) return;
  view.isOpen = true;
  try {
    const { showCompareDialog } = await import('./compare-dialog');
    await showCompareDialog(studio, document, other);
  } finally {
    view.isOpen = false;
  }
}

async function keep({ document }: Session, studio: Studio): Promise<void> {
  const { showKeepDialog } = await import('./name-dialog');
  if (await showKeepDialog(studio, document))
    studio.notices.notify(
      'The variant is kept. Level › Compare and variants shows it beside the level, and swaps it in.',
    );
}

export const compareCommands = inGroup('Level', 'compare', [
  {
    id: 'level.compare',
    label: 'Compare and variants…',
    ...onLevel(({ document }, studio) => showCompare(studio, document)),
  },
  { id: 'level.keep-variant', label: 'Keep as a variant…', ...onLevel(keep) },
]);
