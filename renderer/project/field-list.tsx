// The fields of a type or of the level, each with the form that defines it.
import { Plus, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { type Definition, namesIn } from '../../core/project/edits/definitions';
import { type JsonObject, withValue } from '../../core/json/value';
import type { Schema } from '../../core/level/fields';
import { AddByName } from '../inspector/add-by-name';
import { FieldInput } from '../inspector/field-input';
import { FieldRow } from '../inspector/field-row';
import { Section } from '../inspector/section';
import { ValueField } from '../inspector/value-field';
import { levelsOf } from '../studio/project/source';
import {
  addDefinitions,
  changeDefinition,
  renameChoice,
  textsInUse,
  type ProjectEdit,
} from '../studio/project/edits';
import { Button, IconButton } from '../ui/button';
import { CheckedInput } from '../ui/checked-input';
import { Checkbox } from '../ui/choices';
import { type FormProps, NameField, RemoveButton, TextField } from './common-fields';
import type { Editing } from './editing';
import {
  choicesOf,
  entryOf,
  FIELD_TYPES,
  isListField,
  typeOfField,
  withChoiceType,
  withEntryKeys,
  withList,
  withNewChoice,
  withoutChoice,
  withType,
} from './field-types';
import { nameFault } from './names';

function Choices({ editing, definition }: FormProps): ReactElement {
  const choices = choicesOf(editing.written(definition));
  const change = (keys: (field: JsonObject) => JsonObject): void =>
    editing.run(changeDefinition(definition, 'choices', keys));
  return (
    <FieldRow
      label="Choices"
      help="The values that the field may hold. Renaming one changes the levels too."
      isSet
    >
      {() => (
        <div className="grow stack value-list">
          {choices.map((choice, index) => {
            const value = typeof choice === 'number' ? choice : String(choice);
            const renameTo = (to: string | number = ''): ProjectEdit => renameChoice(definition, value, to);
            return (
              <div key={index} className="row">
                <CheckedInput
                  className="grow"
                  label={`Choice ${index + 1}`}
                  schema={{ type: typeof value === 'number' ? 'number' : 'string' }}
                  required
                  value={value}
                  check={(to) => editing.check(renameTo(to))}
                  onCommit={(to) => editing.run(renameTo(to))}
                />
                <IconButton
                  icon={X}
                  label={`Remove choice ${index + 1}`}
                  disabled={choices.length === 1}
                  onClick={() => change((field) => withoutChoice(field, choice))}
                />
              </div>
            );
          })}
          <Button icon={Plus} onClick={() => change(withNewChoice)}>
            Add a choice
          </Button>
        </div>
      )}
    </FieldRow>
  );
}

function FieldForm(props: FormProps): ReactElement {
  const { editing, definition } = props;
  const { catalogue } = editing;
  const written = editing.written(definition);
  const [type, entry] = [typeOfField(written), entryOf(written)];
  const fields =
    definition.type === undefined ? catalogue.project?.levelFields : catalogue.get(definition.type)?.fields;
  const field = fields?.find(({ key }) => key === definition.name);
  const ofEntry = (
    key: string,
    label: string,
    schema: Schema,
    choices?: Record<string, string>,
  ): ReactElement => (
    <FieldInput
      field={{ label, required: false, schema }}
      value={entry[key]}
      choices={choices}
      {...editing.field(definition, key, (value, now) => withEntryKeys(now, { [key]: value }))}
    />
  );
  const inUse = (): string[] =>
    textsInUse(definition, levelsOf(editing.studio, editing.source, { withUnsaved: true }));
  const types = [...catalogue.values()].map(({ name, title }) => [name, title] as const);
  return (
    <div role="group" aria-label={`Field ${definition.name}`}>
      <NameField {...props} />
      <FieldInput
        field={{ label: 'Type', required: true, schema: {} }}
        value={type}
        choices={FIELD_TYPES}
        {...editing.field(definition, 'type', (value, now) =>
          value === 'enum' ? withChoiceType(now, inUse()) : withType(now, String(value)),
        )}
      />
      <div className="field">
        <span />
        <Checkbox
          checked={isListField(written)}
          onChange={editing.field(definition, 'type', (isOn, now) => withList(now, isOn === true)).onCommit}
        >
          A list of these
        </Checkbox>
      </div>
      {type === 'enum' && <Choices {...props} />}
      {(type === 'integer' || type === 'number') && (
        <>
          {ofEntry('minimum', 'Minimum', { type })}
          {ofEntry('maximum', 'Maximum', { type })}
        </>
      )}
      {type === 'string' && ofEntry('maxLength', 'Most characters', { type: 'integer', minimum: 1 })}
      {type === 'reference' && ofEntry('to', 'Of type', {}, Object.fromEntries([['', 'any'], ...types]))}
      {isListField(written) && (
        <FieldInput
          field={{ label: 'Most entries', required: false, schema: { type: 'integer', minimum: 1 } }}
          value={written.maxItems}
          {...editing.field(definition, 'maxItems')}
        />
      )}
      {field && type !== 'reference' && (
        <ValueField
          field={{
            label: 'Default',
            required: false,
            schema: {
              ...field.schema,
              default: undefined,
              description: 'Its value where a level does not set it.',
            },
          }}
          value={written.default}
          editAt={(below) =>
            editing.field(
              definition,
              'default',
              (value, now): JsonObject => ({ default: withValue(now.default, below, value) }),
            )
          }
        />
      )}
      <TextField {...props} name="title" fallback={field?.label} />
      <TextField {...props} name="description" />
      <div className="field">
        <span />
        <div>
          <RemoveButton {...props} />
        </div>
      </div>
    </div>
  );
}

/** Without `type`, the fields of the level. */
export function FieldList({ editing, type }: { editing: Editing; type?: string }): ReactElement {
  const [added, setAdded] = useState<string>();
  const fieldNamed = (name: string): Definition => ({ what: 'field', type, name });
  const titles: Readonly<Record<string, string | undefined>> = FIELD_TYPES;
  return (
    <>
      {namesIn(editing.source.value, { what: 'field', type }).map((name, index) => {
        const written = editing.written(fieldNamed(name));
        const note = `${titles[typeOfField(written)] ?? 'No type'}${isListField(written) ? ', a list' : ''}`;
        return (
          // A renamed field keeps its form, and so the focus.
          <Section key={index} title={name} note={note} opensFor={name === added ? name : undefined}>
            <FieldForm editing={editing} definition={fieldNamed(name)} />
          </Section>
        );
      })}
      <AddByName
        noun="field"
        example={type === undefined ? 'music' : 'hooks'}
        faultOf={(name) => nameFault(editing, fieldNamed(name))}
        onAdd={(name) =>
          editing.run(addDefinitions([[fieldNamed(name), { type: 'string' }]]), () => setAdded(name))
        }
      />
    </>
  );
}
