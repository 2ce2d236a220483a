import { type Command, onLevel } from '../commands/registry';
import { closeLevel } from '../studio/files/close';
import { deleteLevel, duplicateLevel } from '../studio/files/levels';
import { save, saveAll } from '../studio/files/save';
import type { Studio } from '../studio/studio';
import { pickAndOpenFolder, showRecentFolders } from './folder-picker';
import { showNewLevelDialog } from './new-level-dialog';
import { showRenameDialog } from './rename-dialog';
import { showRestoreDialog } from './restore-dialog';

function closeTab(studio: Studio): unknown {
  const { tabs } = studio;
  return tabs.active ? closeLevel(studio, tabs.active) : tabs.showCampaign(undefined);
}

// A browser keeps Mod+N and Mod+W for itself, so each has a second shortcut.
const commands: Omit<Command, 'menu'>[] = [
  {
    id: 'file.new',
    label: 'New level…',
    group: 'open',
    keys: ['Alt+N', 'Mod+N'],
    run: showNewLevelDialog,
  },
  {
    id: 'file.open-folder',
    label: 'Open folder…',
    group: 'open',
    keys: ['Mod+O'],
    whileTyping: true,
    run: pickAndOpenFolder,
  },
  { id: 'file.recent', label: 'Recent folders…', group: 'open', run: showRecentFolders },
  {
    id: 'file.save',
    label: 'Save',
    group: 'save',
    keys: ['Mod+S'],
    whileTyping: true,
    ...onLevel((session, studio) => save(studio, session)),
  },
  {
    id: 'file.save-all',
    label: 'Save all',
    group: 'save',
    keys: ['Mod+Shift+S'],
    whileTyping: true,
    enabled: ({ tabs }) => tabs.unsaved.length > 0,
    run: saveAll,
  },
  {
    id: 'file.duplicate',
    label: 'Duplicate level',
    group: 'level',
    ...onLevel((session, studio) => duplicateLevel(studio, session)),
  },
  { id: 'file.rename', label: 'Rename level…', group: 'level', keys: ['F2'], ...onLevel(showRenameDialog) },
  {
    id: 'file.delete',
    label: 'Delete level…',
    group: 'level',
    ...onLevel((session, studio) => deleteLevel(studio, session)),
  },
  { id: 'file.restore', label: 'Restore a deleted level…', group: 'level', run: showRestoreDialog },
  {
    id: 'file.close',
    label: 'Close tab',
    group: 'close',
    keys: ['Alt+W', 'Mod+W'],
    enabled: ({ tabs }) => tabs.sessions.length > 0 || tabs.shownCampaign !== undefined,
    run: closeTab,
  },
];

export const fileCommands = commands.map((command): Command => ({ ...command, menu: 'File' }));
