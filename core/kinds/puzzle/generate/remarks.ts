// What a designer should know of a request, and of its levels before using them.
import type { Puzzle } from '../../../level/level';
import { inWords } from '../../../wording';
import { actionsIn, countActions } from '../program';
import { conceptPhrase, type Teachable } from '../teachable';
import { isOffered } from '../teaches';
import { holdersFor } from './invent';
import { type Request, taughtBy } from './request';

/** The most blocks with which a par that has loops is usually proven: without a conditional, and with one. */
const PROVABLE = { loops: 11, conditionals: 9 };

/** What to say before a search that will probably be long and in vain. */
export function cautionOn({ source, palette = [] }: Request): string | undefined {
  if ('known' in source) return undefined;
  const [own, blocks] =
    'program' in source
      ? [actionsIn(source.program), countActions(source.program)]
      : [holdersFor(source.teaches), source.blocks];
  const offered = new Set([...own, ...palette]);
  const most = offered.has('if') || offered.has('switch') ? PROVABLE.conditionals : PROVABLE.loops;
  if (blocks <= most || !(offered.has('for') || offered.has('while'))) return undefined;
  return `With these kinds of block, a par of more than ${most} can seldom be proven. The search may be long, and find nothing.`;
}

function share(count: number, all: number): string {
  if (count < all) return `${count} of the ${all} levels`;
  return all === 1 ? 'the level' : 'each level';
}

/** Ice and traps are lessons of their own, which a campaign may not have reached. */
function unaskedHazards(request: Request, levels: readonly Puzzle[]): string[] {
  if (!('program' in request.source)) return [];
  const hazards = (['ice', 'trap'] as const).flatMap((hazard) => {
    const count = levels.filter((level) => isOffered(level, hazard)).length;
    if (count === 0 || taughtBy(request).includes(hazard)) return [];
    return `${hazard === 'ice' ? 'ice' : 'a trap'} on ${share(count, levels.length)}`;
  });
  if (hazards.length === 0) return [];
  return [`There is ${inWords(hazards)}, since too few plain maps were found on which the program is par.`];
}

function unneededBlocks(levels: readonly Puzzle[], needed: readonly (readonly Teachable[])[]): string[] {
  const blocks = levels.flatMap(({ allowedActions }, index) =>
    allowedActions.filter((action) => action !== 'move-forward' && !needed[index]!.includes(action)),
  );
  if (blocks.length === 0) return [];
  const names = inWords([...new Set(blocks)].map(conceptPhrase), 'disjunction');
  return [`A player may make par without ${names}, so let another level be the first to offer that.`];
}

/** `needed` has, for each level, the concepts that it is proven to need. */
export function remarksOn(
  request: Request,
  levels: readonly Puzzle[],
  needed: readonly (readonly Teachable[])[],
): string[] {
  return [...unaskedHazards(request, levels), ...unneededBlocks(levels, needed)];
}
