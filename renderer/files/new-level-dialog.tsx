import './files.css';
import { observer } from 'mobx-react-lite';
import { useState } from 'react';
import { TEMPLATES, usualTemplate } from '../../core/campaign/new-level';
import { nameFault } from '../../core/campaign/paths';
import { layoutOf } from '../../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { Thumbnail } from '../canvas/thumbnail';
import { createLevel, nextLevelIn } from '../studio/files/levels';
import type { Studio } from '../studio/studio';
import { Labelled, Select, TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';

/** No folder can have this name. */
const NEW_CAMPAIGN = '*';
const CHOICES = Object.entries(TEMPLATES).map(([name, template]) => ({
  name,
  layout: layoutOf(template, BUILT_IN_CATALOGUE),
}));

type Props = { startFolder: string; close: () => void };

const NewLevelDialog = observer(function NewLevelDialog({ startFolder, close }: Props) {
  const studio = useStudio();
  const [template, setTemplate] = useState(() => usualTemplate(studio.project.campaigns, startFolder));
  const [title, setTitle] = useState('');
  const [chosenFolder, setChosenFolder] = useState(startFolder);
  const [newFolder, setNewFolder] = useState('');
  const [status, start] = useStatus();
  const [cancelled] = useState(() => new AbortController());
  const isNew = chosenFolder === NEW_CAMPAIGN;
  const folder = isNew ? newFolder.trim() : chosenFolder;
  const { slug, path } = nextLevelIn(studio, folder);
  const create = async (): Promise<void> => {
    const fault = isNew && nameFault(folder);
    if (fault) throw new Error(fault);
    await createLevel(studio, { template, folder, title: title.trim() || `Level ${slug}` }, cancelled.signal);
    close();
  };
  const folders = [...new Set(['', ...studio.project.campaigns.map((campaign) => campaign.folder)])];

  return (
    <Dialog
      title="New level"
      onCancel={() => {
        cancelled.abort();
        close();
      }}
      onSubmit={() => start('Finding its par…', create)}
      cancel="Cancel"
      submit={status.busy ?? 'Create'}
      canSubmit={!status.busy}
    >
      <TextField
        label="Title"
        value={title}
        maxLength={80}
        placeholder={`Level ${slug}`}
        onChange={setTitle}
      />
      <div className="choice-cards template-choices" role="radiogroup" aria-label="Start from">
        {CHOICES.map(({ name, layout }) => (
          <label key={name} className="box">
            {layout && <Thumbnail layout={layout} width={128} height={88} />}
            <span className="row">
              <input
                type="radio"
                name="template"
                checked={name === template}
                onChange={() => setTemplate(name)}
              />
              {name}
            </span>
          </label>
        ))}
      </div>
      <Labelled label="Campaign">
        <Select
          value={chosenFolder}
          onChange={setChosenFolder}
          options={[
            ...folders.map(
              (option) => [option, option || `${studio.project.name} (the opened folder)`] as const,
            ),
            [NEW_CAMPAIGN, 'A new campaign…'],
          ]}
        />
      </Labelled>
      {isNew && <TextField label="Name of its folder" value={newFolder} onChange={setNewFolder} />}
      <p className={status.fault ? 'bad' : 'muted'} role="status">
        {status.fault ?? `It is written as ${path}.`}
      </p>
    </Dialog>
  );
});

export function showNewLevelDialog(studio: Studio, folder = studio.tabs.folderOnShow ?? ''): Promise<void> {
  return showDialog(studio, (close) => <NewLevelDialog startFolder={folder} close={close} />);
}
