import type { SearchResult, Win } from '../../core/level/solution';
import { withPar } from '../../core/par/save-plan';
import { documentByKey } from './documents';
import { editValue } from './editing';
import { knownSearch } from './par';

/** Stores a win as the level's solution, in one undo step. Without `status` it is stored as authored. */
export function adopt(key: number, win: Win, status?: SearchResult['status']): void {
  const level = documentByKey(key)?.checked.level;
  if (level) editValue(key, status ? 'Adopt solution' : 'Store solution', () => withPar(level, win, status));
}

/** Stores what the search has found for the level as it is now. */
export function adoptBest(key: number): void {
  const level = documentByKey(key)?.checked.playable;
  const best = level && knownSearch(level)?.best;
  if (best?.win) adopt(key, best.win, best.status);
}
