// Forms that follow from the schema alone.
import { observer } from 'mobx-react-lite';
import { Fragment, type ReactElement, useCallback } from 'react';
import { isList, isWithin, type JsonPath, pathName, valueAt } from '../../core/json/value';
import type { Reference } from '../../core/level/catalogue';
import type { Field } from '../../core/level/fields';
import type { Layout } from '../../core/level/layout';
import { Checkbox } from '../ui/choices';
import { setField, valueEdit } from './field-edits';
import { FieldInput } from './field-input';
import { Section } from './section';
import type { FieldProps } from './subject';

type FieldsProps = Omit<FieldProps, 'field'> & { fields: readonly Field[] };

/** A list of choices, such as the allowed blocks. It keeps the schema's order. */
function Checklist({ field, at, session, layout: { value } }: FieldProps): ReactElement {
  const path = [...at, ...field.path];
  const written = valueAt(value, path);
  const chosen = isList(written) ? written : [];
  const options = field.schema.items?.enum ?? [];
  const toggle = (option: string, isOn: boolean): void => {
    const index =
      chosen.findLastIndex((other) => options.indexOf(String(other)) < options.indexOf(option)) + 1;
    const list = isOn ? chosen.toSpliced(index, 0, option) : chosen.filter((other) => other !== option);
    setField(session, `${isOn ? 'Allow' : 'Withdraw'} ${option}`, path, list, false);
  };
  return (
    <fieldset className="wrap checklist" title={field.schema.description}>
      <legend>{field.label}</legend>
      {options.map((option) => (
        <Checkbox key={option} checked={chosen.includes(option)} onChange={(isOn) => toggle(option, isOn)}>
          {option}
        </Checkbox>
      ))}
    </fieldset>
  );
}

/** A section without a default is a mechanic that is off while it is absent. Turned on, it is empty or `firstValue`. */
export const Group = observer(function Group({
  firstValue,
  ...props
}: FieldProps & { firstValue?: () => object }) {
  const { field, at, session, layout } = props;
  const path = [...at, ...field.path];
  const optional = !field.required && field.schema.default === undefined;
  const on = !optional || valueAt(layout.value, path) !== undefined;
  const name = field.label.toLowerCase();
  const toggle = (): void =>
    setField(
      session,
      `Turn ${name} ${on ? 'off' : 'on'}`,
      path,
      on ? undefined : (firstValue?.() ?? {}),
      false,
    );
  const { revealed } = session;
  return (
    <Section
      title={field.label}
      note={optional ? (on ? 'on' : 'off') : undefined}
      opensFor={revealed?.field && isWithin(revealed.field, path) ? revealed : undefined}
    >
      <p className="muted section-help">{field.schema.description}</p>
      {optional && (
        <div className="section-help">
          <Checkbox checked={on} onChange={toggle}>
            Use {name} in this level
          </Checkbox>
        </div>
      )}
      {on && <SchemaFields {...props} fields={field.fields} />}
    </Section>
  );
});

/** Stands before a field. While that is the one that Find has led to, it is brought into view and tinted. */
export const RevealMark = observer(function RevealMark({
  session,
  path,
}: Pick<FieldProps, 'session'> & { path: JsonPath }) {
  const { revealed } = session;
  const show = useCallback(
    (mark: HTMLElement | null) => {
      if (revealed) mark?.nextElementSibling?.scrollIntoView({ block: 'nearest' });
    },
    [revealed],
  );
  return revealed?.field && isWithin(revealed.field, path) ? (
    <span ref={show} className="reveal-mark" hidden />
  ) : null;
});

/** The objects that a reference can name, by id. */
export function choicesFor({ objects }: Layout, reference: Reference): Record<string, string> {
  const ids = objects.filter(({ objectType }) => objectType.playsAs === reference.type).map(({ id }) => id);
  return Object.fromEntries(['', ...ids].map((id) => [id, id || 'none']));
}

const SchemaField = observer(function SchemaField(props: FieldProps): ReactElement | null {
  const { field, at, session, layout, references, kind } = props;
  const path = [...at, ...field.path];
  const isUnused = kind?.isUsed?.(field, at, layout) === false;
  if (isUnused && !session.problems.findings.some((finding) => isWithin(finding.path, path))) return null;
  const Control = kind?.controls?.get(pathName(path));
  if (Control) return <Control {...props} />;
  if (field.fields.length > 0) return <Group {...props} />;
  // Other lists, such as a route, are edited on the canvas.
  if (field.schema.type === 'array') return field.schema.items?.enum ? <Checklist {...props} /> : null;
  const reference = references?.find(({ key }) => key === field.key);
  return (
    <FieldInput
      field={field}
      value={valueAt(layout.value, path)}
      choices={reference && choicesFor(layout, reference)}
      {...valueEdit(session, `Set ${field.label.toLowerCase()}`, at, field.path)}
    />
  );
});

export function SchemaFields({ fields, ...rest }: FieldsProps): ReactElement[] {
  return fields.map((field) => (
    <Fragment key={field.key}>
      {field.fields.length === 0 && <RevealMark session={rest.session} path={[...rest.at, ...field.path]} />}
      <SchemaField {...rest} field={field} />
    </Fragment>
  ));
}
