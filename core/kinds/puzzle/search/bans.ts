// What a search can be told to leave out, besides the blocks that a smaller palette leaves out. A ban narrows the options
// of each decision, before anything is pruned or merged, and no pruning rule swaps a program for one with more of these.
import type { Block } from '../../../level/level';
import { BLOCKED, type Board } from '../board';
import { blocksIn, bodiesOf, holdsBlocks } from '../program';

export type Ban = 'else' | 'nesting' | 'sliding';

export function hasElse(program: readonly Block[]): boolean {
  return blocksIn(program).some(({ block }) => block.action === 'if' && Boolean(block.elseChildren?.length));
}

export function hasNesting(program: readonly Block[]): boolean {
  return program.some((block) => bodiesOf(block).some(({ blocks }) => blocks.some(holdsBlocks)));
}

/** Whether the program has a banned shape. Sliding is no shape: the board of `withoutSlides` fails it. */
export function breaksBan(program: readonly Block[], ban: Ban | undefined): boolean {
  return ban === 'else' ? hasElse(program) : ban === 'nesting' && hasNesting(program);
}

/** The board on which a move that would slide fails. Conditions still read the ice as path. */
export function withoutSlides(board: Board): Board {
  const { width } = board;
  const strides = [-width, 1, width, -1];
  const landing = board.landing.map((to, pose) => (to === pose + 4 * strides[pose & 3]! ? to : BLOCKED));
  return { ...board, landing };
}
