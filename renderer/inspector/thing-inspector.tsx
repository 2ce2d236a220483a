// The fields of one selected object, or of the player or the target.
import { type ReactElement, useRef } from 'react';
import { move, resizeObject } from '../../core/edit/arrange';
import { renameObject } from '../../core/edit/references';
import { selectedThings, selectionOf, type Thing } from '../../core/edit/things';
import { valueAt } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import { fieldsOfType, type Layout } from '../../core/level/layout';
import { capitalised } from '../../core/wording';
import { FieldInput } from './field-input';
import { SchemaFields, type Subject } from './schema-fields';

type Props = Subject & { thing: Thing };

const RECT_KEYS = ['x', 'y', 'width', 'height'] as const;

function RectInput({ thing, field, session, layout }: Props & { field: Field }): ReactElement {
  const { document } = session;
  // Typing 12 passes through 1. Each try starts from the level as it was before the first, so the thing leaves no trail of ground.
  const tries = useRef<{ from: Layout; text?: string }>(undefined);
  const change = (next: unknown): string | undefined => {
    const before = document.checked;
    const from = tries.current?.text === before.text ? tries.current?.from : before.layout;
    const [was] = from ? selectedThings(from, selectionOf([thing])) : [];
    if (!from || !was) return undefined;
    const to = { x: was.x, y: was.y, width: was.width, height: was.height, [field.key]: next };
    const { width, height } = from;
    if (to.x + to.width > width || to.y + to.height > height) return 'It would be off the map.';
    const edit =
      thing.id === undefined
        ? move(from, selectionOf([thing]), { x: to.x - was.x, y: to.y - was.y })
        : resizeObject(from, thing.id, to);
    if (edit.misfit) return `It does not fit: ${edit.misfit}.`;
    document.edit(`Set ${field.key}`, () => edit.layout.value, `move ${thing.id} ${field.key}`);
    tries.current = { from, text: document.text };
    return undefined;
  };
  return (
    <FieldInput
      field={{ ...field, required: true }}
      value={valueAt(layout.value, [...thing.path, field.key]) ?? 1}
      onChange={change}
    />
  );
}

/** Objects that name this one, as a table names its waiter, follow it. */
function rename({ thing, layout, session }: Props, id: string): string | undefined {
  const edit = renameObject(layout, thing.id ?? '', id);
  if (edit.misfit) return `${capitalised(edit.misfit)}.`;
  session.document.edit('Set id', () => edit.layout.value, 'id');
  session.selectResult({ objects: [id] });
  return undefined;
}

export function ThingInspector(props: Props): ReactElement {
  const { thing, layout, session } = props;
  const { type, path, objectType } = thing;

  const fields = fieldsOfType(layout, type);
  const isRectField = ({ key }: Field): boolean => RECT_KEYS.some((rectKey) => rectKey === key);
  const idField = fields.find(({ key }) => key === 'id');
  // An object's other fields are rules, which mean nothing to a game that reads only the map.
  const others = fields.filter(
    (field) =>
      !isRectField(field) &&
      field !== idField &&
      field.key !== 'type' &&
      !(objectType && layout.kind.map.furnitureOnWall),
  );
  return (
    <>
      {idField && (
        <FieldInput
          field={idField}
          value={valueAt(layout.value, [...path, 'id'])}
          onChange={(id) => rename(props, String(id))}
        />
      )}
      {fields.filter(isRectField).map((field) => (
        <RectInput {...props} key={field.key} field={field} />
      ))}
      <SchemaFields
        session={session}
        layout={layout}
        at={objectType ? path : []}
        references={objectType?.references}
        fields={others}
      />
    </>
  );
}
