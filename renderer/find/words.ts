// How a match reads, in the results and in the preview.
import type { Match } from '../../core/find/match';
import { coordinatesOf } from '../../core/level/grid';
import { capitalised, counted } from '../../core/wording';

/** What stands before its value: a field's own key. Its sections are part of the detail. */
export function prefixOf({ sort, field }: Match): string {
  return field === undefined || sort === 'title' ? '' : `${field.split('.').at(-1)} = `;
}

/** What sort of thing it is, and where. */
export function detailOf({ sort, field = '', object, cell, count, isDefault }: Match): string {
  const at = cell ? ` at ${coordinatesOf(cell)}` : '';
  if (count !== undefined) return `${counted(count, 'cell')}${count > 1 ? ', the first' : ''}${at}`;
  if (sort === 'title') return `Title (${field})`;
  if (sort === 'object') return `Object ${object ?? ''}${at}`;
  if (sort === 'id') return `Id of the object${at}`;
  const section = field.split('.').slice(0, -1).join('.');
  const place = `${section && ` in ${section}`}${object === undefined ? '' : ` of ${object}`}${at}`;
  return `${capitalised(isDefault ? `default ${sort}` : sort)}${place}`;
}
