import type { ReactElement } from 'react';
import { assignTables } from '../../core/edit/staff';
import { layoutFor } from '../../core/edit/things';
import type { JsonObject } from '../../core/json/value';
import { editLevel } from '../state/editing';
import { useSelection } from '../state/selection';
import { waiterLetter } from './guides';
import { openSelection } from './state';

/** Shown while tables are selected in a level that has waiters. */
export function ServedBy({ level }: { level: JsonObject }): ReactElement | null {
  useSelection((state) => state.selection);
  const selection = openSelection(level);
  const [{ objects }, chosen] = [layoutFor(level), new Set(selection.objects)];
  const waiters = objects.filter(({ type }) => type === 'waiter');
  const owners = new Set(
    objects
      .filter(({ type, id }) => type === 'table' && chosen.has(id))
      .map(({ fields }) => fields.waiter ?? ''),
  );
  if (waiters.length === 0 || owners.size === 0) return null;
  const choices = ['', ...waiters.map(({ id }) => id)];
  const current = owners.size === 1 ? choices.findIndex((id) => owners.has(id)) : -1;
  return (
    <label className="row">
      Served by
      <select
        value={current}
        onChange={({ target }) =>
          editLevel('Assign tables', (now) =>
            assignTables(now, selection, choices[Number(target.value)] || undefined),
          )
        }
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
}
