// One labelled control for a plain value, made from its schema.
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { type Field, rangeText, type Schema } from '../../core/level/fields';
import { IconButton } from '../ui/button';
import { Select } from '../ui/choices';

interface FieldInputProps {
  field: Pick<Field, 'label' | 'required' | 'schema'>;
  value: unknown;
  /** In place of the schema's own choices: each value with its label. */
  choices?: Readonly<Record<string, string>>;
  /** `undefined` removes the key. May return why the value cannot be taken. */
  onChange: (value: unknown) => string | undefined | void;
}

function isNumeric({ type }: Schema): boolean {
  return type === 'integer' || type === 'number';
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** What is typed is written at once while it is valid, and otherwise stays in the control with the reason. */
function faultOf(typed: string, { required, schema }: FieldInputProps['field']): string | undefined {
  if (typed === '') return required ? 'This must not be empty.' : undefined;
  if (!isNumeric(schema))
    return schema.pattern && !new RegExp(schema.pattern, 'u').test(typed)
      ? `This ${schema.patternErrorMessage}.`
      : undefined;
  const number = Number(typed);
  if (schema.type === 'integer' && !Number.isInteger(number)) return 'This must be a whole number.';
  return number >= (schema.minimum ?? -Infinity) && number <= (schema.maximum ?? Infinity)
    ? undefined
    : `This must be ${rangeText(schema)}.`;
}

export function FieldInput({ field, value, choices, onChange }: FieldInputProps): ReactElement {
  const { label, required, schema } = field;
  const id = useId();
  /** What was typed. It is shown only while the level has `levelValue`, so an undo or another edit ends it. */
  const [entry, setEntry] = useState<{ typed: string; levelValue: unknown; fault?: string }>();
  const typing = entry?.levelValue === value ? entry : undefined;
  const options =
    choices ?? (schema.enum && Object.fromEntries(schema.enum.map((option) => [option, option])));
  const shown = textOf(value ?? schema.default);

  const type = (typed: string, unreadable = false): void => {
    const next = typed === '' ? undefined : isNumeric(schema) ? Number(typed) : typed;
    const fault =
      (unreadable ? 'This must be a number.' : faultOf(typed, field)) ?? onChange(next) ?? undefined;
    setEntry({ typed, levelValue: fault ? value : next, fault });
  };
  const shared = { id, 'aria-describedby': `${id}-help` };
  const fallback =
    schema.default === undefined || schema.default === '' ? '' : `Default ${textOf(schema.default)}.`;
  const range = rangeText(schema);
  const help = [range && `${range}.`, fallback, schema.description].filter(Boolean).join(' ');
  return (
    <div className="field" title={help}>
      <label htmlFor={id} className={value === undefined ? 'muted' : undefined}>
        {label}
      </label>
      <div className="row">
        {options ? (
          <Select
            {...shared}
            className="grow"
            value={shown}
            options={Object.entries({
              ...(Object.hasOwn(options, shown) ? {} : { [shown]: shown }),
              ...options,
            })}
            onChange={(option) => onChange(option || undefined)}
          />
        ) : (
          <input
            {...shared}
            {...(isNumeric(schema)
              ? {
                  type: 'number',
                  min: schema.minimum,
                  max: schema.maximum,
                  step: schema.type === 'integer' ? 1 : 'any',
                }
              : { className: 'grow', maxLength: schema.maxLength })}
            value={typing?.typed ?? shown}
            placeholder={textOf(schema.default)}
            aria-invalid={typing?.fault !== undefined}
            onChange={({ target }) => type(target.value, target.validity.badInput)}
            onBlur={() => setEntry(undefined)}
          />
        )}
        {schema['x-unit'] && <span className="muted grow ellipsis">{schema['x-unit']}</span>}
        {!required && value !== undefined && (
          <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => onChange(undefined)} />
        )}
      </div>
      <p
        id={`${id}-help`}
        className={typing?.fault ? 'field-help bad' : 'field-help muted'}
        aria-live="polite"
      >
        {typing?.fault ?? help}
      </p>
    </div>
  );
}
