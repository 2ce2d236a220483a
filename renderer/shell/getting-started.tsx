import { FilePlus, FolderOpen, Import, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { shortcutText } from '../commands/keys';
import { useCommands } from '../commands/registry';
import { AllProblemsButton } from '../problems/problem-scopes';
import { Button, IconButton } from '../ui/button';
import { useStudio } from '../ui/studio-context';

export const GETTING_STARTED_SEEN = 'gettingStartedSeen';

/** Shown until it is dismissed. */
export const GettingStarted = observer(function GettingStarted() {
  const { preferences } = useStudio();
  if (preferences.get(GETTING_STARTED_SEEN) === true) return null;
  return (
    <section className="getting-started" aria-label="Getting started">
      <div className="row">
        <h2 className="grow">Getting started</h2>
        <IconButton
          icon={X}
          label="Hide getting started"
          onClick={() => preferences.set(GETTING_STARTED_SEEN, true)}
        />
      </div>
      <ol>
        <li>Pick a level above, or add one with +.</li>
        <li>Draw on it, or edit its JSON. Par follows as you work.</li>
        <li>Try it under Playtest.</li>
        <li>Save with {shortcutText('Mod+S')}.</li>
        <li>Click a campaign's name for its difficulty curve.</li>
      </ol>
    </section>
  );
});

/** Shown instead of the canvas while no level is open. */
export const Welcome = observer(function Welcome() {
  const commands = useCommands();
  const isEmpty = useStudio().project.campaigns.length === 0;
  return (
    <div className="empty welcome">
      <h2>{isEmpty ? 'This folder has no levels yet' : 'No level is open'}</h2>
      <p>
        {isEmpty
          ? 'Make the first one, or drop your Tiled or LDtk maps here.'
          : 'Pick one at the left, or make a new one.'}
      </p>
      <div className="row">
        <Button look="primary" icon={FilePlus} onClick={() => commands.run('file.new')}>
          New level
        </Button>
        {isEmpty && (
          <Button icon={Import} onClick={() => commands.run('file.import')}>
            Import…
          </Button>
        )}
        <Button icon={FolderOpen} onClick={() => commands.run('file.open-folder')}>
          Open folder
        </Button>
        {!isEmpty && <AllProblemsButton />}
      </div>
    </div>
  );
});
