// Makes up programs that a teacher might write, for a list of concepts and a count of blocks.
import type { Action, Block, Condition, Program } from '../../../level/level';
import { actionsIn, blocksIn, CONDITIONS } from '../program';
import { hasElse, hasNesting } from '../search/bans';
import type { Teachable } from '../teachable';
import type { Dice } from '../../../dice';

const HOLDERS = ['for', 'while', 'if', 'switch'] as const;
type Holder = (typeof HOLDERS)[number];
const TURNS = ['turn-left', 'turn-right'] as const;

/** What a branch with each condition does first. */
const NATURAL = {
  'path-ahead': 'move-forward',
  'path-left': 'turn-left',
  'path-right': 'turn-right',
} as const;

const MOST_DRAWS = 300;

/** The loops and conditionals that the concepts call for. A conditional is of use only in a loop. */
export function holdersFor(concepts: readonly Teachable[]): Holder[] {
  const holders = new Set(HOLDERS.filter((holder) => concepts.includes(holder)));
  const hasConditional = (): boolean => holders.has('if') || holders.has('switch');
  if (concepts.includes('else')) holders.add('if');
  if (concepts.includes('nesting') && !hasConditional() && !holders.has('for'))
    holders.add(holders.has('while') ? 'if' : 'for');
  if (hasConditional() && !holders.has('for')) holders.add('while');
  return [...holders];
}

/** The fewest blocks, with the start, of a par that has all the concepts. */
export function fewestBlocksFor(concepts: readonly Teachable[]): number {
  const holders = Math.max(holdersFor(concepts).length, concepts.includes('nesting') ? 2 : 0);
  // Without a turn, one loop does all that two blocks that hold others can do.
  const turns = Math.max(TURNS.filter((turn) => concepts.includes(turn)).length, holders > 1 ? 1 : 0);
  // The program that a trap stops must move onto it and off it, and leave par's line to do so.
  return Math.max(2 + holders + turns, concepts.includes('trap') ? 4 : 0);
}

/** The blocks that a program may be made of. */
export interface Kit {
  holders: readonly Holder[];
  turns: readonly Action[];
}

class Inventor {
  private readonly conditions: Condition[];

  constructor(
    private readonly kit: Kit,
    private readonly dice: Dice,
  ) {
    this.conditions = CONDITIONS.filter((one) => one === 'path-ahead' || kit.turns.includes(NATURAL[one]));
  }

  /** Exactly `size` blocks. `around` lists the blocks that hold the list, outermost first. */
  list(size: number, around: readonly Holder[], first?: Action): Block[] {
    const { dice } = this;
    const blocks = first && size > 0 ? [{ action: first } as Block] : [];
    for (let left = size - blocks.length; left > 0; ) {
      const holders = this.kit.holders.filter((holder) =>
        holder === 'while'
          ? around.length === 0
          : around.length < 3 && (holder === 'for' || around.length > 0),
      );
      const isHolder = left > 1 && holders.length > 0 && dice.chance(around.length === 0 ? 0.7 : 0.45);
      const holder = isHolder ? dice.pick(holders) : undefined;
      const taken = !holder ? 1 : holder === 'while' || dice.chance(0.5) ? left : dice.between(2, left);
      blocks.push(
        holder
          ? this.holder(holder, taken - 1, [...around, holder])
          : this.step(blocks.at(-1), around.length === 0),
      );
      left -= taken;
    }
    return blocks;
  }

  private step(before: Block | undefined, isAtTop: boolean): Block {
    const { dice, kit } = this;
    const hasTurned = before?.action === 'turn-left' || before?.action === 'turn-right';
    const turns = !hasTurned && kit.turns.length > 0 && dice.chance(before ? 0.6 : isAtTop ? 0.1 : 0.25);
    return { action: turns ? dice.pick(kit.turns) : 'move-forward' } as Block;
  }

  private holder(action: Holder, size: number, around: readonly Holder[]): Block {
    const { dice } = this;
    if (action === 'while') return { action, children: this.list(size, around) };
    if (action === 'for') {
      const children = this.list(size, around);
      const senses = actionsIn(children).has('if') || actionsIn(children).has('switch');
      return {
        action,
        count: senses ? dice.between(6, 18) : dice.between(size > 1 ? 2 : 3, size > 2 ? 4 : 7),
        children,
      };
    }
    const arms = Math.min(size, action === 'if' ? dice.between(1, 2) : dice.between(2, 3));
    const sizes = Array<number>(arms).fill(1);
    for (let more = size - arms; more > 0; more--) sizes[dice.below(arms)]!++;
    const conditions = dice.shuffled(this.conditions);
    const arm = (index: number, condition?: Condition): Block[] =>
      this.list(sizes[index] ?? 0, around, condition && NATURAL[condition]);
    if (action === 'if') {
      const condition = conditions[0]!;
      return { action, condition, children: arm(0, condition), elseChildren: arm(1) };
    }
    const branches = sizes.map((_, index) => {
      const condition = index === arms - 1 && index > 0 && dice.chance(0.4) ? undefined : conditions[index];
      return { condition: condition ?? ('default' as const), children: arm(index, condition) };
    });
    return { action, branches };
  }
}

/** Ice and traps are a matter of the map, so any program counts as having those. */
export function hasConcepts(program: Program, concepts: readonly Teachable[]): boolean {
  return ['move-forward' as const, ...concepts].every((concept) => {
    if (concept === 'ice' || concept === 'trap') return true;
    if (concept === 'else') return hasElse(program);
    return concept === 'nesting' ? hasNesting(program) : actionsIn(program).has(concept);
  });
}

/** Whether each loop moves, and each switch has a choice to make. */
function isNatural(program: Program): boolean {
  return blocksIn(program).every(({ block }) => {
    if (block.action === 'switch') return block.branches.length > 1;
    return block.action !== 'for' || actionsIn(block.children).has('move-forward');
  });
}

/** A program of so many blocks, with the start, that is fit. Whether a map can make it par is not known. */
export function inventProgram(
  blocks: number,
  kit: Kit,
  dice: Dice,
  isFit: (program: Program) => boolean,
): Program | undefined {
  const inventor = new Inventor(kit, dice);
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const program = inventor.list(blocks - 1, []);
    if (isNatural(program) && isFit(program)) return program;
  }
  return undefined;
}
