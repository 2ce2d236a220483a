import type { Match } from '../../core/find/match';
import { spanAt, treeOf } from '../../core/json/tree';
import { selectionBounds } from '../../core/edit/things';
import { rectOf } from '../../core/level/grid';
import { selectionAt } from '../json/selection-paths';
import type { Studio } from '../studio/studio';

/** Shows the level with the thing selected, and its text in the JSON pane. The focus stays where it is. */
export function goToMatch({ tabs }: Studio, path: string, match: Match): void {
  const session = tabs.open(path);
  if (!session) return;
  const { layout, text, unparsed } = session.document.checked;
  const named = layout ? selectionAt(match.path, layout) : {};
  session.select(match.sort === 'note' && match.cell ? { cells: rectOf(match.cell) } : named);
  const cell = match.cell ?? (layout && selectionBounds(layout, session.selection));
  session.reveal({
    cell,
    span: unparsed ? undefined : spanAt(treeOf(text), match.path),
    field: match.path,
    keepsFocus: true,
  });
}
