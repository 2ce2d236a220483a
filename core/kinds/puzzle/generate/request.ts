// What generation can be asked for.
import type { Size } from '../../../level/grid';
import type { Action, Program, Puzzle } from '../../../level/level';
import { actionsIn, STEP_ACTIONS } from '../program';
import { hasElse, hasNesting } from '../search/bans';
import type { Teachable } from '../teachable';

/** In the order of the game's palette. */
export const ALL_ACTIONS: readonly Action[] = [...STEP_ACTIONS, 'for', 'while', 'if', 'switch'];

export const MOST_LEVELS = 100;

/** What the levels' par is: a given program; any with these concepts; or any with only `known` concepts, those of `always` among them. */
export type Source =
  | { program: Program }
  | { teaches: readonly Teachable[]; blocks: number }
  | { known: readonly Teachable[]; always: readonly Teachable[]; fewestBlocks: number; mostBlocks: number };

export interface Request {
  source: Source;
  /** Blocks to offer besides those that par uses. */
  palette?: readonly Action[] | undefined;
  /** Whether the levels must need ice, or a trap. */
  hazards?: readonly ('ice' | 'trap')[] | undefined;
  /** Without it, each map is fitted to its route. */
  size?: Size | undefined;
  count: number;
  seed: number;
}

export function paletteOf(program: Program, { palette = [] }: Request): Puzzle['allowedActions'] {
  const used = actionsIn(program);
  return ALL_ACTIONS.filter(
    (action) => used.has(action) || palette.includes(action),
  ) as Puzzle['allowedActions'];
}

/** The concepts that every level is proven to need. */
export function taughtBy({ source, hazards = [] }: Request): Teachable[] {
  return [...new Set([...('teaches' in source ? source.teaches : []), ...hazards])];
}

/** The block that can stand in for each of these, in a program that is as short. */
export const STAND_INS: Readonly<Partial<Record<Teachable, Action>>> = {
  while: 'for',
  if: 'switch',
  else: 'switch',
};

/** The concepts of a program that a level can need, given its palette. */
export function conceptsIn(program: Program, palette: readonly Action[]): Teachable[] {
  const concepts: Teachable[] = [...actionsIn(program)].filter((action) => action !== 'move-forward');
  if (hasElse(program)) concepts.push('else');
  if (hasNesting(program)) concepts.push('nesting');
  return concepts.filter((concept) => !palette.some((action) => action === STAND_INS[concept]));
}
