import './files.css';
import { observer } from 'mobx-react-lite';
import { use, useState } from 'react';
import { TEMPLATES, usualTemplate } from '../../core/campaign/new-level';
import { layoutOf } from '../../core/kinds/kind-of';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { capitalised } from '../../core/wording';
import { Thumbnail } from '../canvas/thumbnail';
import { createLevel, nextLevelIn } from '../studio/files/levels';
import type { Studio } from '../studio/studio';
import { Button } from '../ui/button';
import { TextField } from '../ui/choices';
import { Dialog, showDialog } from '../ui/dialog';
import { useStudio } from '../ui/studio-context';
import { useStatus } from '../ui/use-status';
import { useCampaignChoice } from './campaign-choice';
import { type LevelMaker, LevelMakers } from './level-makers';

const CHOICES = Object.entries(TEMPLATES).map(([name, template]) => ({
  name,
  layout: layoutOf(template, BUILT_IN_CATALOGUE),
}));

type Props = { startFolder: string; close: () => void };

const NewLevelDialog = observer(function NewLevelDialog({ startFolder, close }: Props) {
  const studio = useStudio();
  const [template, setTemplate] = useState(() => usualTemplate(studio.project.campaigns, startFolder));
  const [title, setTitle] = useState('');
  const campaign = useCampaignChoice(startFolder);
  const [status, start] = useStatus();
  const [cancelled] = useState(() => new AbortController());
  const { folder, fault } = campaign;
  const { slug, path } = nextLevelIn(studio, folder);
  const create = async (): Promise<void> => {
    if (fault) throw new Error(fault);
    await createLevel(studio, { template, folder, title: title.trim() || `Level ${slug}` }, cancelled.signal);
    close();
  };
  const generate = (maker: LevelMaker): void => {
    close();
    studio.notices.attempt(() => maker.show(studio, fault ? startFolder : folder));
  };
  const generateButtons = use(LevelMakers).map((maker) => (
    <Button key={maker.from} disabled={status.busy !== undefined} onClick={() => generate(maker)}>
      {capitalised(maker.kind.name)} {maker.from}…
    </Button>
  ));

  return (
    <Dialog
      title="New level"
      onCancel={() => {
        cancelled.abort();
        close();
      }}
      onSubmit={() => start('Finding its par…', create)}
      cancel="Cancel"
      actions={generateButtons}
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
      {campaign.fields}
      <p className={status.fault ? 'bad' : 'muted'} role="status">
        {status.fault ?? `It is written as ${path}.`}
      </p>
    </Dialog>
  );
});

export function showNewLevelDialog(studio: Studio, folder = studio.tabs.folderOnShow ?? ''): Promise<void> {
  return showDialog(studio, (close) => <NewLevelDialog startFolder={folder} close={close} />);
}
