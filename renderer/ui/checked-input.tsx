// The input for every number, and for text that can be refused. It commits on Enter or when it is left.
import { observer } from 'mobx-react-lite';
import { type ComponentProps, type KeyboardEvent, type ReactElement, useEffect, useId, useRef } from 'react';
import { isNumberField } from '../../core/level/fields';
import { numberIn } from '../../core/level/read-typed';
import { useFeedback } from './feedback-context';
import { InputNote } from './input-note';
import { type FieldRules, stepped, typedField } from './read-typed';

type Props<Value> = FieldRules<Value> & Omit<ComponentProps<'input'>, 'value'>;

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

export const CheckedInput = observer(function CheckedInput(props: Props<string | number>) {
  const { label, value = '', schema, required, isLive, check, onCommit, ...rest } = props;
  const { typing } = useFeedback();
  const id = useId();
  const input = useRef<HTMLInputElement>(null!);
  const entry = typing.entry?.field.id === id ? typing.entry : undefined;
  const { text = String(value), fault, note } = entry ?? {};
  const isNumber = isNumberField({ schema });
  const isTyping = entry !== undefined;
  const field = typedField(id, { label, value, schema, required, isLive, check, onCommit });

  // In a dialog a refused text stays in its field, and keeps the form from being submitted.
  useEffect(() => input.current.setCustomValidity(fault ?? ''), [fault]);
  useEffect(() => {
    if (!isTyping) return undefined;
    const element = input.current;
    const isInForm = element.form !== null;
    const staysRefused = (): boolean => isInForm && typing.entry?.fault !== undefined;
    const leave = ({ type, target }: Event): void => {
      const isInside = type === 'pointerdown' && target === element;
      if (!isInside && !staysRefused()) typing.finish();
    };
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    element.addEventListener('blur', leave, options);
    // A press acts before it moves the focus, and some presses never move it.
    window.addEventListener('pointerdown', leave, options);
    return () => {
      listening.abort();
      if (typing.entry?.field.id !== id) return;
      if (staysRefused()) typing.cancel();
      else typing.finish();
    };
  }, [typing, id, isTyping]);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing) return;
    const step = isNumber && STEPS[event.key];
    if (step || (event.key === 'Enter' && fault)) event.preventDefault();
    if (step) typing.type(field, stepped(text, step, schema));
    if (event.key === 'Enter' && !fault) typing.finish();
    if (event.key === 'Escape') typing.cancel();
  };
  const now = numberIn(text);
  return (
    <>
      <input
        {...rest}
        {...(isNumber && {
          role: 'spinbutton',
          inputMode: 'decimal',
          'aria-valuemin': schema.minimum,
          'aria-valuemax': schema.maximum,
          'aria-valuenow': Number.isNaN(now) ? undefined : now,
        })}
        ref={input}
        required={required}
        autoComplete="off"
        aria-label={label}
        aria-invalid={fault ? true : rest['aria-invalid']}
        value={text}
        onChange={({ target }) => typing.type(field, target.value)}
        onKeyDown={onKeyDown}
        // The note below already gives the reason that the browser's own bubble would.
        onInvalid={(event) => fault && event.preventDefault()}
      />
      {(fault ?? note) && (
        <InputNote
          input={input}
          fault={fault}
          note={note}
          // Within its panel, the note cannot cover the help at the panel's foot.
          collisionBoundary={input.current?.closest('.panel-body')}
          collisionPadding={4}
        />
      )}
    </>
  );
});

/** `schema` gives its range, and with `type: 'integer'` refuses fractions. */
export function NumberField(props: Props<number>): ReactElement {
  return <CheckedInput {...(props as Props<string | number>)} schema={{ type: 'number', ...props.schema }} />;
}
