// Forms that follow from the schema alone.
import type { ReactElement } from 'react';
import { isList, type JsonPath, valueAt } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import type { Layout } from '../../core/level/layout';
import { editLevel } from '../state/editing';
import { withField } from '../../core/edit/things';
import { FieldInput } from './field-input';
import { Section } from './section';
import { setField } from './set-field';

export interface Subject {
  /** The parsed level, and what can be drawn of it. */
  value: unknown;
  layout: Layout;
}

interface FieldProps extends Subject {
  field: Field;
  /** The path of the level or object that the field belongs to. */
  at: JsonPath;
}

function toggle(label: string, path: JsonPath, value: unknown): void {
  editLevel(label, (level) => withField(level, path, value));
}

/** A list of choices, such as the allowed blocks. It keeps the schema's order. */
function Checklist({ field, at, value }: FieldProps): ReactElement {
  const path = [...at, ...field.path];
  const written = valueAt(value, path);
  const chosen = isList(written) ? written : [];
  const options = field.schema.items?.enum ?? [];
  const after = (option: string): number =>
    chosen.findLastIndex((other) => options.indexOf(String(other)) < options.indexOf(option)) + 1;
  return (
    <fieldset className="checklist" title={field.schema.description}>
      <legend>{field.label}</legend>
      {options.map((option) => (
        <label key={option} className="row">
          <input
            type="checkbox"
            checked={chosen.includes(option)}
            onChange={({ target }) =>
              target.checked
                ? toggle(`Allow ${option}`, path, chosen.toSpliced(after(option), 0, option))
                : toggle(
                    `Withdraw ${option}`,
                    path,
                    chosen.filter((other) => other !== option),
                  )
            }
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}

/** A section without a default is a mechanic that is off while it is absent. */
function Group(props: FieldProps): ReactElement {
  const { field, at, value } = props;
  const path = [...at, ...field.path];
  const optional = !field.required && field.schema.default === undefined;
  const on = !optional || valueAt(value, path) !== undefined;
  const name = field.label.toLowerCase();
  return (
    <Section title={field.label} note={optional ? (on ? 'on' : 'off') : undefined}>
      <p className="muted section-help">{field.schema.description}</p>
      {optional && (
        <label className="row section-help">
          <input
            type="checkbox"
            checked={on}
            onChange={() => toggle(`Turn ${name} ${on ? 'off' : 'on'}`, path, on ? undefined : {})}
          />
          Use {name} in this level
        </label>
      )}
      {on && <SchemaFields {...props} fields={field.fields} />}
    </Section>
  );
}

function SchemaField(props: FieldProps): ReactElement | null {
  const { field, at, value, layout } = props;
  if (field.fields.length > 0) return <Group {...props} />;
  // Other lists, such as a route, are edited on the canvas.
  if (field.schema.type === 'array') return field.schema.items?.enum ? <Checklist {...props} /> : null;
  const path = [...at, ...field.path];
  // A text field named after a type of object holds the id of one.
  const ids =
    field.schema.type === 'string' && layout.catalogue.has(field.key)
      ? layout.objects.filter(({ type }) => type === field.key).map(({ id }) => [id, id])
      : undefined;
  const choices = ids && (Object.fromEntries([['', 'none'], ...ids]) as Record<string, string>);
  return (
    <FieldInput
      field={field}
      value={valueAt(value, path)}
      choices={choices}
      onChange={(next) => setField(field.label, path, next)}
    />
  );
}

export function SchemaFields({
  fields,
  ...rest
}: Omit<FieldProps, 'field'> & { fields: readonly Field[] }): ReactElement[] {
  return fields.map((field) => <SchemaField {...rest} key={field.key} field={field} />);
}
