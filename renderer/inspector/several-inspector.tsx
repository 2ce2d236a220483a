// The fields of several selected things: first those that all have, and then the rest of each type's.
import type { ReactElement } from 'react';
import { isSide, sharedFields, sharedValue } from '../../core/edit/shared-fields';
import type { Thing } from '../../core/edit/things';
import { type JsonPath, withValue } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import { capitalised } from '../../core/wording';
import { type FieldEdit, sharedEdit } from './field-edits';
import { FieldInput } from './field-input';
import { choicesFor } from './schema-fields';
import { Section } from './section';
import type { Subject } from './subject';
import { ValueField } from './value-field';

type Props = Subject & { things: readonly Thing[] };

/** With more types than this in the selection, their sections start closed. */
const MOST_OPEN = 3;

function isOfProject({ objectType }: Thing, { key }: Field): boolean {
  return objectType?.ownFields?.some((own) => own.key === key) ?? false;
}

/** A field is hidden if it would be for each of the things alone. */
function shownFields({ layout, kind, things }: Props): Field[] {
  return sharedFields(layout, things).filter((field) =>
    things.some((thing) => {
      if (isSide(field.key) || !thing.objectType || isOfProject(thing, field)) return true;
      return !layout.kind.map.furnitureOnWall && kind?.isUsed?.(field, thing.path, layout) !== false;
    }),
  );
}

function SharedField({ session, layout, things, field }: Props & { field: Field }): ReactElement {
  const { value: common, isMixed, isSet } = sharedValue(layout, things, field.key);
  const value = isSet || isMixed ? common : undefined;
  const edit = sharedEdit(session, things, field);
  const first = things[0]!;
  if (isOfProject(first, field)) {
    const editAt = (below: JsonPath): FieldEdit => ({
      check: (part) => edit.check(withValue(value, below, part)),
      onCommit: (part) => edit.onCommit(withValue(value, below, part)),
    });
    return <ValueField {...{ field, value, layout, editAt, isMixed, isSet }} />;
  }
  const reference = first.objectType?.references?.find(({ key }) => key === field.key);
  const isSize = isSide(field.key);
  return (
    <FieldInput
      {...{ value, isMixed, ...edit }}
      field={{ ...field, required: isSize }}
      isSet={isSet || isSize}
      choices={reference && choicesFor(layout, reference)}
    />
  );
}

export function SeveralInspector(props: Props): ReactElement {
  const { things } = props;
  const common = shownFields(props);
  const groups = [...new Set(things.map(({ type }) => type))].flatMap((type) => {
    const ofType = things.filter((thing) => thing.type === type);
    const fields = shownFields({ ...props, things: ofType }).filter(
      ({ key }) => !common.some((field) => field.key === key),
    );
    return fields.length > 0 ? { type, things: ofType, fields } : [];
  });
  return (
    <>
      <p className="muted section-help">
        {common.length > 0 ? 'A change here is made in all of them.' : 'They have no field in common.'}
      </p>
      {common.map((field) => (
        <SharedField {...props} key={field.key} field={field} />
      ))}
      {groups.map((group) => (
        <Section
          key={group.type}
          title={group.things[0]?.objectType?.title ?? capitalised(group.type)}
          note={String(group.things.length)}
          opensFor={groups.length <= MOST_OPEN || undefined}
        >
          {group.fields.map((field) => (
            <SharedField {...props} key={field.key} things={group.things} field={field} />
          ))}
        </Section>
      ))}
    </>
  );
}
