import { asPuzzle } from '../../../core/kinds/puzzle/kind';
import { isRepairable } from '../../../core/repair/repair-level';
import { type Command, onLevel } from '../../commands/registry';
import { Repairs } from '../../studio/repairs';
import type { Studio } from '../../studio/studio';
import { PlaybackSpeed } from './playtest/playback';
import { type ProgramSource, PuzzlePlaytest } from './playtest/puzzle-playtest';
import { ACTION_NAMES, ACTIONS } from './words';

/** A command on the puzzle on show. It brings the Playtest tab forward, where the counts and the outcome are. */
function inPanel(
  act: (playtest: PuzzlePlaytest, studio: Studio) => void,
  applies: (playtest: PuzzlePlaytest) => boolean = () => true,
): Pick<Command, 'enabled' | 'run'> {
  return onLevel(
    (session, studio) => {
      studio.panels.showBottomTab('playtest');
      act(session.part(PuzzlePlaytest), studio);
    },
    (session) =>
      asPuzzle(session.document.checked.level) !== undefined && applies(session.part(PuzzlePlaytest)),
  );
}

function onPlayback(method: 'toggle' | 'stepOnce' | 'skipToEnd' | 'reset'): Pick<Command, 'enabled' | 'run'> {
  return inPanel(
    ({ playback }) => playback[method](),
    ({ toPlay }) => method === 'reset' || toPlay !== undefined,
  );
}

function changeSpeed(by: number): Pick<Command, 'enabled' | 'run'> {
  return inPanel((_, studio) => studio.part(PlaybackSpeed).change(by));
}

function showSource(source: ProgramSource, label: string): Command {
  return {
    id: `playtest.${source}`,
    label,
    menu: 'Level',
    group: 'blocks',
    ...inPanel((playtest) => {
      playtest.show(source);
      playtest.askEditor({});
    }),
  };
}

/** The digits on the palette's blocks work wherever the focus is in the editor's panel, and not only in the editor. */
const addCommands = ACTIONS.map(
  (add, index): Command => ({
    id: `playtest.add-${add}`,
    label: `Add the block ${ACTION_NAMES[add]}`,
    menu: 'Level',
    group: 'add blocks',
    keys: [String(index + 1)],
    within: '[data-region]:has(.block-editor)',
    ...inPanel(
      (playtest) => playtest.askEditor({ add }),
      ({ hasEditor }) => hasEditor,
    ),
  }),
);

/** Undo and redo in the designer's own program are enabled even with nothing to undo, or their keys would undo the level. */
function stepOwnHistory(by: number): Omit<Command, 'id' | 'label'> {
  return {
    menu: 'Level',
    group: 'blocks',
    within: '.own-program',
    whileTyping: true,
    ...inPanel(
      (playtest) => playtest.stepOwnHistory(by),
      ({ source }) => source === 'own',
    ),
  };
}

const runCommands: Omit<Command, 'menu' | 'group'>[] = [
  { id: 'playtest.play', label: 'Play or pause the program', keys: ['Mod+Enter'], ...onPlayback('toggle') },
  { id: 'playtest.step', label: 'Step the program', keys: ['F8'], ...onPlayback('stepOnce') },
  { id: 'playtest.end', label: 'Skip to the outcome', keys: ['Shift+F8'], ...onPlayback('skipToEnd') },
  { id: 'playtest.reset', label: 'Reset the run', keys: ['Mod+Shift+Enter'], ...onPlayback('reset') },
  { id: 'playtest.slower', label: 'Run slower', keys: ['Mod+,'], ...changeSpeed(-1) },
  { id: 'playtest.faster', label: 'Run faster', keys: ['Mod+.'], ...changeSpeed(1) },
];

export const puzzleCommands: Command[] = [
  ...runCommands.map(
    (command): Command => ({ ...command, menu: 'Level', group: 'playtest', whileTyping: true }),
  ),
  showSource('own', 'Try my own program'),
  showSource('starters', 'Edit the starter blocks'),
  showSource('trade-off', 'Trade blocks for cycles'),
  {
    id: 'level.repair',
    label: 'Make my solution par…',
    menu: 'Level',
    group: 'blocks',
    ...onLevel(
      (session) => session.part(Repairs).open(),
      ({ document }) => isRepairable(document.checked),
    ),
  },
  { id: 'playtest.undo', label: 'Undo in my program', keys: ['Mod+Z'], ...stepOwnHistory(-1) },
  { id: 'playtest.redo', label: 'Redo in my program', keys: ['Mod+Shift+Z', 'Mod+Y'], ...stepOwnHistory(1) },
  ...addCommands,
];
