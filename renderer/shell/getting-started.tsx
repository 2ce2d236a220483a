import { FilePlus, FolderOpen, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { shortcutText } from '../commands/keys';
import { runCommand } from '../commands/registry';
import { preference, setPreference } from '../state/preferences';
import { useCampaigns } from '../state/project';
import { Button, IconButton } from '../ui/button';

const PREFERENCE = 'gettingStartedSeen';
const useShown = create<{ shown?: boolean }>(() => ({}));

export function showGettingStarted(): void {
  useShown.setState({ shown: true });
}

function hide(): void {
  useShown.setState({ shown: false });
  setPreference(PREFERENCE, true);
}

/** Shown until it is dismissed once. */
export function GettingStarted(): ReactElement | null {
  const { shown = preference(PREFERENCE) !== true } = useShown();
  if (!shown) return null;
  return (
    <section className="getting-started" aria-label="Getting started">
      <div className="row">
        <h2 className="grow">Getting started</h2>
        <IconButton icon={X} label="Hide getting started" onClick={hide} />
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
}

/** Stands in the canvas's place while no level is open. */
export function Welcome(): ReactElement {
  const isEmpty = useCampaigns().length === 0;
  return (
    <div className="empty welcome">
      <h2>{isEmpty ? 'This folder has no levels yet' : 'No level is open'}</h2>
      <p>
        {isEmpty ? 'Make the first one, or open another folder.' : 'Pick one at the left, or make a new one.'}
      </p>
      <div className="row">
        <Button look="primary" icon={FilePlus} onClick={() => runCommand('file.new')}>
          New level
        </Button>
        <Button icon={FolderOpen} onClick={() => runCommand('file.open-folder')}>
          Open folder
        </Button>
      </div>
    </div>
  );
}
