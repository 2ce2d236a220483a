// What opens on the active cell: a box to type in, or a list to choose from. The value goes into every selected cell.
import { Check } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { DropdownMenu } from 'radix-ui';
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react';
import { readValue } from '../../../core/edit/field-text';
import type { LevelField } from '../../../core/edit/level-fields';
import { Typing } from '../../studio/typing';
import { InputNote } from '../../ui/input-note';
import type { Sheet } from './sheet';
import { setterOfSelected } from './sheet-edits';

const FIELD_ID = 'sheet-cell';

/** `shown` is the active cell's text. */
export function typeInCell(sheet: Sheet, field: LevelField, shown: string, text: string): void {
  const isOne = sheet.selectedRows.length * sheet.selectedColumns.length === 1;
  sheet.studio.part(Typing).type(
    {
      id: FIELD_ID,
      label: field.label,
      // The active cell's own value is a change too, for the other cells.
      value: isOne ? shown : 'as it was',
      check(typed) {
        const { fault, note } = readValue(field, typed);
        return { fault, note };
      },
      onCommit: setterOfSelected(sheet),
    },
    text,
  );
}

interface EditorProps {
  sheet: Sheet;
  field: LevelField;
  shown: string;
}

export const TextEditor = observer(function TextEditor({ sheet, field, shown }: EditorProps) {
  const typing = sheet.studio.part(Typing);
  const input = useRef<HTMLInputElement>(null!);
  const entry = typing.entry?.field.id === FIELD_ID ? typing.entry : undefined;
  const { text = shown, fault, note } = entry ?? {};
  const count = sheet.selectedRows.length * sheet.selectedColumns.length;
  const said = fault ?? note ?? (count > 1 ? `Enter sets ${count} cells.` : undefined);
  const hasTyped = useRef(false);
  useEffect(() => {
    input.current.focus();
    if (!typing.entry) input.current.select();
  }, [typing]);
  // A command stores what is typed, and the editor then has nothing more to hold.
  useEffect(() => {
    if (hasTyped.current && !entry) sheet.setEditing(false);
    hasTyped.current = entry !== undefined;
  }, [sheet, entry]);

  const leave = (): void => {
    typing.finish();
    sheet.setEditing(false);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const { key, shiftKey, nativeEvent } = event;
    const by = shiftKey ? -1 : 1;
    const move = { Enter: [by, 0], Tab: [0, by], ArrowUp: [-1, 0], ArrowDown: [1, 0], Escape: [0, 0] }[key];
    if (!move || nativeEvent.isComposing) return;
    event.preventDefault();
    if (key === 'Escape') typing.cancel();
    else if (fault) return;
    else if (key === 'Enter') typeInCell(sheet, field, shown, text);
    leave();
    if (count === 1) sheet.move(move[0]!, move[1]!);
  };
  return (
    <>
      <input
        ref={input}
        autoComplete="off"
        aria-label={field.label}
        aria-invalid={fault !== undefined}
        value={text}
        onChange={({ target }) => typeInCell(sheet, field, shown, target.value)}
        onKeyDown={onKeyDown}
        onBlur={leave}
      />
      {said && <InputNote input={input} fault={fault} note={said} />}
    </>
  );
});

export function ChoiceEditor(
  props: EditorProps & { choices: readonly string[]; onClosed: () => void },
): ReactElement {
  const { sheet, field, shown, choices, onClosed } = props;
  const choose = (text: string): void => sheet.studio.notices.attempt(() => setterOfSelected(sheet)(text));
  return (
    <DropdownMenu.Root open modal={false} onOpenChange={() => sheet.setEditing(false)}>
      <DropdownMenu.Trigger className="choice-anchor" aria-label={field.label} tabIndex={-1} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu sheet-menu"
          align="start"
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            onClosed();
          }}
        >
          <DropdownMenu.RadioGroup value={shown} onValueChange={choose}>
            {choices.map((choice) => (
              <DropdownMenu.RadioItem key={choice} className="menu-item" value={choice}>
                <DropdownMenu.ItemIndicator className="menu-check">
                  <Check aria-hidden />
                </DropdownMenu.ItemIndicator>
                {choice}
              </DropdownMenu.RadioItem>
            ))}
          </DropdownMenu.RadioGroup>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
