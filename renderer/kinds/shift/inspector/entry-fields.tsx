// What the forms of a timeline's event and of a menu's item share.
import './entries.css';
import { observer } from 'mobx-react-lite';
import type { ReactElement } from 'react';
import { isWithin, type JsonPath, valueAt } from '../../../../core/json/value';
import type { Field } from '../../../../core/level/fields';
import { type FieldEdit, valueEdit } from '../../../inspector/field-edits';
import { FieldInput } from '../../../inspector/field-input';
import type { Subject } from '../../../inspector/subject';
import type { Session } from '../../../studio/session';
import { SeverityIcon } from '../../../ui/severity-icon';

/** The problems at and below a path, so that they can be read where they are mended. */
export const Faults = observer(function Faults({ session, at }: { session: Session; at: JsonPath }) {
  return session.problems.findings
    .filter(({ path }) => isWithin(path, at))
    .map(({ severity, message }, index) => (
      <p key={index} className="row section-help entry-fault">
        <SeverityIcon severity={severity} /> {message}
      </p>
    ));
});

interface EntryFieldProps extends Subject, Partial<FieldEdit> {
  field: Field;
  at: JsonPath;
  choices?: Readonly<Record<string, string>>;
}

/** A plain field, unless `check` or `onCommit` say otherwise. */
export function EntryField({
  session,
  layout,
  field,
  at,
  choices,
  check,
  onCommit,
}: EntryFieldProps): ReactElement {
  const plain = valueEdit(session, `Set ${field.label.toLowerCase()}`, at, field.path);
  return (
    <FieldInput
      field={field}
      value={valueAt(layout.value, [...at, field.key])}
      choices={choices}
      check={check ?? plain.check}
      onCommit={onCommit ?? plain.onCommit}
    />
  );
}
