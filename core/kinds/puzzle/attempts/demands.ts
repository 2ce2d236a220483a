// What a program asks of the player who writes it, whatever levels came before.
import type { Block, Program, Puzzle, Starter } from '../../../level/level';
import { actionsIn, blocksIn, bodiesOf, holdsBlocks } from '../program';
import { type Idea, ideasOf } from './ideas';

interface Steps {
  moves: number;
  turns: number;
}

export interface Demands {
  ideas: Idea[];
  /** Without the start. */
  blocks: number;
  /** Those of the blocks that the starters do not give. */
  toWrite: number;
  /** The steps that no sensor decides, so that the player must count them out on the map. */
  blind: Steps;
  /** The blind steps in one pass of each loop that makes a blind turn. */
  patternSteps: number;
}

/** A block without its bodies. A starter whose count or condition must be changed is not the solution's block. */
function headOf(block: Block | Starter): string {
  if (block.action === 'for') return `for ${block.count}`;
  if (block.action === 'if') return `if ${block.condition}`;
  if (block.action === 'switch') return `switch ${block.branches.map(({ condition }) => condition).join()}`;
  return block.action;
}

/** The most blocks of the solution that the starters already have in the right order: their longest common subsequence. */
function givenBlocks(blocks: readonly Block[], starters: readonly Starter[]): Block[] {
  const heads = blocks.map(headOf);
  // At each index, the best match of the starters so far with the blocks before that index.
  let matches: Block[][] = Array.from({ length: blocks.length + 1 }, () => []);
  for (const { block: starter } of blocksIn(starters)) {
    const head = headOf(starter);
    const next: Block[][] = [[]];
    for (const [index, block] of blocks.entries()) {
      const [without, before] = [matches[index + 1]!, next[index]!];
      const longer = without.length > before.length ? without : before;
      next.push(heads[index] === head ? [...matches[index]!, block] : longer);
    }
    matches = next;
  }
  return matches.at(-1)!;
}

/** Where each block stands. Starters that have all the blocks may still have one in the wrong body. */
function shapeOf(list: readonly (Block | Starter)[]): string {
  return JSON.stringify(blocksIn(list).map(({ path }) => path));
}

function hasDecision(blocks: readonly Block[]): boolean {
  const actions = actionsIn(blocks);
  return actions.has('if') || actions.has('switch');
}

/**
 * A `for` makes its body's steps as often as it counts. A loop that ends at the target, or steers by sensors, needs only
 * one pass worked out. A step that is alone in an arm or in such a loop is not blind: a sensor says when to take it.
 */
function blindSteps(blocks: readonly Block[]): Steps {
  const steps = { moves: 0, turns: 0 };
  for (const block of blocks) {
    if (!holdsBlocks(block)) steps[block.action === 'move-forward' ? 'moves' : 'turns']++;
    for (const { blocks: body } of bodiesOf(block)) {
      const isCounted = block.action === 'for' && !hasDecision(body);
      const own = body.filter((inner) => !holdsBlocks(inner));
      const isSensed = !isCounted && own.length === 1 && (body.length === 1 || hasDecision(body));
      const { moves, turns } = blindSteps(isSensed ? body.filter(holdsBlocks) : body);
      const passes = isCounted ? block.count : 1;
      steps.moves += passes * moves;
      steps.turns += passes * turns;
    }
  }
  return steps;
}

/** A pattern is found once, however often it repeats, and a straight line is none. */
function patternSteps(block: Block): number {
  if (!holdsBlocks(block)) return 0;
  const { moves, turns } = blindSteps([block.action === 'for' ? { ...block, count: 1 } : block]);
  return turns > 0 ? moves + turns : 0;
}

export function demandsOf(level: Puzzle, solution: Program): Demands {
  const blocks = blocksIn(solution).map(({ block }) => block);
  const starters = level.defaultActions ?? [];
  const given = givenBlocks(blocks, starters);
  return {
    ideas: ideasOf(level, solution, new Set(given)),
    blocks: blocks.length,
    toWrite: Math.max(blocks.length - given.length, shapeOf(starters) === shapeOf(solution) ? 0 : 1),
    blind: blindSteps(solution),
    patternSteps: solution.reduce((sum, block) => sum + patternSteps(block), 0),
  };
}
