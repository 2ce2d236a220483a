import type { Command } from '../commands/registry';
import {
  activeDocument,
  allDocuments,
  isUnsaved,
  type LevelDocument,
  showCampaign,
  useDocuments,
} from '../state/documents';
import { restoreDeletedLevel } from './backups';
import { closeLevel } from './close';
import { pickAndOpenFolder, showRecentFolders } from './folder-picker';
import { deleteLevel, duplicateLevel } from './levels';
import { showNewLevelDialog } from './new-level-dialog';
import { renameLevel } from './rename-dialog';
import { save, saveAll } from './save';

function onLevel(run: (document: LevelDocument) => unknown): Pick<Command, 'enabled' | 'run'> {
  return {
    enabled: () => activeDocument() !== undefined,
    run: () => {
      const document = activeDocument();
      return document && run(document);
    },
  };
}

function closeTab(): unknown {
  const document = activeDocument();
  return document ? closeLevel(document) : showCampaign(undefined);
}

// A browser keeps Mod+N and Mod+W for itself, so each has a second shortcut.
const commands: Omit<Command, 'menu'>[] = [
  {
    id: 'file.new',
    label: 'New level…',
    group: 'open',
    keys: ['Alt+N', 'Mod+N'],
    run: () => showNewLevelDialog(),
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
    ...onLevel(({ key }) => save(key)),
  },
  {
    id: 'file.save-all',
    label: 'Save all',
    group: 'save',
    keys: ['Mod+Shift+S'],
    whileTyping: true,
    enabled: () => allDocuments().some(isUnsaved),
    run: () => saveAll(),
  },
  { id: 'file.duplicate', label: 'Duplicate level', group: 'level', ...onLevel(duplicateLevel) },
  { id: 'file.rename', label: 'Rename level…', group: 'level', keys: ['F2'], ...onLevel(renameLevel) },
  { id: 'file.delete', label: 'Delete level…', group: 'level', ...onLevel(deleteLevel) },
  { id: 'file.restore', label: 'Restore a deleted level…', group: 'level', run: restoreDeletedLevel },
  {
    id: 'file.close',
    label: 'Close tab',
    group: 'close',
    keys: ['Alt+W', 'Mod+W'],
    enabled: () => allDocuments().length > 0 || useDocuments.getState().shownCampaign !== undefined,
    run: closeTab,
  },
];

export const fileCommands = commands.map((command): Command => ({ ...command, menu: 'File' }));
