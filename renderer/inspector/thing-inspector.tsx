// The fields of one selected object, or of the player or the target.
import { type ReactElement, useRef } from 'react';
import { move, resizeObject } from '../../core/edit/arrange';
import { renameObject } from '../../core/edit/references';
import { selectedThings, selectionOf, type Thing } from '../../core/edit/things';
import { valueAt } from '../../core/json/value';
import type { Field } from '../../core/level/fields';
import { fieldsOfType, type Layout } from '../../core/level/layout';
import { capitalised } from '../../core/wording';
import { activeDocument } from '../state/documents';
import { editLevel } from '../state/editing';
import { select } from '../state/selection';
import { FieldInput } from './field-input';
import { SchemaFields, type Subject } from './schema-fields';

type Props = Subject & { thing: Thing };

const PLACE_KEYS = ['x', 'y', 'width', 'height'] as const;

function PlaceInput({ thing, field, value }: Props & { field: Field }): ReactElement {
  // Typing 12 passes through 1. Each try starts from the level as it was before the first, so the thing leaves no trail of ground.
  const tries = useRef<{ from: Layout; text?: string }>(undefined);
  const place = (next: unknown): string | undefined => {
    const before = activeDocument()?.checked;
    const from = tries.current?.text === before?.text ? tries.current?.from : before?.layout;
    const [was] = from ? selectedThings(from, selectionOf([thing])) : [];
    if (!from || !was) return undefined;
    const to = { x: was.x, y: was.y, width: was.width, height: was.height, [field.key]: next };
    const { width, height } = from;
    if (to.x + to.width > width || to.y + to.height > height) return 'It would be off the map.';
    const { layout, misfit } =
      thing.id === undefined
        ? move(from, selectionOf([thing]), { x: to.x - was.x, y: to.y - was.y })
        : resizeObject(from, thing.id, to);
    if (misfit) return `It does not fit: ${misfit}.`;
    editLevel(`Set ${field.key}`, () => layout.value, `place ${thing.id} ${field.key}`);
    tries.current = { from, text: activeDocument()?.checked.text };
    return undefined;
  };
  return (
    <FieldInput
      field={{ ...field, required: true }}
      value={valueAt(value, [...thing.path, field.key]) ?? 1}
      onChange={place}
    />
  );
}

/** Objects that name this one, as a table names its waiter, follow it. */
function rename({ thing, layout }: Props, id: string): string | undefined {
  const edit = renameObject(layout, thing.id ?? '', id);
  if (edit.misfit) return `${capitalised(edit.misfit)}.`;
  editLevel('Set id', () => edit.layout.value, 'id');
  select({ objects: [id] });
  return undefined;
}

export function ThingInspector(props: Props): ReactElement {
  const { thing, layout, value } = props;
  const { type, path } = thing;
  const isFigure = type === 'player' || type === 'target';
  const fields = fieldsOfType(layout, type);
  const isPlace = ({ key }: Field): boolean => PLACE_KEYS.some((placeKey) => placeKey === key);
  const idField = fields.find(({ key }) => key === 'id');
  // An object's other fields are a shift's rules; in a puzzle it is only furniture.
  const others = fields.filter(
    (field) =>
      !isPlace(field) &&
      field !== idField &&
      field.key !== 'type' &&
      (isFigure || layout.kind.name === 'shift'),
  );
  return (
    <>
      {idField && (
        <FieldInput
          field={idField}
          value={valueAt(value, [...path, 'id'])}
          onChange={(id) => rename(props, String(id))}
        />
      )}
      {fields.filter(isPlace).map((field) => (
        <PlaceInput {...props} key={field.key} field={field} />
      ))}
      <SchemaFields value={value} layout={layout} at={isFigure ? [] : path} fields={others} />
    </>
  );
}
