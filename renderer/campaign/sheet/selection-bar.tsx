import { observer } from 'mobx-react-lite';
import type { MouseEvent } from 'react';
import { isNumberField } from '../../../core/level/fields';
import { counted } from '../../../core/wording';
import { shortcutText } from '../../commands/keys';
import { helpOf } from '../../inspector/field-input';
import { Button } from '../../ui/button';
import { showRamp } from './ramp-dialog';
import type { Sheet } from './sheet';
import { fillDown, setterOfSelected } from './sheet-edits';

/** A click on a button leaves the focus on the cells, so that their keys still work. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

/** Above the table once it has an added column: what can be done with the selected cells, and what they hold. */
export const SelectionBar = observer(function SelectionBar({ sheet }: { sheet: Sheet }) {
  const { columns, range, selectedRows: rows, selectedColumns: selected } = sheet;
  const { notices } = sheet.studio;
  if (columns.length === 0) return null;
  const [only] = selected.length === 1 ? selected : [];
  const size = rows.length > 1 ? `${counted(rows.length, 'level')}. ` : '';
  const help = range
    ? size + (only ? helpOf(only.schema) : '')
    : 'Select cells, then type or paste. Changes are saved at once. Grey is the default.';
  return (
    <div className="row selection-bar" role="group" aria-label="Selected cells">
      <Button
        disabled={!range?.bottom}
        title={`Copy the first value into the cells below it (${shortcutText('Mod+D')})`}
        onMouseDown={keepFocus}
        onClick={() => notices.attempt(() => fillDown(sheet))}
      >
        Fill down
      </Button>
      <Button
        disabled={rows.length < 2 || !selected.some(isNumberField)}
        title="Even steps from a first value to a last"
        onMouseDown={keepFocus}
        onClick={() => notices.attempt(() => showRamp(sheet))}
      >
        Ramp…
      </Button>
      <Button
        disabled={!range}
        title="Back to the default (Delete)"
        onMouseDown={keepFocus}
        onClick={() => notices.attempt(() => setterOfSelected(sheet)(''))}
      >
        Reset
      </Button>
      <span className="muted grow ellipsis" title={help}>
        {help}
      </span>
    </div>
  );
});
