// What generation can be asked for, and why some of it cannot be had.
import type { Size } from '../../../level/grid';
import type { Action, Program, Puzzle } from '../../../level/level';
import { counted } from '../../../wording';
import { actionsIn, blocksIn, countActions, MOST, STEP_ACTIONS } from '../program';
import { hasElse, hasNesting } from '../search/bans';
import { isFaultySwitch } from '../starters';
import type { Teachable } from '../teachable';
import { formFault } from './form-fault';
import { fewestBlocksFor, holdersFor } from './invent';

/** In the order of the game's palette. */
export const ALL_ACTIONS: readonly Action[] = [...STEP_ACTIONS, 'for', 'while', 'if', 'switch'];

export const MOST_LEVELS = 100;

/** What the levels' par is: a given program; any with these concepts; or any with none but concepts that are known. */
export type Source =
  | { program: Program }
  | { teaches: readonly Teachable[]; blocks: number }
  | { known: readonly Teachable[]; fewestBlocks: number; mostBlocks: number };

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
const STAND_INS: Readonly<Partial<Record<Teachable, Action>>> = {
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

/** Why nothing can be generated, and the program that shows it, if one does. */
export interface Refusal {
  why: string;
  example?: Program;
}

function programRefusal(program: Program, request: Request): Refusal | undefined {
  const blocks = countActions(program);
  if (program.length === 0) return { why: 'the program has no blocks' };
  if (blocks > MOST.actions)
    return {
      why: `the program has ${blocks} blocks, with the start, but a level can store at most ${MOST.actions}`,
    };
  if (!actionsIn(program).has('move-forward')) return { why: 'the program never moves, so it wins no level' };
  if (blocksIn(program).some(({ block }) => isFaultySwitch(block)))
    return {
      why: "no player can build the program: a switch's conditions must be distinct, with default last",
    };
  const fault = formFault(program, paletteOf(program, request));
  return fault === undefined ? undefined : { why: `the program can never be par: ${fault}` };
}

function conceptsRefusal(
  teaches: readonly Teachable[],
  blocks: number,
  request: Request,
): Refusal | undefined {
  const offered = [...holdersFor(teaches), ...(request.palette ?? [])];
  const bypassed = teaches.find((concept) => offered.some((action) => action === STAND_INS[concept]));
  if (bypassed) {
    const other = STAND_INS[bypassed];
    return {
      why: `a level that offers "${other}" does not need "${bypassed}": "${other}" does the same in as many blocks`,
    };
  }
  const fewest = fewestBlocksFor(teaches);
  if (blocks >= fewest) return undefined;
  return { why: `a par with ${teaches.join(', ')} has at least ${counted(fewest, 'block')}, with the start` };
}

/** The reasons that need no search. */
export function refusalOf(request: Request): Refusal | undefined {
  const { source } = request;
  if ('program' in source) return programRefusal(source.program, request);
  return 'teaches' in source ? conceptsRefusal(source.teaches, source.blocks, request) : undefined;
}
