// The parts that the forms of types, fields and themes share.
import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Definition } from '../../core/project/edits/definitions';
import { FieldInput } from '../inspector/field-input';
import { removeDefinition, renameDefinition } from '../studio/project/edits';
import { Button } from '../ui/button';
import type { Editing } from './editing';
import { nameFault } from './names';

export interface FormProps {
  editing: Editing;
  definition: Definition;
}

export function NameField({ editing, definition }: FormProps): ReactElement {
  const description = 'How it is written in the levels. Renaming it changes them too.';
  return (
    <FieldInput
      field={{ label: 'Name', required: true, schema: { type: 'string', description } }}
      value={definition.name}
      check={(name) => ({ fault: nameFault(editing, { ...definition, name: String(name) }) })}
      onCommit={(name) => editing.run(renameDefinition(definition, String(name)))}
    />
  );
}

const TEXTS = {
  title: { label: 'Title', description: 'The name that the studio shows.' },
  description: {
    label: 'Description',
    description: 'Shown as help in the inspector and the JSON pane.',
  },
};

export function TextField(props: FormProps & { name: keyof typeof TEXTS; fallback?: string }): ReactElement {
  const { editing, definition, name, fallback } = props;
  const { label, description } = TEXTS[name];
  const value = editing.written(definition)[name];
  return (
    <FieldInput
      field={{
        label,
        required: false,
        schema: { type: 'string', description },
      }}
      value={value}
      placeholder={fallback}
      {...editing.field(definition, name)}
    />
  );
}

export function RemoveButton({ editing, definition }: FormProps): ReactElement {
  return (
    <Button
      icon={Trash2}
      aria-label={`Remove ${definition.name}`}
      onClick={() => editing.run(removeDefinition(definition))}
    >
      Remove
    </Button>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className="project-part" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}
