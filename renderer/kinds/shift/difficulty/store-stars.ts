import { type JsonObject, isObject, withValue } from '../../../../core/json/value';
import type { Stars } from '../../../../core/level/level';
import type { LevelDocument } from '../../../studio/document';

export const STAR_KEYS = ['one', 'two', 'three'] as const;

/** Moves the other thresholds out of the way, since stars that fall would be an error. */
export function withThreshold(
  stars: Required<Stars>,
  key: (typeof STAR_KEYS)[number],
  value: number,
): Required<Stars> {
  const at = STAR_KEYS.indexOf(key);
  const moved = STAR_KEYS.map(
    (each, index) => [each, (index < at ? Math.min : Math.max)(stars[each], value)] as const,
  );
  return { ...stars, ...Object.fromEntries(moved), [key]: value };
}

/** One undo step. Without `stars`, the level's are removed. */
export function storeStars(document: LevelDocument, stars?: Required<Stars>): void {
  document.edit(stars ? 'Set stars' : 'Remove stars', (level) => {
    const merged = stars && { ...(isObject(level.stars) && level.stars), ...stars };
    return withValue(level, ['stars'], merged) as JsonObject;
  });
}
