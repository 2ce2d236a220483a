import type { Command } from '../commands/registry';
import { showExportDialog } from './export-dialog';
import { showImportDialog } from './import-dialog';

export const exportCommands: Command[] = [
  {
    id: 'file.export',
    label: 'Export…',
    menu: 'File',
    group: 'export',
    keys: ['Mod+Shift+E'],
    whileTyping: true,
    enabled: ({ project }) => project.campaigns.length > 0,
    run: showExportDialog,
  },
  {
    id: 'file.import',
    label: 'Import a bundle or Tiled map…',
    menu: 'File',
    group: 'export',
    run: (studio) => showImportDialog(studio),
  },
];
