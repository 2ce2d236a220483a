import { without } from '../json/value';
import { memoizeWeak } from '../memoize';
import { COUNT_KEYS, type Level } from './level';

const KEYS_OUTSIDE_PLAY = [
  'id',
  'slug',
  'title',
  'looks',
  'optimalSolution',
  'optimalSearch',
  'optimalEngine',
  ...COUNT_KEYS,
];

/** A kind's usual `playKey`: the level without its names, looks and par. Preferences store its hash, so it must not change. */
export const defaultPlayKey = memoizeWeak((level: Level) =>
  JSON.stringify(without(level, KEYS_OUTSIDE_PLAY)),
);
