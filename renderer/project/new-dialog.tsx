// Making a type or a theme: by its title, or from a picture.
import { type ReactElement, useState } from 'react';
import type { Definition } from '../../core/project/edits/definitions';
import { capitalised } from '../../core/wording';
import { addPicture, plainName } from '../studio/project/add-picture';
import { projectSource } from '../studio/project/apply-edit';
import { addDefinitions } from '../studio/project/edits';
import { editProject } from '../studio/project/history';
import type { Studio } from '../studio/studio';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStatus } from '../ui/use-status';
import { Editing } from './editing';
import { nameFault } from './names';
import { cellsFor } from './sprites';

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
  const { value, ...source } = projectSource(studio, folder);
  if (!value) throw new Error(`First mend ${source.path}.`);
  const editing = new Editing(studio, folder, { ...source, value });
  return showDialog(studio, (close) => <NewDialog {...{ editing, what, close }} />);
}

/** Makes a type of each picture, named after its file. A picture that is refused does not stop the others. */
export async function addTypesFrom(editing: Editing, files: readonly File[]): Promise<void> {
  const { studio, home } = editing;
  const types = new Map<string, Parameters<typeof addDefinitions>[0][number]>();
  for (const file of files) {
    const picture = await addPicture(studio, home, file).catch((error: unknown) =>
      studio.notices.reportError(error),
    );
    if (!picture) continue;
    const stem = plainName(file.name);
    const names = [stem, ...Array.from({ length: 99 }, (_, index) => `${stem}-${index + 2}`)];
    const name =
      names.find((each) => !types.has(each) && !nameFault(editing, { what: 'type', name: each })) ?? stem;
    const title =
      capitalised(
        file.name
          .replace(/\.[^.]*$/, '')
          .replaceAll(/[-_]+/g, ' ')
          .trim()
          .slice(0, 60),
      ) || undefined;
    const definition: Definition = { what: 'type', name };
    types.set(name, [definition, { title, size: cellsFor(picture), sprite: picture.image }]);
  }
  const [first] = types.values();
  if (first) editing.run(addDefinitions([...types.values()]), () => editing.show(first[0]));
}
