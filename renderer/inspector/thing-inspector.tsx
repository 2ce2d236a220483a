// The fields of one selected object, or of the player or the target.
import type { ReactElement } from 'react';
import type { Thing } from '../../core/edit/things';
import { valueAt } from '../../core/json/value';
import { COMMON_OBJECT_KEYS } from '../../core/level/fields';
import { fieldsOfType } from '../../core/level/layout';
import { thingEdit } from './field-edits';
import { FieldInput } from './field-input';
import { OwnKeys } from './own-keys';
import { ProjectFields } from './project-fields';
import { SchemaFields } from './schema-fields';
import type { Subject } from './subject';

type Props = Subject & { thing: Thing };

export function ThingInspector(props: Props): ReactElement {
  const { thing, layout, session, kind } = props;
  const { type, path, objectType } = thing;
  const fields = objectType?.fields ?? fieldsOfType(layout, type);
  const ownFields = objectType?.ownFields ?? [];
  const common = fields.filter(({ key }) => key !== 'type' && COMMON_OBJECT_KEYS.includes(key));
  // An object's other fields are rules, which mean nothing to a game that reads only the map.
  const others = fields.filter(
    (field) =>
      !COMMON_OBJECT_KEYS.includes(field.key) &&
      !ownFields.includes(field) &&
      !(objectType && layout.kind.map.furnitureOnWall),
  );
  return (
    <>
      {common.map((field) => (
        <FieldInput
          key={field.key}
          field={{ ...field, required: true }}
          value={valueAt(layout.value, [...path, field.key]) ?? (field.key === 'id' ? undefined : 1)}
          {...thingEdit(session, thing, field.key)}
        />
      ))}
      <SchemaFields
        session={session}
        layout={layout}
        kind={kind}
        at={objectType ? path : []}
        references={objectType?.references}
        fields={others}
      />
      <ProjectFields session={session} layout={layout} at={path} fields={ownFields} />
      <OwnKeys session={session} at={path} fields={fields} />
    </>
  );
}
