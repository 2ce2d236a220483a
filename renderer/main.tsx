import './ui/theme.css';
import './ui/controls.css';
import './shell/shell.css';
import { createRoot } from 'react-dom/client';
import type { HostEvent } from '../core/host/host';
import { electronAccelerator } from './commands/keys';
import { allCommands, listenForShortcuts, registerCommands, runCommand } from './commands/registry';
import { closeWindow, guardWindow } from './files/close';
import { keepDrafts } from './files/drafts';
import { openFolder, rememberTabs, showProject } from './files/folder';
import { onOutsideChanges } from './files/outside-changes';
import { App } from './shell/app';
import { COMMANDS } from './shell/commands';
import { host } from './state/host';
import { attempt } from './state/notices';
import { searchInBackground } from './state/par';
import { loadPreferences } from './state/preferences';

function onHostEvent(event: HostEvent): unknown {
  switch (event.type) {
    case 'files':
      return onOutsideChanges(event.changed, event.removed);
    case 'command':
      return runCommand(event.id);
    case 'open':
      return openFolder(event.folder);
    case 'closing':
      return closeWindow();
  }
}

async function start(): Promise<void> {
  registerCommands(COMMANDS);
  listenForShortcuts();
  host.listen((event) => attempt(() => onHostEvent(event)));
  searchInBackground();
  keepDrafts();
  rememberTabs();
  guardWindow();
  try {
    const [project] = await Promise.all([host.project(), loadPreferences()]);
    showProject(project);
  } finally {
    // Even if the folder cannot be read, there is a studio to say so in and to open another from.
    createRoot(document.getElementById('root') ?? document.body).render(<App />);
    await host.desktop?.setMenus(
      allCommands().map(({ id, label, menu, group, keys: [key] = [] }) => ({
        id,
        label,
        menu,
        group,
        shortcut: key && electronAccelerator(key),
      })),
    );
  }
}

attempt(start);
