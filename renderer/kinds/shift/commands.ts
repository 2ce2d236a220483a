import { asShift } from '../../../core/kinds/shift/kind';
import { type Command, onLevel } from '../../commands/registry';
import type { Session } from '../../studio/session';
import { Games } from './playtest/games';
import { Replays } from './playtest/replays';
import { startGame } from './playtest/start-game';

function canPlay({ studio, document }: Session): boolean {
  return !studio.part(Games).isOn && asShift(document.checked.playable) !== undefined;
}

export const shiftCommands: Command[] = [
  {
    id: 'play.start',
    label: 'Play the shift',
    menu: 'Level',
    group: 'play',
    keys: ['Mod+Enter'],
    whileTyping: true,
    ...onLevel(({ document }, studio) => startGame(studio, document), canPlay),
  },
  {
    id: 'play.watch-par',
    label: "Watch the shift's par",
    menu: 'Level',
    group: 'play',
    keys: ['Mod+Shift+Enter'],
    whileTyping: true,
    ...onLevel(
      (session) => session.bestWin && session.watch({ label: 'Par', solution: session.bestWin.solution }),
      (session) => canPlay(session) && session.bestWin !== undefined,
    ),
  },
  {
    id: 'play.watch-best-score',
    label: "Watch the shift's best score",
    menu: 'Level',
    group: 'play',
    ...onLevel((session, studio) => {
      studio.panels.showBottomTab('playtest');
      session.part(Replays).watchBestScore(asShift(session.document.checked.playable)!);
    }, canPlay),
  },
];
