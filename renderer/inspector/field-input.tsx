// One labelled control for a plain value, made from its schema.
import { RotateCcw } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { type Field, rangeText, wordsOf } from '../../core/level/fields';
import { IconButton } from '../ui/button';
import { CheckedInput } from '../ui/checked-input';
import { Select } from '../ui/choices';
import type { FieldEdit } from './field-edits';

interface FieldInputProps extends FieldEdit {
  field: Pick<Field, 'label' | 'required' | 'schema'>;
  value: unknown;
  /** In place of the schema's own choices: each value with its label. */
  choices?: Readonly<Record<string, string>>;
  isLive?: boolean;
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function FieldInput({ field, value, choices, ...edit }: FieldInputProps): ReactElement {
  const { label, required, schema } = field;
  const id = useId();
  const options =
    choices ?? (schema.enum && Object.fromEntries(schema.enum.map((option) => [option, wordsOf(option)])));
  const shown = textOf(value ?? schema.default);
  const shared = { id, 'aria-describedby': `${id}-help` };
  const fallback =
    schema.default === undefined || schema.default === '' ? '' : `Default ${textOf(schema.default)}.`;
  const range = rangeText(schema);
  const help = [range && `${range}.`, fallback, schema.description].filter(Boolean).join(' ');
  return (
    <div className="grow field" title={help}>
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
            onChange={(option) => edit.onCommit(option || undefined)}
          />
        ) : (
          <CheckedInput
            {...shared}
            {...{ label, required, schema }}
            {...edit}
            className="grow"
            value={shown}
            placeholder={textOf(schema.default)}
          />
        )}
        {schema['x-unit'] && <span className="muted grow ellipsis">{schema['x-unit']}</span>}
        {!required && value !== undefined && (
          <IconButton icon={RotateCcw} label={`Reset ${label}`} onClick={() => edit.onCommit(undefined)} />
        )}
      </div>
      <p id={`${id}-help`} className="field-help muted">
        {help}
      </p>
    </div>
  );
}
