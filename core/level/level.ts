import type {
  InputScript,
  Program,
  Puzzle,
  PuzzleObject,
  Shift,
  ShiftObject,
} from '../../schemas/generated/types';

export type * from '../../schemas/generated/types';

export type Level = Puzzle | Shift;
export type Kind = 'puzzle' | 'shift';
export type LevelObject = PuzzleObject | ShiftObject;

/** What `optimalSolution` holds. */
export type Solution = Program | InputScript;

/** The keys that a draft lacks. */
export const COUNT_KEYS = ['optimalActionCount', 'optimalIterations'] as const;

/** The locale of the title that is shown and edited: English or, without it, the first. */
export function titleLocale(title: Readonly<Record<string, unknown>>): string {
  return 'en' in title ? 'en' : (Object.keys(title)[0] ?? 'en');
}

/** The English title or, without one, the first. */
export function titleText(title: Readonly<Record<string, unknown>>): string {
  const text = title.en ?? Object.values(title)[0];
  return typeof text === 'string' ? text : '';
}
