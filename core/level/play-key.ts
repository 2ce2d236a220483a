import { without } from '../json/value';
import { memoizeWeak } from '../memoize';
import { COUNT_KEYS, type Level } from './level';

const PAR_KEYS = [...COUNT_KEYS, 'optimalSolution', 'optimalSearch', 'optimalEngine'];
const KEYS_OUTSIDE_PLAY = ['id', 'slug', 'title', 'looks', ...PAR_KEYS];

/** A kind's usual `playKey`: the level without its names, looks and par. Preferences store its hash, so it must not change. */
export const defaultPlayKey = memoizeWeak((level: Level) =>
  JSON.stringify(without(level, KEYS_OUTSIDE_PLAY)),
);
