// Points out what the selected event or menu item names: an order's table, or an item's counters.
import { observer } from 'mobx-react-lite';
import { valueAt } from '../../../../core/json/value';
import { countersOf } from '../../../../core/kinds/shift/menu-edits';
import { MENU } from '../../../../core/kinds/shift/rule-lists';
import type { Layout, PlacedObject } from '../../../../core/level/layout';
import { clipped } from '../../../../core/wording';
import { type Draw, Drawing } from '../../../canvas/drawing';
import type { GuideProps } from '../../../canvas/kind-on-canvas';
import { COLOURS, drawFrames, drawLabel } from '../../../canvas/marks';

function namedBy(layout: Layout, entry: unknown, isItem: boolean): PlacedObject[] {
  if (isItem) return countersOf(layout, valueAt(entry, ['source']) ?? 'kitchen');
  return layout.objects.filter(({ playsAs, id }) => playsAs === 'table' && id === valueAt(entry, ['table']));
}

export const EntryMarks = observer(function EntryMarks({ canvas, layout, view }: GuideProps) {
  const path = canvas.session.selection.entry;
  const entry = path && valueAt(layout.value, path);
  if (entry === undefined) return null;
  const objects = namedBy(layout, entry, MENU.indexAt(path) !== undefined);
  const draw: Draw = (pen, pixel) => {
    drawFrames(pen, view, objects, COLOURS.selection, 'dashed');
    for (const { id, x, y, width } of objects)
      drawLabel(pen, view, { x: x + width / 2, y: y - 4 * pixel }, clipped(id, 24), COLOURS.selection);
  };
  return <Drawing view={view} draw={draw} />;
});
