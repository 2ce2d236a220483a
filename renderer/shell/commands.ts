// Every command of the studio, in menu order.
import { canvasCommands } from '../canvas/commands';
import { showCommandPalette, showLevelPalette } from '../commands/palette';
import type { Command } from '../commands/registry';
import { showShortcutSheet } from '../commands/shortcut-sheet';
import { difficultyCommands } from '../difficulty/commands';
import { exportCommands } from '../export/commands';
import { fileCommands } from '../files/commands';
import { historyCommands } from '../history/commands';
import { KIND_VIEWS } from '../kinds';
import { parCommands } from '../par/commands';
import type { Studio } from '../studio/studio';
import { BOTTOM_TABS } from './bottom-panel';
import { GETTING_STARTED_SEEN } from './getting-started';

const REGIONS = '[data-region]';

function stepThroughTabs({ tabs }: Studio, by: number): void {
  const index = tabs.sessions.findIndex((session) => session === tabs.active);
  const next = tabs.sessions.at((index + by) % tabs.sessions.length);
  if (next) tabs.show(next);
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
    run: (studio) => stepThroughTabs(studio, 1),
  },
  {
    id: 'view.previous-tab',
    label: 'Previous tab',
    group: 'focus',
    keys: ['Alt+PageUp'],
    run: (studio) => stepThroughTabs(studio, -1),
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
    run: ({ panels }: Studio) => panels.showBottomTab(tab),
  })),
];

export const COMMANDS: readonly Command[] = [
  ...fileCommands.filter(({ group }) => group !== 'close'),
  ...exportCommands,
  ...fileCommands.filter(({ group }) => group === 'close'),
  ...historyCommands,
  ...viewCommands.map((command): Command => ({ ...command, menu: 'View', whileTyping: true })),
  ...canvasCommands,
  ...KIND_VIEWS.flatMap(({ commands }) => commands),
  ...parCommands,
  ...difficultyCommands,
  {
    id: 'help.start',
    label: 'Getting started',
    menu: 'Help',
    group: 'help',
    run: ({ preferences }) => preferences.set(GETTING_STARTED_SEEN, false),
  },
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
