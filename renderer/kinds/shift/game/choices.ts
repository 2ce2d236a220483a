// What can be chosen on each screen of the game. The buttons and the keyboard both read this.
import { capitalised } from '../../../../core/wording';
import { keyName, type KeyPress } from '../../../commands/keys';
import type { Game } from './game';

interface Choice {
  label: string;
  /** Values of `KeyboardEvent.code`. The first is the one shown. */
  keys: readonly string[];
  run: () => void;
}

export interface Exits {
  quit: () => void;
  /** Back to the editor, to watch the run that has just ended. */
  watch?: () => void;
  /** Where `quit` leads, if not to the editor. */
  home?: string;
  /** On to the next level without a win. */
  skip?: () => void;
  /** What follows a win, if not the playlist's next level. */
  goOn?: { isLastLevel: boolean; run: () => void };
}

/** The first choice is the one that most players want. */
export function choicesOf(game: Game, exits: Exits): Choice[] {
  const quit = { label: 'Quit', keys: ['KeyQ', 'Escape'], run: exits.quit };
  const quitByQ = { ...quit, keys: ['KeyQ'] };
  const retry = { label: 'Retry', keys: ['KeyR'], run: () => game.retry() };
  const watch = exits.watch ? [{ label: 'Watch replay', keys: ['KeyV'], run: exits.watch }] : [];
  const skip = exits.skip ? [{ label: 'Skip level', keys: ['KeyN'], run: exits.skip }] : [];
  const { isLastLevel, run } = exits.goOn ?? { isLastLevel: game.isLastLevel, run: () => game.goOn() };
  const goOn = { label: isLastLevel ? 'Finish' : 'Next level', keys: ['Enter'], run };
  const { home = 'editor' } = exits;
  const play = (): void => game.enter('playing');
  switch (game.phase) {
    case 'start':
      return [{ label: 'Start', keys: ['Enter'], run: play }, ...skip, quit];
    case 'playing':
      return [{ label: 'Pause', keys: ['KeyP', 'Escape'], run: () => game.pause() }, quitByQ];
    case 'paused':
      return [{ label: 'Resume', keys: ['Enter', 'KeyP', 'Escape'], run: play }, retry, ...skip, quitByQ];
    case 'won':
      return [goOn, retry, ...watch, quit];
    case 'failed':
      return [
        retry,
        ...watch,
        ...skip,
        { label: 'Give up', keys: ['KeyQ'], run: () => game.enter('game-over') },
        { ...quit, label: capitalised(home), keys: ['Escape'] },
      ];
    case 'game-over':
    case 'victory':
      return [{ label: `Back to the ${home}`, keys: ['Enter'], run: exits.quit }];
  }
}

/**
 * The choice that a key makes: by the key's position or, failing that, by its letter.
 * On the last screens every key leaves, except those that move the focus.
 */
export function choiceFor(game: Game, exits: Exits, press: KeyPress): Choice | undefined {
  const choices = choicesOf(game, exits);
  if (game.phase === 'game-over' || game.phase === 'victory')
    return ['Tab', 'Shift'].includes(press.key) ? undefined : choices[0];
  const withKey = (code: string): Choice | undefined => choices.find(({ keys }) => keys.includes(code));
  return withKey(press.code) ?? withKey(press.key) ?? withKey(`Key${keyName(press).toUpperCase()}`);
}
