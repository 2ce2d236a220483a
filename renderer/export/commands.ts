import type { Command } from '../commands/registry';
import { showExportFor } from './export-dialog';
import { showImportDialog } from './import-dialog';
import { showShareDialog } from './share-dialog';

export const exportCommands: Command[] = [
  {
    id: 'file.export',
    label: 'Export…',
    menu: 'File',
    group: 'export',
    keys: ['Mod+Shift+E'],
    whileTyping: true,
    enabled: ({ project }) => project.campaigns.length > 0,
    run: (studio) => showExportFor(studio),
  },
  {
    id: 'file.share',
    label: 'Share with testers…',
    menu: 'File',
    group: 'export',
    enabled: ({ project }) => project.campaigns.length > 0,
    run: showShareDialog,
  },
  {
    id: 'file.import',
    label: 'Import maps or a bundle…',
    menu: 'File',
    group: 'export',
    run: (studio) => showImportDialog(studio),
  },
];
