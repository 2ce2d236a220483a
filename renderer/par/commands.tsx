import type { Command } from '../commands/registry';
import { activeDocument } from '../state/documents';
import { searchLonger } from '../state/par';
import { ask } from '../ui/dialog';

async function askAndSearch(): Promise<void> {
  const level = activeDocument()?.checked.playable;
  const seconds = await ask<string>({
    title: 'Search longer',
    body: (
      <p>
        The search goes on while you work, and ends early if it proves par. What it finds in the time depends
        on this computer.
      </p>
    ),
    choices: { 10: '10 seconds', 60: '1 minute', 600: '10 minutes' },
  });
  if (level && seconds) searchLonger(level, Number(seconds));
}

export const parCommands: Command[] = [
  {
    id: 'level.search-longer',
    label: 'Search longer for par…',
    menu: 'Level',
    group: 'par',
    enabled: () => activeDocument()?.checked.playable !== undefined,
    run: askAndSearch,
  },
];
