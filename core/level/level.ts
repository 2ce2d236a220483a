import type { Cell, Looks, OptimalSearch, Player, Target, Title } from '../../schemas/generated/types';
import type { Point, Size } from './grid';

export type * from '../../schemas/generated/types';

/** What every object has. Its type declares its other fields. */
export interface LevelObject extends Point, Partial<Size> {
  id: string;
  type: string;
}

/** A list of steps that only the level's kind can read, such as a program's blocks. */
export type Solution = readonly unknown[];

/** What a level of any kind has, once it fits its schema. */
export interface Level extends Size {
  kind?: string;
  formatVersion?: number;
  id: string;
  slug: string;
  title: Title;
  map: readonly (string | readonly Cell[])[];
  looks?: Looks;
  player: Player;
  target?: Target;
  objects?: readonly LevelObject[];
  optimalActionCount?: number;
  optimalIterations?: number;
  optimalSolution?: Solution;
  optimalSearch?: OptimalSearch;
}

export type SolutionOf<L extends Level> = NonNullable<L['optimalSolution']>;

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
