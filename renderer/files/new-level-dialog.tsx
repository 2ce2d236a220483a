import './files.css';
import { type ReactElement, useState } from 'react';
import { TEMPLATES } from '../../core/campaign/new-level';
import { nameFault } from '../../core/campaign/paths';
import { layoutOf } from '../../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { Thumbnail } from '../canvas/thumbnail';
import { folderOnShow } from '../state/documents';
import { messageOf } from '../state/notices';
import { savedCampaigns, useProject } from '../state/project';
import { Button } from '../ui/button';
import { Dialog, showDialog } from '../ui/dialog';
import { createLevel, nextPlaceIn } from './levels';

/** No folder can have this name. */
const NEW_CAMPAIGN = '*';
const CHOICES = Object.entries(TEMPLATES).map(([name, template]) => ({
  name: name as string,
  layout: layoutOf(template, BUILT_IN_CATALOGUE),
}));

function NewLevelDialog({ startFolder, close }: { startFolder: string; close: () => void }): ReactElement {
  const [template, setTemplate] = useState<string>('puzzle');
  const [title, setTitle] = useState('');
  const [chosenFolder, setChosenFolder] = useState(startFolder);
  const [newFolder, setNewFolder] = useState('');
  const [status, setStatus] = useState<{ busy?: boolean; fault?: string }>({});
  const isNew = chosenFolder === NEW_CAMPAIGN;
  const folder = isNew ? newFolder.trim() : chosenFolder;
  const { slug, path } = nextPlaceIn(folder);
  const submit = (): void => {
    const fault = isNew ? nameFault(folder) : undefined;
    setStatus({ busy: !fault, fault });
    if (fault) return;
    createLevel(template, folder, title.trim() || `Level ${slug}`).then(close, (error: unknown) =>
      setStatus({ fault: messageOf(error) }),
    );
  };
  return (
    <Dialog
      title="New level"
      onCancel={close}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={close}>Cancel</Button>
          <Button look="primary" type="submit" disabled={status.busy}>
            {status.busy ? 'Finding its par…' : 'Create'}
          </Button>
        </>
      }
    >
      <label className="stacked-field">
        Title
        <input
          value={title}
          maxLength={80}
          placeholder={`Level ${slug}`}
          onChange={(event) => setTitle(event.target.value)}
        />
      </label>
      <div className="template-choices" role="radiogroup" aria-label="Start from">
        {CHOICES.map(({ name, layout }) => (
          <label key={name}>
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
      <label className="stacked-field">
        Campaign
        <select value={chosenFolder} onChange={(event) => setChosenFolder(event.target.value)}>
          {[...new Set(['', ...savedCampaigns().map((campaign) => campaign.folder)])].map((option) => (
            <option key={option} value={option}>
              {option || `${useProject.getState().name} (the opened folder)`}
            </option>
          ))}
          <option value={NEW_CAMPAIGN}>A new campaign…</option>
        </select>
      </label>
      {isNew && (
        <label className="stacked-field">
          Name of its folder
          <input value={newFolder} onChange={(event) => setNewFolder(event.target.value)} />
        </label>
      )}
      <p className={status.fault ? 'bad' : 'muted'} role="status">
        {status.fault ?? `It is written as ${path}.`}
      </p>
    </Dialog>
  );
}

export function showNewLevelDialog(folder?: string): Promise<void> {
  const startFolder = folder ?? folderOnShow() ?? '';
  return showDialog((close) => <NewLevelDialog startFolder={startFolder} close={() => close()} />);
}
