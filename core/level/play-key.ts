import { without } from '../json/value';
import { memoizeWeak } from '../memoize';
import type { SchemaFile } from './fields';
import { COUNT_KEYS, type Level } from './level';
import { nameOfKey, namesakesIn, versionNeeded, versionOf, withVersion } from './versions';

export const PAR_KEYS = [...COUNT_KEYS, 'optimalSolution', 'optimalSearch', 'optimalEngine'];
const KEYS_OUTSIDE_PLAY = ['id', 'slug', 'title', 'looks', ...PAR_KEYS];

/** These only rate a run, show the level or comment on it. They came after version 1, in whose files a key of such a name is the user's own. */
const RATING_KEYS = ['stars', 'backdrop', 'notes'];

/** The level without what only rates a run, and in the oldest version that has the rest. So its first stars change nothing here. */
export function withoutRatings<L extends object>(schema: SchemaFile, level: L): L {
  const version = versionOf(level);
  if (version === 1) return level;
  const own = namesakesIn(schema, level).map(nameOfKey);
  const rest = without(
    level,
    RATING_KEYS.filter((key) => !own.includes(key)),
  );
  return withVersion(rest, Math.min(version, versionNeeded(schema, rest, 1))) as L;
}

/** A kind's usual `playKey`: the level without its names, looks and par. Version 1 is the same whether it is written or not. */
export const defaultPlayKey = memoizeWeak((level: Level) =>
  JSON.stringify(
    without(level, versionOf(level) > 1 ? KEYS_OUTSIDE_PLAY : [...KEYS_OUTSIDE_PLAY, 'formatVersion']),
  ),
);
