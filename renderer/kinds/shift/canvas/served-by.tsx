import { observer } from 'mobx-react-lite';
import { useRef } from 'react';
import { assignReference } from '../../../../core/edit/references';
import { focusCanvas } from '../../../ui/canvas-focus';
import type { CanvasState } from '../../../canvas/state';
import { waiterLetter } from './table-owners';

/** Shown while tables are selected in a level that has waiters. */
export const ServedBy = observer(function ServedBy({ canvas }: { canvas: CanvasState }) {
  const { editableSelection: selection, session } = canvas;
  // A choice by pointer gives the keys back to the map. One by arrows does not, so that it can go on down the list.
  const isByKeys = useRef(false);
  const [objects, selected] = [canvas.layout?.objects ?? [], new Set(selection.objects)];
  const waiters = objects.filter(({ type }) => type === 'waiter');
  const tables = objects.filter(({ type, id }) => type === 'table' && selected.has(id));
  const owners = new Set(tables.map(({ fields }) => fields.waiter ?? ''));
  if (waiters.length === 0 || owners.size === 0) return null;
  const choices = ['', ...waiters.map(({ id }) => id)];
  const current = owners.size === 1 ? choices.findIndex((id) => owners.has(id)) : -1;
  const assign = (id: string | undefined): void => {
    session.document.editLayout('Assign tables', (layout) =>
      assignReference(layout, selection, 'waiter', id),
    );
    if (!isByKeys.current) focusCanvas();
  };
  return (
    <label className="row">
      Served by
      <select
        value={current}
        onPointerDown={() => (isByKeys.current = false)}
        onKeyDown={() => (isByKeys.current = true)}
        onChange={({ target }) => assign(choices[Number(target.value)] || undefined)}
      >
        {current < 0 && <option value={-1}>…</option>}
        {choices.map((id, index) => (
          <option key={id} value={index}>
            {index === 0 ? 'The player' : `${waiterLetter(index - 1)}: ${id}`}
          </option>
        ))}
      </select>
    </label>
  );
});
