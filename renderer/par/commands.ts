import { type Command, onLevel } from '../commands/registry';
import type { Session } from '../studio/session';

async function askAndSearch({ studio, document }: Session): Promise<void> {
  const level = document.checked.playable;
  const seconds = await studio.questions.ask<string>({
    title: 'Search longer',
    paragraphs: [
      'The search goes on while you work, and ends early if it proves par. What it finds in the time depends on this computer.',
    ],
    choices: { 10: '10 seconds', 60: '1 minute', 600: '10 minutes' },
  });
  if (level && seconds) studio.par.searchLonger(level, Number(seconds));
}

export const parCommands: Command[] = [
  {
    id: 'level.search-longer',
    label: 'Search longer for par…',
    menu: 'Level',
    group: 'par',
    ...onLevel(askAndSearch, ({ document }) => document.checked.playable !== undefined),
  },
];
