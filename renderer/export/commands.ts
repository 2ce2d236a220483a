import type { Command } from '../commands/registry';

export const exportCommands: Command[] = [
  {
    id: 'file.export',
    label: 'Export…',
    menu: 'File',
    group: 'export',
    keys: ['Mod+Shift+E'],
    whileTyping: true,
    enabled: ({ project }) => project.campaigns.length > 0,
    run: async (studio) => (await import('./export-dialog')).showExportFor(studio),
  },
  {
    id: 'file.share',
    label: 'Share with testers…',
    menu: 'File',
    group: 'export',
    enabled: ({ project }) => project.campaigns.length > 0,
    run: async (studio) => (await import('./share-dialog')).showShareDialog(studio),
  },
  {
    id: 'file.import',
    label: 'Import maps or a bundle…',
    menu: 'File',
    group: 'export',
    run: async (studio) => (await import('./import-dialog')).showImportDialog(studio),
  },
];
