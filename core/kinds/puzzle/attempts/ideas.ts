// The ideas that a program rests on. A player pays for each when it is new, and less with practice.
import { cellAt } from '../../../level/cell-kinds';
import type { Action, Block, Program, Puzzle } from '../../../level/level';
import { boardOf } from '../board';
import { bodiesOf } from '../program';
import { trace } from '../trace';
import { trapsOf } from '../traps';

export interface Idea {
  /** In a designer's words. Levels share an idea if its name is the same. */
  name: string;
  /** How many things it joins: 1 for a block, and 2 for one block inside another or with a sensor. */
  size: number;
  /** Whether the starters show it. */
  isGiven: boolean;
}

/** Moving forward is no idea: every level has it. */
const FAMILIES: Readonly<Record<Action, string | undefined>> = {
  'move-forward': undefined,
  'turn-left': 'a turn',
  'turn-right': 'a turn',
  for: 'a loop',
  while: 'a loop',
  if: 'a decision',
  switch: 'a decision',
};

/** A program may run for billions of cycles, so a slide is looked for only this far. */
const MOST_STEPS = 2000;

function conditionsOf(block: Block): string[] {
  if (block.action === 'if')
    return block.elseChildren?.length ? [block.condition, 'default'] : [block.condition];
  return block.action === 'switch' ? block.branches.map(({ condition }) => condition) : [];
}

function ideasIn(blocks: readonly Block[], given: ReadonlySet<Block>, holder?: Block): Idea[] {
  return blocks.flatMap((block) => {
    const family = FAMILIES[block.action];
    if (!family) return [];
    const isGiven = given.has(block);
    const ideas = [{ name: `"${block.action}"`, size: 1, isGiven }];
    for (const condition of conditionsOf(block))
      ideas.push({
        name: condition === 'default' ? 'an else arm' : `testing ${condition}`,
        size: 2,
        isGiven,
      });
    const outer = holder && FAMILIES[holder.action];
    // To turn is what a decision is for, so that adds nothing to the decision.
    if (holder && !(family === 'a turn' && outer === 'a decision'))
      ideas.push({ name: `${family} inside ${outer}`, size: 2, isGiven: isGiven && given.has(holder) });
    return [...ideas, ...bodiesOf(block).flatMap((body) => ideasIn(body.blocks, given, block))];
  });
}

function hazardIdeas(level: Puzzle, solution: Program): Idea[] {
  const ideas = trapsOf(level)
    .filter(({ offRoute }) => !offRoute)
    .map(({ kind }) => ({ name: `avoiding ${kind === 'hole' ? 'a hole' : kind}`, size: 1, isGiven: false }));
  let steps = 0;
  for (const { slid } of trace(boardOf(level), solution)) {
    if (slid[0]) return [...ideas, { name: `sliding on ${cellAt(level, slid[0])}`, size: 2, isGiven: false }];
    if (++steps === MOST_STEPS) break;
  }
  return ideas;
}

/** Each idea once. `given` holds the solution's blocks that are starters. */
export function ideasOf(level: Puzzle, solution: Program, given: ReadonlySet<Block>): Idea[] {
  const ideas = new Map<string, Idea>();
  for (const idea of [...ideasIn(solution, given), ...hazardIdeas(level, solution)])
    if (!ideas.get(idea.name)?.isGiven) ideas.set(idea.name, idea);
  return [...ideas.values()];
}
