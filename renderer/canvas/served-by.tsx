import type { ReactElement } from 'react';
import { assignReference } from '../../core/edit/references';
import type { Layout } from '../../core/level/layout';
import { editLayout } from '../state/editing';
import { useSelection } from '../state/selection';
import { waiterLetter } from './guides';
import { openSelection } from './state';

/** Shown while tables are selected in a level that has waiters. */
export function ServedBy({ level }: { level: Layout }): ReactElement | null {
  useSelection((state) => state.selection);
  const selection = openSelection(level);
  const [{ objects }, chosen] = [level, new Set(selection.objects)];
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
          editLayout('Assign tables', (now) =>
            assignReference(now, selection, 'waiter', choices[Number(target.value)] || undefined),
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
