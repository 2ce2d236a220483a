// What a kind of level does with the runs that people played.
import { hashOf } from '../json/hash';
import { isObject, type JsonObject, valueAt, without } from '../json/value';
import type { HeatName } from './difficulty';
import type { Level, StoredRun } from './level';
import type { Counts } from './solution';

/** All of a stored run that decides how it goes. */
export type Attempt = Pick<StoredRun, 'solution' | 'seed' | 'quit'>;

export interface RunResult extends Counts {
  /** `won`, `quit`, or the kind's word for the way in which it failed. */
  outcome: string;
  /** Why nobody can have played this, such as a word that is no key. Such a run is not counted. */
  fault?: string;
}

export interface RunResults {
  results: RunResult[];
  /** Totals over the runs without a fault, as in `BotReport`. */
  heat?: Record<HeatName, number[]>;
}

/** A line of `parlour run --trace`. */
export interface TraceLine {
  cycle: number;
  /** The key that was held in this cycle, where the kind has keys. */
  input?: string;
  state: object;
  events: readonly object[];
}

/**
 * Tells the versions of a level apart. `keys` are those that decide how it plays, so that a new title, par or note leaves
 * its runs in place. Runs files store it, so what it gives for a level must never change.
 */
export function hashOfKeys(level: Level, keys: readonly string[]): string {
  const played: JsonObject = {};
  for (const key of keys) {
    const value = valueAt(level, [key]);
    if (value !== undefined) played[key] = isObject(value) ? without(value, ['color']) : value;
  }
  return hashOf(played).slice(0, 16);
}
