// The program that one attempt is for.
import { dequal } from 'dequal';
import type { Program } from '../../../level/level';
import { countActions } from '../program';
import { hasElse, hasNesting } from '../search/bans';
import type { Teachable } from '../teachable';
import type { Dice } from '../../../dice';
import { formFault } from './form-fault';
import { fewestBlocksFor, hasConcepts, holdersFor, inventProgram } from './invent';
import type { Brief } from './judge';
import { conceptsIn, paletteOf, type Request, type Source, taughtBy } from './request';

export interface Choice {
  brief: Brief;
  /** Whether the program was given, or has been par before. */
  isTried: boolean;
  /** The brief for another program, if that would serve the request as well. */
  briefInstead: (program: Program) => Brief | undefined;
}

/** The share of draws that may repeat the program of an earlier level. Some counts of blocks allow very few. */
const REPEAT_SHARE = 0.05;

export function briefFor(program: Program, request: Request, needs = taughtBy(request)): Brief {
  const palette = paletteOf(program, request);
  return {
    program,
    palette,
    needs,
    hopes: conceptsIn(program, palette).filter((one) => !needs.includes(one)),
  };
}

/** The concepts, out of those known, that one level is to have. */
function someOf(
  { known, always }: Extract<Source, { known: unknown }>,
  blocks: number,
  dice: Dice,
): Teachable[] {
  const chosen = [...always];
  for (const concept of dice.shuffled(known.filter((one) => !always.includes(one)))) {
    const more = [...chosen, concept];
    const holders = holdersFor(more);
    const hasTwoOfAKind =
      (holders.includes('for') && holders.includes('while')) ||
      (holders.includes('if') && holders.includes('switch'));
    const isApt = holders.every((holder) => known.includes(holder)) && fewestBlocksFor(more) <= blocks;
    if (isApt && !hasTwoOfAKind && dice.chance(0.65)) chosen.push(concept);
  }
  return chosen;
}

/** `earlier` are the programs of the levels so far. Under strain those come again, and an else arm or nesting that was not asked for is let through. */
export function chooseProgram(
  request: Request,
  earlier: readonly Program[],
  strain: number,
  dice: Dice,
): Choice | undefined {
  const { source } = request;
  if ('program' in source)
    return { brief: briefFor(source.program, request), isTried: true, briefInstead: () => undefined };

  const known = 'known' in source ? source.known : undefined;
  const blocks = 'known' in source ? dice.between(source.fewestBlocks, source.mostBlocks) : source.blocks;
  const concepts = 'known' in source ? someOf(source, blocks, dice) : taughtBy(request);
  const turns = (['turn-left', 'turn-right'] as const).filter((turn) => known?.includes(turn) ?? true);
  const kit = { holders: holdersFor(concepts), turns };
  const isPicky = strain < 1 && dice.chance(0.8);
  const allowed = known ?? concepts;
  const isPlain = (program: Program): boolean =>
    (allowed.includes('else') || !hasElse(program)) &&
    (allowed.includes('nesting') || kit.holders.length > 1 || !hasNesting(program));
  const isFit = (program: Program): boolean =>
    countActions(program) === blocks &&
    hasConcepts(program, concepts) &&
    ((!known && !isPicky) || isPlain(program)) &&
    (!earlier.some((other) => dequal(other, program)) || dice.chance(REPEAT_SHARE)) &&
    !formFault(program, paletteOf(program, request));
  const briefInstead = (program: Program): Brief | undefined =>
    isFit(program) ? briefFor(program, request, concepts) : undefined;
  const isTried = !known && earlier.length > 0 && strain > 4 && dice.chance(0.15);
  const program = isTried ? dice.pick(earlier) : inventProgram(blocks, kit, dice, isFit);
  return program && { brief: briefFor(program, request, concepts), isTried, briefInstead };
}
