// What the playable page and a kind's screen on it know of each other. It is apart from KindView, which brings the studio.
import type { ComponentType } from 'react';
import type { Catalogue } from '../../core/level/catalogue';
import type { Level, StoredRun } from '../../core/level/level';

/** The buttons of the browser's standard gamepad. The left stick counts as the directions. */
export type PadButton =
  | 'a'
  | 'b'
  | 'x'
  | 'y'
  | 'lb'
  | 'rb'
  | 'lt'
  | 'rt'
  | 'select'
  | 'start'
  | 'up'
  | 'down'
  | 'left'
  | 'right';

/** Returns whether it has used the press. One that is left unused moves the focus or presses a button. */
export type PadListener = (button: PadButton, isDown: boolean) => boolean;

/** A text, with its language as attributes for its element. */
export interface LocalText {
  text: string;
  language: { lang: string; dir: string };
}

export type PlayedAttempt = Pick<StoredRun, 'solution' | 'seed' | 'seconds' | 'quit'>;

/** For the page's list of levels. It never reaches a runs file. */
export interface Win {
  stars?: number;
}

/** One stay at a level, from opening it to leaving it. */
export interface Visit<L extends Level = Level> {
  level: L;
  /** How its objects and themes look. */
  catalogue: Catalogue;
  title: LocalText;
  isLastLevel: boolean;
  /** Gives the function that keeps a new attempt. Each call of it replaces what the last one kept. */
  beginAttempt: () => (attempt: PlayedAttempt, win?: Win) => void;
  /** The tester's unfinished work on this version of the level, as `keepDraft` was last given it. */
  draft?: unknown;
  keepDraft: (draft: unknown) => void;
  /** To the next level, with or without a win. */
  goOn: () => void;
  /** To the list of levels. */
  leave: () => void;
  /** Returns the function that stops listening. */
  listenToPad: (listener: PadListener) => () => void;
}

export interface PlayerView {
  kind: string;
  /** It is given only levels of its kind, and is mounted anew for each visit. */
  Screen: ComponentType<{ visit: Visit<never> }>;
  /** Whether a win of this level of its kind earns stars. */
  hasStars?: (level: never) => boolean;
}
