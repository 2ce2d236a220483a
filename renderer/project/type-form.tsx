import type { ReactElement } from 'react';
import { isList, type JsonObject } from '../../core/json/value';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { LIMITS } from '../../core/limits';
import { FieldInput } from '../inspector/field-input';
import { FieldRow } from '../inspector/field-row';
import { ValueField } from '../inspector/value-field';
import { changeDefinition } from '../studio/project/edits';
import { NumberField } from '../ui/checked-input';
import { type FormProps, NameField, Part, TextField } from './common-fields';
import { FieldList } from './field-list';
import { SpriteField } from './sprite-field';

const LAYERS = {
  furniture: 'Furniture: solid',
  floor: 'Floor: walked over',
  decor: 'Decor: stands anywhere, and changes nothing',
};

const LIKES = Object.fromEntries([
  ['', 'no built-in type'],
  ...[...BUILT_IN_CATALOGUE.values()].map(({ name, title }) => [name, title] as const),
]);

const SIDES = ['Width', 'Height'];

function SizeField({ editing, definition }: FormProps): ReactElement {
  const { size: usual = { width: 1, height: 1 } } = editing.catalogue.get(definition.name) ?? {};
  const sizeIn = ({ size }: JsonObject): readonly unknown[] =>
    isList(size) && size.length === 2 ? size : [usual.width, usual.height];
  const written = editing.written(definition);
  return (
    <FieldRow
      label="Size"
      help="The size of a new object. Those already placed keep their size."
      isSet={'size' in written}
    >
      {(ids) => (
        <>
          {SIDES.map((label, index) => (
            <NumberField
              key={label}
              {...(index === 0 && ids)}
              className="coordinate"
              label={label}
              required
              schema={{ type: 'integer', minimum: 1, maximum: LIMITS.mapSide }}
              value={Number(sizeIn(written)[index])}
              {...editing.field(definition, 'size', (side, now) => ({ size: sizeIn(now).with(index, side) }))}
            />
          ))}
          <span className="muted">cells, across and down</span>
        </>
      )}
    </FieldRow>
  );
}

function Rules(props: FormProps): ReactElement {
  const { editing, definition } = props;
  const { like, layer } = editing.written(definition);
  const description = 'Pick a built-in type to get its rules and fields.';
  return (
    <>
      <FieldInput
        field={{ label: 'Acts like', required: true, schema: { description } }}
        value={like}
        choices={LIKES}
        {...editing.field(definition, 'rules', (name) => {
          const isOneCell = BUILT_IN_CATALOGUE.get(String(name))?.resizable === false;
          return { like: name, layer: undefined, ...(isOneCell && { size: undefined }) };
        })}
      />
      {like === undefined && (
        <FieldInput
          field={{
            label: 'Layer',
            required: true,
            schema: { description: 'Only furniture changes how a level plays.' },
          }}
          value={layer ?? 'furniture'}
          choices={LAYERS}
          {...editing.field(definition, 'layer')}
        />
      )}
    </>
  );
}

export function TypeForm(props: FormProps): ReactElement {
  const { editing, definition } = props;
  const { name } = definition;
  const [written, objectType, builtIn] = [
    editing.written(definition),
    editing.catalogue.get(name),
    BUILT_IN_CATALOGUE.get(name),
  ];
  // A type that has no size yet takes its sprite's.
  const setSprite = (sprite: unknown, cells: readonly number[] = []): void => {
    const takesSize = !builtIn && objectType?.resizable && cells.some((side) => side > 1);
    editing.run(
      changeDefinition(definition, 'sprite', ({ size }) => ({
        size: size ?? (takesSize ? cells : undefined),
        sprite,
      })),
    );
  };
  return (
    <>
      {builtIn ? (
        <p className="muted section-help">
          {builtIn.description} It is built in, so its name and rules stay as they are.
        </p>
      ) : (
        <>
          <NameField {...props} />
          <TextField {...props} name="title" fallback={objectType?.title} />
          <TextField {...props} name="description" />
          <Rules {...props} />
        </>
      )}
      {objectType?.resizable !== false && <SizeField {...props} />}
      <Part title="Picture">
        <SpriteField editing={editing} name="Sprite" sprite={written.sprite} onChange={setSprite} />
        {!builtIn && written.sprite === undefined && written.like === undefined && (
          <ValueField
            field={{
              label: 'Colour',
              required: false,
              schema: {
                format: 'color',
                description: 'Used until it has a sprite. Left empty, the colour comes from its name.',
              },
            }}
            value={written.color}
            editAt={() => editing.field(definition, 'color')}
          />
        )}
      </Part>
      <Part title="Fields">
        <FieldList editing={editing} type={name} />
      </Part>
    </>
  );
}
