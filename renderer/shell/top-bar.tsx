import { Command, Redo2, Save, Share2, Undo2 } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { useEffect } from 'react';
import { levelName } from '../../core/campaign/campaign';
import { CommandButton } from '../commands/command-button';
import { MenuBar } from '../commands/menu-bar';
import { useCommands } from '../commands/registry';
import { ParBar } from '../par/par-bar';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { useStudio } from '../ui/studio-context';

export const TopBar = observer(function TopBar() {
  const [{ tabs, project, host }, commands] = [useStudio(), useCommands()];
  const level = tabs.active?.document;
  // With no level on show, as in the campaign view, the button saves them all.
  const unsaved = level ? level.isUnsaved : tabs.unsaved.length > 0;
  const title = [level && `${unsaved ? '• ' : ''}${levelName(level)}`, project.name, 'Parlour']
    .filter(Boolean)
    .join(' – ');
  const isOff = (id: string): boolean => !commands.isEnabled(commands.byId(id)!);
  useEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <header className="row top-bar">
      <h1>Parlour</h1>
      {!host.desktop && <MenuBar />}
      <div className="grow">
        <Guarded name="par display">
          <ParBar />
        </Guarded>
      </div>
      <CommandButton command="view.commands" icon={Command} />
      <CommandButton command="edit.undo" icon={Undo2} disabled={isOff('edit.undo')} />
      <CommandButton command="edit.redo" icon={Redo2} disabled={isOff('edit.redo')} />
      <Button
        icon={Share2}
        className="share-button"
        title="Make a page on which testers play this campaign"
        disabled={project.campaigns.length === 0}
        onClick={() => commands.run('file.share')}
      >
        Share
      </Button>
      <Button
        look={unsaved ? 'primary' : undefined}
        icon={Save}
        disabled={!level && !unsaved}
        onClick={() => commands.run(level ? 'file.save' : 'file.save-all')}
      >
        {level ? 'Save' : 'Save all'}
      </Button>
    </header>
  );
});
