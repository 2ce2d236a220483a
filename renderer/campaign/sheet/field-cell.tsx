import { observer } from 'mobx-react-lite';
import { type PointerEvent, type SyntheticEvent, useEffect, useRef } from 'react';
import type { CheckedLevel } from '../../../core/check/check-level';
import { choicesOf, textOfValue } from '../../../core/edit/field-text';
import { type FieldValue, fieldValueOf, type LevelField, whyBlank } from '../../../core/edit/level-fields';
import { isNumberField } from '../../../core/level/fields';
import { Typing } from '../../studio/typing';
import { ChoiceEditor, TextEditor, typeInCell } from './cell-editors';
import type { CellName, Sheet } from './sheet';
import { dragOverCells, pressOnCell } from './sheet-input';

interface FieldCellProps {
  sheet: Sheet;
  identity: string;
  checked: CheckedLevel;
  field: LevelField;
  row: number;
  column: number;
}

export function cellClasses(field: LevelField, cell: FieldValue | undefined, isSelected: boolean): string {
  const looks = [
    isNumberField(field) && 'number',
    !cell ? 'blank' : !cell.isOwn && 'default',
    isSelected && 'selected',
  ];
  return ['sheet-cell', ...looks].filter(Boolean).join(' ');
}

/** One level's value in an added column. A default is grey, and a field that the level does not have is blank. */
export const FieldCell = observer(function FieldCell(props: FieldCellProps) {
  const { sheet, identity, checked, row, column } = props;
  const { selection, range } = sheet;
  const element = useRef<HTMLTableCellElement>(null!);
  const cell = fieldValueOf(checked, props.field.name);
  const { field } = cell ?? props;
  const shown = textOfValue(field, cell?.value);
  const choices = choicesOf(field);
  const isAt = (corner?: CellName): boolean => corner?.identity === identity && corner.name === field.name;
  const isActive = isAt(selection?.active);
  const isEditing = isActive && sheet.isEditing;
  const isSelected = sheet.isSelected(row, column);
  const isRevealed = isAt(selection?.end) && selection?.isRevealed;
  const why = cell ? undefined : whyBlank(checked, field.name)?.why;
  const blank = why && `This cell takes nothing: ${why}.`;
  const focus = (): void => element.current?.focus({ preventScroll: true });

  useEffect(() => {
    // Where an editor was left by a click or a key, the focus stays where that put it.
    const isElsewhere = document.activeElement?.matches('input, textarea, [role=dialog] *');
    if (isActive && !isEditing && !isElsewhere) focus();
  }, [isActive, isEditing, selection]);
  useEffect(() => {
    if (isRevealed) element.current.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isRevealed, selection]);

  const edit = (typed?: string): void => {
    if (blank && sheet.selectedRows.length === 1) return sheet.studio.notices.notify(blank);
    if (typed && !choices) typeInCell(sheet, field, shown, typed);
    return sheet.setEditing(true);
  };
  /** The editors' events come here too, also those of a list that is drawn elsewhere in the page. */
  const isOwn = ({ target, currentTarget }: SyntheticEvent): boolean => target === currentTarget;
  const press = (event: PointerEvent<HTMLElement>): void => {
    if (event.button !== 0 || !isOwn(event)) return;
    // Otherwise the browser would move the focus to this cell, also where it only ends a range.
    event.preventDefault();
    sheet.studio.part(Typing).finish();
    getSelection()?.removeAllRanges();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    sheet.select(row, column, { extend: event.shiftKey, isRevealed: false });
    dragOverCells(sheet, event);
  };
  return (
    <td
      ref={element}
      role="gridcell"
      className={cellClasses(field, cell, isSelected) + (isActive ? ' active' : '')}
      aria-selected={isSelected}
      aria-readonly={!cell}
      title={blank ?? (cell?.isOwn ? shown : 'The default')}
      tabIndex={isActive || (!range && column === 0) ? 0 : -1}
      data-own-keys
      data-row={row}
      data-column={column}
      onPointerDown={press}
      onMouseDown={(event) => isOwn(event) && event.preventDefault()}
      onDoubleClick={(event) => isOwn(event) && edit()}
      onFocus={(event) => isOwn(event) && !isActive && sheet.select(row, column)}
      onKeyDown={(event) => isOwn(event) && pressOnCell(sheet, event, edit)}
    >
      {shown}
      {isEditing && !choices && <TextEditor {...{ sheet, field, shown }} />}
      {isEditing && choices && <ChoiceEditor {...{ sheet, field, shown, choices }} onClosed={focus} />}
    </td>
  );
});
