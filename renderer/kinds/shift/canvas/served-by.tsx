import { observer } from 'mobx-react-lite';
import { useRef } from 'react';
import { assignReference } from '../../../../core/edit/references';
import { focusCanvas } from '../../../ui/canvas-focus';
import { Select } from '../../../ui/choices';
import type { CanvasState } from '../../../canvas/state';
import { waiterLetter } from './table-owners';

/** Shown while tables are selected in a level that has waiters. */
export const ServedBy = observer(function ServedBy({ canvas }: { canvas: CanvasState }) {
  const { editableSelection: selection, session } = canvas;
  // A choice by pointer gives the keys back to the map. One by arrows does not, so that it can go on down the list.
  const isByKeys = useRef(false);
  const [objects, selected] = [canvas.layout?.objects ?? [], new Set(selection.objects)];
  const waiters = objects.filter(({ playsAs }) => playsAs === 'waiter');
  const tables = objects.filter(({ playsAs, id }) => playsAs === 'table' && selected.has(id));
  const owners = new Set(tables.map(({ fields }) => fields.waiter ?? ''));
  if (waiters.length === 0 || owners.size === 0) return null;
  const choices = ['', ...waiters.map(({ id }) => id)];
  const current = owners.size === 1 ? choices.findIndex((id) => owners.has(id)) : -1;
  const options = choices.map(
    (id, index) => [index, id ? `${waiterLetter(index - 1)}: ${id}` : 'The player'] as const,
  );
  const assign = (id: string | undefined): void => {
    session.document.editLayout('Assign tables', (layout) =>
      assignReference(layout, selection, 'waiter', id),
    );
    if (!isByKeys.current) focusCanvas();
  };
  return (
    <label className="row">
      Served by
      <Select
        value={current}
        onPointerDown={() => (isByKeys.current = false)}
        onKeyDown={() => (isByKeys.current = true)}
        options={current < 0 ? [[-1, '…'], ...options] : options}
        onChange={(index) => assign(choices[index] || undefined)}
      />
    </label>
  );
});
