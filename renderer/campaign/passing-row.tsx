// A row that has come into view while the campaign's table is scrolling. A whole row takes too long to draw in each frame,
// so this one has only its main texts, where the whole row will have them once the scrolling stops.
import { observer } from 'mobx-react-lite';
import { textOfValue } from '../../core/edit/field-text';
import { fieldValueOf } from '../../core/edit/level-fields';
import { points } from '../../core/difficulty/wording';
import type { Entry } from './entries';
import { cellClasses } from './sheet/field-cell';
import type { Sheet } from './sheet/sheet';

interface PassingRowProps {
  sheet: Sheet;
  entry: Entry;
  row: number;
  /** In pixels. */
  height: number;
  className?: string;
}

export const PassingRow = observer(function PassingRow(props: PassingRowProps) {
  const { sheet, entry, row, height, className = '' } = props;
  const { position, slug, name, checked, rating } = entry;
  return (
    <tr aria-hidden className={`passing ${className}`} data-place={position} style={{ height }}>
      <td>{position}</td>
      <th>{slug ? `${slug} ${name}` : name}</th>
      {sheet.columns.map((field, column) => {
        const cell = fieldValueOf(checked, field.name);
        return (
          <td
            key={field.name}
            className={cellClasses(field, cell, sheet.isSelected(row, column))}
            data-row={row}
            data-column={column}
          >
            {textOfValue(cell?.field ?? field, cell?.value)}
          </td>
        );
      })}
      <td>{rating && points(rating.score)}</td>
    </tr>
  );
});
