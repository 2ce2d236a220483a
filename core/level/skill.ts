// The scale of skill on which bots and testers stand, and what a kind of level gives for placing testers on it.
import type { BotName } from './difficulty';

/** The scale runs from 0 to this. */
export const TOP_SKILL = 4;

export const BOT_SKILLS: Readonly<Record<BotName, number>> = { novice: 1, regular: 2, expert: 3 };

/** How a run that was played to its ending went. */
export interface Performance {
  isWon: boolean;
  /** Whatever else tells good play from poor, such as pace. Only their order among runs of one level is used. */
  figures: number[];
}

/** What a person's run says of their skill. A run that was left while it was going badly has no `figures`. */
export interface Evidence extends Partial<Performance> {
  isOnOwnSeed: boolean;
}

export interface BotBatch {
  skill: number;
  /** Picks the seeds of the runs, as in a playtest. `first` and `count` say which of them to play. */
  seed: number;
  first: number;
  count: number;
  /** Whether every run is of the level's own seed, so that only the bot's slips differ. */
  isOnOwnSeed: boolean;
}
