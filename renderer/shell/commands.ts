// Every command of the studio, in menu order.
import { canvasCommands } from '../canvas/commands';
import { showCommandPalette, showLevelPalette } from '../commands/palette';
import { type Command, inGroup } from '../commands/registry';
import { showShortcutSheet } from '../commands/shortcut-sheet';
import { compareCommands } from '../compare/commands';
import { difficultyCommands } from '../difficulty/commands';
import { exportCommands } from '../export/commands';
import { closeCommand, fileCommands } from '../files/commands';
import { findCommand } from '../find/commands';
import { historyCommands } from '../history/commands';
import { KIND_VIEWS, LEVEL_MAKERS } from '../kinds';
import { parCommands } from '../par/commands';
import { addRunsCommand } from '../people/commands';
import { projectCommands } from '../project/commands';
import type { Studio } from '../studio/studio';
import { BOTTOM_TABS } from './bottom-panel';
import { GETTING_STARTED_SEEN } from './getting-started';

function stepThroughTabs({ tabs }: Studio, by: number): void {
  const index = tabs.sessions.findIndex((session) => session === tabs.active);
  const next = tabs.sessions.at((index + by) % tabs.sessions.length);
  if (next) tabs.show(next);
}

function stepThroughPanels(by: number): void {
  const regions = [...document.querySelectorAll<HTMLElement>('[data-region]')];
  const index = regions.findIndex((region) => region.contains(document.activeElement));
  regions.at((index + by) % regions.length)?.focus();
}

const panelCommands = BOTTOM_TABS.map(({ tab, label }) => ({
  id: `view.${tab}`,
  label: `Show ${label.toLowerCase()}`,
  // Without a level on show, there are only the problems of all levels to show.
  run: ({ panels, tabs }: Studio) => panels.showBottomTab(tab, tabs.active ? 'level' : 'all'),
}));

const allProblemsCommand = {
  id: 'view.all-problems',
  label: 'Show problems of all levels',
  keys: ['Mod+Shift+M'],
  run: ({ panels }: Studio) => panels.showBottomTab('problems', 'all'),
};

const viewCommands = [
  ...inGroup('View', 'find', [
    {
      id: 'view.commands',
      label: 'Command palette…',
      keys: ['Mod+K', 'Mod+Shift+P'],
      run: showCommandPalette,
    },
    { id: 'view.levels', label: 'Open level…', keys: ['Mod+P'], run: showLevelPalette },
  ]),
  ...inGroup('View', 'focus', [
    {
      id: 'view.next-tab',
      label: 'Next tab',
      keys: ['Alt+PageDown'],
      run: (studio) => stepThroughTabs(studio, 1),
    },
    {
      id: 'view.previous-tab',
      label: 'Previous tab',
      keys: ['Alt+PageUp'],
      run: (studio) => stepThroughTabs(studio, -1),
    },
    { id: 'view.next-panel', label: 'Next panel', keys: ['F6'], run: () => stepThroughPanels(1) },
    {
      id: 'view.previous-panel',
      label: 'Previous panel',
      keys: ['Shift+F6'],
      run: () => stepThroughPanels(-1),
    },
  ]),
  ...inGroup('View', 'panels', [...panelCommands, allProblemsCommand]),
];

const kindCommands = KIND_VIEWS.flatMap(({ kind, commands }) =>
  commands.map<Command>((command) => ({
    ...command,
    listed: ({ tabs }) => tabs.active?.document.lastLayout?.kind === kind,
  })),
);

const makerCommands = LEVEL_MAKERS.map(({ kind, from, show }) => ({
  id: `file.generate-${kind.name}`,
  label: `New level ${from}…`,
  run: (studio: Studio) => show(studio, studio.tabs.folderOnShow ?? ''),
}));

export const COMMANDS: readonly Command[] = [
  ...fileCommands.toSpliced(1, 0, ...inGroup('File', 'open', makerCommands)),
  ...exportCommands,
  addRunsCommand,
  closeCommand,
  ...historyCommands,
  findCommand,
  ...viewCommands.map((command) => ({ ...command, whileTyping: true })),
  ...canvasCommands,
  ...projectCommands,
  ...kindCommands,
  ...parCommands,
  ...difficultyCommands,
  ...compareCommands,
  ...inGroup('Help', 'help', [
    {
      id: 'help.start',
      label: 'Getting started',
      run: ({ preferences }) => preferences.set(GETTING_STARTED_SEEN, false),
    },
    {
      id: 'help.shortcuts',
      label: 'Keyboard shortcuts',
      keys: ['F1'],
      whileTyping: true,
      run: showShortcutSheet,
    },
  ]),
];
