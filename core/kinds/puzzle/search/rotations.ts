// A `while` that begins with a conditional which its first pass skips takes the same route as one that ends with it. So
// only the second is written, and the first, which may be cheaper after the win, is made from it once it has won.
import type { Block, WhileBlock } from '../../../level/level';
import { NO_BODY, UNREAD } from './branching';
import { type BlockNode, CONDITIONAL, END, statementOf } from './node';

/** The finished `while` with one, two or more of its last conditionals in front, where they can skip `firstReading`. */
export function rotationsOf(root: BlockNode, firstReading: number, hasIf: boolean): Block[] {
  const body: BlockNode[] = [];
  for (let node = root.bodies[0]!; node.kind < END; node = node.next) body.push(node);

  const movingFrom = (index: number): Block[] => {
    const node = body[index]!;
    if (index === 0 || node.kind !== CONDITIONAL) return [];
    const { branching } = node;
    const isUnread = branching.bodyFor(firstReading) === UNREAD;
    const skipping = isUnread ? branching.after(firstReading, NO_BODY) : branching;
    if (skipping?.bodyFor(firstReading) !== NO_BODY) return [];
    node.branching = skipping;
    const { children } = statementOf(root, hasIf, false).block as WhileBlock;
    const rotated: Block = {
      action: 'while',
      children: [...children.slice(index), ...children.slice(0, index)],
    };
    const further = movingFrom(index - 1);
    node.branching = branching;
    return [rotated, ...further];
  };

  return movingFrom(body.length - 1);
}
