// One labelled control for a plain value, made from its schema.
import type { ReactElement } from 'react';
import { type Field, rangeText, type Schema, wordsOf } from '../../core/level/fields';
import { capitalised } from '../../core/wording';
import { CheckedInput } from '../ui/checked-input';
import { Select } from '../ui/choices';
import type { FieldEdit } from './field-edits';
import { type ControlIds, FieldRow } from './field-row';

export interface FieldInputProps extends FieldEdit {
  field: Pick<Field, 'label' | 'required' | 'schema'>;
  value: unknown;
  /** In place of the schema's own choices: each value with its label. */
  choices?: Readonly<Record<string, string>>;
  isLive?: boolean;
  /** Shown in an empty box, in place of the schema's default. */
  placeholder?: string;
  /** The field stands for several things, whose values differ. */
  isMixed?: boolean;
  /** Whether the file gives a value, where `value` does not tell. */
  isSet?: boolean;
}

export const MIXED = '(mixed)';

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

export function helpOf(schema: Schema): string {
  const fallback =
    schema.default === undefined || schema.default === '' ? '' : `Default ${textOf(schema.default)}.`;
  const range = rangeText(schema);
  return [range && `${capitalised(range)}.`, fallback, schema.description].filter(Boolean).join(' ');
}

/** A list to choose from, or a box to type in. */
export function PlainControl(props: FieldInputProps & { ids?: ControlIds }): ReactElement {
  const { field, value, choices, ids, placeholder, isMixed, isSet: _, ...edit } = props;
  const { label, required, schema } = field;
  const options =
    choices ?? (schema.enum && Object.fromEntries(schema.enum.map((option) => [option, wordsOf(option)])));
  const shown = isMixed ? MIXED : textOf(value ?? schema.default);
  return options ? (
    <Select
      {...(ids ?? { 'aria-label': label })}
      className="grow"
      value={shown}
      options={Object.entries({ ...(Object.hasOwn(options, shown) ? {} : { [shown]: shown }), ...options })}
      onChange={(option) => edit.onCommit(option || undefined)}
    />
  ) : (
    <CheckedInput
      {...ids}
      {...{ label, required, schema }}
      {...edit}
      className="grow"
      value={isMixed ? '' : shown}
      placeholder={isMixed ? MIXED : (placeholder ?? textOf(schema.default))}
    />
  );
}

export function FieldInput(props: FieldInputProps): ReactElement {
  const { field, value, onCommit, isSet = value !== undefined } = props;
  const { label, required, schema } = field;
  return (
    <FieldRow
      label={label}
      help={helpOf(schema)}
      isSet={isSet}
      onReset={required ? undefined : () => onCommit(undefined)}
    >
      {(ids) => (
        <>
          <PlainControl {...props} ids={ids} />
          {schema['x-unit'] && <span className="muted grow ellipsis">{schema['x-unit']}</span>}
        </>
      )}
    </FieldRow>
  );
}
