import type { Command } from '../../commands/registry';
import { activeDocument } from '../../state/documents';
import { watch } from '../../state/panels';
import { bestWin, knownSearch } from '../../state/par';
import type { Win } from '../../../core/level/solution';
import { playableShift } from './lineup';
import { isGameOn, startGame } from './start-game';

function par(): Win | undefined {
  const checked = activeDocument()?.checked;
  const level = playableShift(checked);
  return checked && level && bestWin(checked, knownSearch(level));
}

export const playCommands: Command[] = [
  {
    id: 'play.start',
    label: 'Play the shift',
    menu: 'Level',
    group: 'play',
    keys: ['Mod+Enter'],
    whileTyping: true,
    enabled: () => !isGameOn() && playableShift(activeDocument()?.checked) !== undefined,
    run: () => startGame(activeDocument()!.path),
  },
  {
    id: 'play.watch-par',
    label: "Watch the shift's par",
    menu: 'Level',
    group: 'play',
    keys: ['Mod+Shift+Enter'],
    whileTyping: true,
    enabled: () => !isGameOn() && par() !== undefined,
    run: () => watch({ label: 'Par', solution: par()!.solution }),
  },
];
