import { asPuzzle } from '../../../core/kinds/puzzle/kind';
import type { Command } from '../../commands/registry';
import { activeDocument, type LevelDocument } from '../../state/documents';
import { showBottomTab } from '../../state/panels';
import { showView, stepOwn, type View, viewOf } from './bench';
import { useFocusRequest } from './blocks/editing';
import { canPlay, pause, play, reset, SPEEDS, setSpeed, skipToEnd, stepOnce, usePlayback } from './playback';

function activePuzzle(): LevelDocument | undefined {
  const document = activeDocument();
  return asPuzzle(document?.checked.level) && document;
}

/** Brings the Playtest tab forward, where the counts and the outcome are. */
function inPanel(
  act: (document: LevelDocument) => void,
  enabled = () => true,
): Pick<Command, 'enabled' | 'run'> {
  return {
    enabled: () => activePuzzle() !== undefined && enabled(),
    run: () => {
      const document = activePuzzle();
      showBottomTab('playtest');
      if (document) act(document);
    },
  };
}

function changeSpeed(by: number): void {
  const { speed } = usePlayback.getState();
  setSpeed(SPEEDS[SPEEDS.findIndex((one) => one === speed) + by] ?? speed);
}

function viewCommand(view: View, label: string): Command {
  return {
    id: `playtest.${view}`,
    label,
    menu: 'Level',
    group: 'blocks',
    ...inPanel((document) => {
      showView(document, view);
      useFocusRequest.setState(view !== 'trade-off');
    }),
  };
}

/** Enabled even with nothing to undo, or the keys would go on to undo the level. */
function ownStep(by: number): Omit<Command, 'id' | 'label'> {
  const isOwnShown = (): boolean => {
    const document = activePuzzle();
    return document !== undefined && viewOf(document) === 'own';
  };
  return {
    menu: 'Level',
    group: 'blocks',
    within: '.own-program',
    whileTyping: true,
    ...inPanel((document) => stepOwn(document, by), isOwnShown),
  };
}

const runCommands: Omit<Command, 'menu' | 'group'>[] = [
  {
    id: 'playtest.play',
    label: 'Play or pause the program',
    keys: ['Mod+Enter'],
    ...inPanel(() => (usePlayback.getState().playback?.playing ? pause() : play()), canPlay),
  },
  { id: 'playtest.step', label: 'Step the program', keys: ['F8'], ...inPanel(stepOnce, canPlay) },
  { id: 'playtest.end', label: 'Skip to the outcome', keys: ['Shift+F8'], ...inPanel(skipToEnd, canPlay) },
  { id: 'playtest.reset', label: 'Reset the run', keys: ['Mod+Shift+Enter'], ...inPanel(reset) },
  { id: 'playtest.slower', label: 'Run slower', keys: ['Mod+,'], ...inPanel(() => changeSpeed(-1)) },
  { id: 'playtest.faster', label: 'Run faster', keys: ['Mod+.'], ...inPanel(() => changeSpeed(1)) },
];

export const playtestCommands: Command[] = [
  ...runCommands.map(
    (command): Command => ({ ...command, menu: 'Level', group: 'playtest', whileTyping: true }),
  ),
  viewCommand('own', 'Try my own program'),
  viewCommand('starters', 'Edit the starter blocks'),
  viewCommand('trade-off', 'Trade blocks for cycles'),
  { id: 'playtest.undo', label: 'Undo in my program', keys: ['Mod+Z'], ...ownStep(-1) },
  { id: 'playtest.redo', label: 'Redo in my program', keys: ['Mod+Shift+Z', 'Mod+Y'], ...ownStep(1) },
];
