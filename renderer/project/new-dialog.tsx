// The dialog that makes a type or a theme from its title.
import { type ReactElement, useState } from 'react';
import { addDefinitions } from '../studio/project/edits';
import { editProject } from '../studio/project/apply-edit';
import type { Studio } from '../studio/studio';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStatus } from '../ui/use-status';
import { type Editing, editingAt } from './editing';
import { nameFault } from './names';

const WORDS = {
  type: { noun: 'object type', example: 'Coat rack' },
  theme: { noun: 'theme', example: 'Parquet' },
};

type NewProps = { editing: Editing; what: keyof typeof WORDS; close: () => void };

/** "Coat rack" is "coat-rack". */
function nameFor(title: string): string {
  return title
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, '-')
    .replaceAll(/^-|-$/g, '');
}

function NewDialog({ editing, what, close }: NewProps): ReactElement {
  const { studio, folder } = editing;
  const [title, setTitle] = useState('');
  const [typedName, setName] = useState<string>();
  const [status, start] = useStatus();
  const definition = { what, name: typedName ?? nameFor(title) };
  const fault = definition.name ? nameFault(editing, definition) : undefined;
  const create = async (): Promise<void> => {
    await editProject(studio, folder, addDefinitions([[definition, { title: title.trim() || undefined }]]));
    studio.tabs.showProject(definition, folder);
    close();
  };
  return (
    <Dialog
      title={`New ${WORDS[what].noun}`}
      cancel="Cancel"
      submit="Create"
      canSubmit={definition.name !== '' && !fault}
      status={fault ? { fault } : status}
      onCancel={close}
      onSubmit={() => start('Writing…', create)}
    >
      <TextField
        label="Title"
        placeholder={`such as ${WORDS[what].example}`}
        value={title}
        onChange={setTitle}
      />
      <TextField
        label="Name in the levels' JSON"
        value={definition.name}
        aria-invalid={!!fault}
        onChange={setName}
      />
    </Dialog>
  );
}

export function showNewDialog(studio: Studio, folder: string, what: NewProps['what']): Promise<void> {
  const editing = editingAt(studio, folder);
  return showDialog(studio, (close) => <NewDialog {...{ editing, what, close }} />);
}
