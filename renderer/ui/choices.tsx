import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  value: Value;
  options: readonly (readonly [value: Value, label: string])[];
  onChange: (value: Value) => void;
}

/** A `select` that gives back the option's own value, not its text. */
export function Select<Value extends string | number | undefined>(props: SelectProps<Value>): ReactElement {
  const { value, options, onChange, ...rest } = props;
  return (
    <select
      {...rest}
      value={value ?? ''}
      onChange={({ target }) => onChange(options[target.selectedIndex]![0])}
    >
      {options.map(([each, label]) => (
        <option key={each ?? ''} value={each ?? ''}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ onChange, children, ...rest }: CheckboxProps): ReactElement {
  return (
    <label className="row">
      <input type="checkbox" {...rest} onChange={({ target }) => onChange(target.checked)} />
      {children}
    </label>
  );
}

/** A control below its label. */
export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <label className="stack stacked-field">
      {label}
      {children}
    </label>
  );
}

interface TextFieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (text: string) => void;
}

export function TextField({ label, onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <Labelled label={label}>
      <input {...rest} onChange={({ target }) => onChange(target.value)} />
    </Labelled>
  );
}
