// Every command of the studio, in menu order.
import { canvasCommands } from '../canvas/commands';
import { showCommandPalette, showLevelPalette } from '../commands/palette';
import type { Command } from '../commands/registry';
import { showShortcutSheet } from '../commands/shortcut-sheet';
import { curveCommands } from '../difficulty/commands';
import { exportCommands } from '../export/commands';
import { fileCommands } from '../files/commands';
import { historyCommands } from '../history/commands';
import { parCommands } from '../par/commands';
import { playCommands } from '../kinds/shift/commands';
import { playtestCommands } from '../kinds/puzzle/commands';
import { activeDocument, allDocuments, showDocument } from '../state/documents';
import { showBottomTab } from '../state/panels';
import { BOTTOM_TABS } from './bottom-panel';
import { showGettingStarted } from './getting-started';

const REGIONS = '[data-region]';

function stepThroughTabs(by: number): void {
  const documents = allDocuments();
  const index = documents.findIndex((document) => document === activeDocument());
  const next = documents.at((index + by) % documents.length);
  if (next) showDocument(next.key);
}

function stepThroughPanels(by: number): void {
  const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)];
  const index = regions.findIndex((region) => region.contains(document.activeElement));
  regions.at((index + by) % regions.length)?.focus();
}

const viewCommands: Omit<Command, 'menu'>[] = [
  {
    id: 'view.commands',
    label: 'Command palette…',
    group: 'find',
    keys: ['Mod+K', 'Mod+Shift+P'],
    run: showCommandPalette,
  },
  { id: 'view.levels', label: 'Open level…', group: 'find', keys: ['Mod+P'], run: showLevelPalette },
  {
    id: 'view.next-tab',
    label: 'Next tab',
    group: 'focus',
    keys: ['Alt+PageDown'],
    run: () => stepThroughTabs(1),
  },
  {
    id: 'view.previous-tab',
    label: 'Previous tab',
    group: 'focus',
    keys: ['Alt+PageUp'],
    run: () => stepThroughTabs(-1),
  },
  {
    id: 'view.next-panel',
    label: 'Next panel',
    group: 'focus',
    keys: ['F6'],
    run: () => stepThroughPanels(1),
  },
  {
    id: 'view.previous-panel',
    label: 'Previous panel',
    group: 'focus',
    keys: ['Shift+F6'],
    run: () => stepThroughPanels(-1),
  },
  ...BOTTOM_TABS.map(({ tab, label }) => ({
    id: `view.${tab}`,
    label: `Show ${label.toLowerCase()}`,
    group: 'panels',
    run: () => showBottomTab(tab),
  })),
];

export const COMMANDS: readonly Command[] = [
  ...fileCommands.filter(({ group }) => group !== 'close'),
  ...exportCommands,
  ...fileCommands.filter(({ group }) => group === 'close'),
  ...historyCommands,
  ...viewCommands.map((command): Command => ({ ...command, menu: 'View', whileTyping: true })),
  ...canvasCommands,
  ...playtestCommands,
  ...playCommands,
  ...parCommands,
  ...curveCommands,
  { id: 'help.start', label: 'Getting started', menu: 'Help', group: 'help', run: showGettingStarted },
  {
    id: 'help.shortcuts',
    label: 'Keyboard shortcuts',
    menu: 'Help',
    group: 'help',
    keys: ['F1'],
    whileTyping: true,
    run: showShortcutSheet,
  },
];
