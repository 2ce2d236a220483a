import { type Command, inGroup, onLevel } from '../commands/registry';
import { closeLevel } from '../studio/files/close';
import { deleteLevel, duplicateLevel } from '../studio/files/levels';
import { save, saveAll } from '../studio/files/save';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { pickAndOpenFolder, showRecentFolders } from './folder-picker';
import { showNewLevelDialog } from './new-level-dialog';
import { showRenameDialog } from './rename-dialog';
import { showRestoreDialog } from './restore-dialog';

const onTab = (run: (studio: Studio, session: Session) => unknown): ReturnType<typeof onLevel> =>
  onLevel((session, studio) => run(studio, session));

// A browser keeps Mod+N and Mod+W for itself, so each has a second shortcut.
export const fileCommands = [
  ...inGroup('File', 'open', [
    {
      id: 'file.new',
      label: 'New level…',
      keys: ['Alt+N', 'Mod+N'],
      whileTyping: true,
      run: showNewLevelDialog,
    },
    {
      id: 'file.open-folder',
      label: 'Open folder…',
      keys: ['Mod+O'],
      whileTyping: true,
      run: pickAndOpenFolder,
    },
    { id: 'file.recent', label: 'Recent folders…', run: showRecentFolders },
  ]),
  ...inGroup('File', 'save', [
    { id: 'file.save', label: 'Save', keys: ['Mod+S'], whileTyping: true, ...onTab(save) },
    {
      id: 'file.save-all',
      label: 'Save all',
      keys: ['Mod+Shift+S'],
      whileTyping: true,
      enabled: ({ tabs }) => tabs.unsaved.length > 0,
      run: saveAll,
    },
  ]),
  ...inGroup('File', 'level', [
    { id: 'file.duplicate', label: 'Duplicate level', ...onTab(duplicateLevel) },
    { id: 'file.rename', label: 'Rename level…', keys: ['F2'], ...onLevel(showRenameDialog) },
    { id: 'file.delete', label: 'Delete level…', ...onTab(deleteLevel) },
    { id: 'file.restore', label: 'Restore a deleted level…', run: showRestoreDialog },
  ]),
];

export const closeCommand: Command = {
  id: 'file.close',
  label: 'Close tab',
  menu: 'File',
  group: 'close',
  keys: ['Alt+W', 'Mod+W'],
  whileTyping: true,
  enabled: ({ tabs }) => tabs.sessions.length > 0 || (tabs.shownCampaign ?? tabs.shownProject) !== undefined,
  run: (studio) =>
    studio.tabs.active ? closeLevel(studio, studio.tabs.active) : studio.tabs.showCampaign(undefined),
};
