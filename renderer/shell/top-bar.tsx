import { Command, Redo2, Save, Undo2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { levelName } from '../../core/campaign/campaign';
import { CommandButton } from '../commands/command-button';
import { MenuBar } from '../commands/menu-bar';
import { runCommand } from '../commands/registry';
import { ParBar } from '../par/par-bar';
import { isUnsaved, useActiveDocument, useDocuments } from '../state/documents';
import { host } from '../state/host';
import { useDeepReviews } from '../state/problems';
import { useProject } from '../state/project';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';

export function TopBar(): ReactElement {
  const level = useActiveDocument();
  const project = useProject(({ name }) => name);
  // With no level on show, as in the campaign view, the button saves them all.
  const unsaved = useDocuments(({ documents }) => (level ? [level] : documents).some(isUnsaved));
  const title = [level && `${unsaved ? '• ' : ''}${levelName(level)}`, project, 'Parlour']
    .filter(Boolean)
    .join(' – ');
  const { at = 0, steps = [] } = level?.history ?? {};
  useEffect(() => {
    document.title = title;
  }, [title]);
  useDeepReviews();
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
      <CommandButton command="edit.undo" icon={Undo2} disabled={at === 0} />
      <CommandButton command="edit.redo" icon={Redo2} disabled={at >= steps.length - 1} />
      <Button
        look={unsaved ? 'primary' : undefined}
        icon={Save}
        disabled={!level && !unsaved}
        onClick={() => runCommand(level ? 'file.save' : 'file.save-all')}
      >
        {level ? 'Save' : 'Save all'}
      </Button>
    </header>
  );
}
