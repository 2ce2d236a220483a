import { type Puzzle, type Title, titleText } from '../../../level/level';
import { conceptName, conceptsOf } from '../concepts';

/** The level's name, followed by the concepts that it introduces, as the check of titles asks. */
export function titleFor(level: Puzzle, introduced: readonly string[]): Title {
  const names = conceptsOf(level)
    .filter((concept) => introduced.includes(concept))
    .map((concept) => conceptName(concept).name);
  if (names.length === 0) return level.title;
  // A long list would not fit a title's 80 characters.
  const short = names.length > 2 ? names.map((name) => name.replace(/^(Move|Turn) /, '')) : names;
  return { en: `${titleText(level.title)}: ${short.join(', ')}` };
}
