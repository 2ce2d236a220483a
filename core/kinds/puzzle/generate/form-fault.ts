// Faults in a program's form that keep it from being par on any map.
import { dequal } from 'dequal';
import type { Action, Block, Program } from '../../../level/level';
import { actionsIn, blocksIn, bodiesOf, countActions, MOST } from '../program';

/** Says what is wrong at one index of a list. */
type Rule = (list: readonly Block[], index: number, palette: readonly Action[]) => string | false;

const OPPOSITE: Readonly<Partial<Record<Action, Action>>> = {
  'turn-left': 'turn-right',
  'turn-right': 'turn-left',
};

/** How often the `size` blocks at `index` come in a row. */
function repeats(list: readonly Block[], index: number, size: number): number {
  const part = (nth: number): Block[] => list.slice(index + nth * size, index + (nth + 1) * size);
  let count = 1;
  while (dequal(part(count), part(0))) count++;
  return count;
}

function sizesFrom(list: readonly Block[], index: number): number[] {
  return Array.from({ length: (list.length - index) >> 1 }, (_, less) => less + 1);
}

const turnFault: Rule = (list, index, palette) => {
  const opposite = OPPOSITE[list[index]!.action];
  if (!opposite) return false;
  if (list[index + 1]?.action === opposite) return 'two turns in a row undo each other';
  return repeats(list, index, 1) > (palette.includes(opposite) ? 2 : 3) && 'fewer turns face the same way';
};

const repeatFault: Rule = (list, index, palette) =>
  palette.includes('for') &&
  sizesFrom(list, index).some(
    (size) => (repeats(list, index, size) - 1) * (countActions(list.slice(index, index + size)) - 1) > 1,
  ) &&
  'blocks that come again and again are fewer in a "for"';

const forFault: Rule = (list, index) => {
  const block = list[index]!;
  if (block.action !== 'for') return false;
  const { count, children } = block;
  if (count === 1) return 'a "for" with a count of 1 does no more than its body';
  if (count === 2 && countActions(children) === 2)
    return 'a "for" of 2 around one block takes more cycles than that block twice';
  const beside = [
    list.slice(Math.max(0, index - children.length), index),
    list.slice(index + 1, index + 1 + children.length),
  ];
  if (count < MOST.count && beside.some((blocks) => dequal(blocks, children)))
    return 'the blocks beside a "for" are its body again, so a higher count does without them';
  const [inner, other] = children;
  return (
    inner?.action === 'for' &&
    !other &&
    inner.count * count <= MOST.count &&
    'one "for" does what two do here'
  );
};

const whileFault: Rule = (list, index) => {
  const block = list[index]!;
  if (block.action !== 'while') return false;
  const { children } = block;
  if (index < list.length - 1) return 'a "while" ends only at the target, so the blocks after it do nothing';
  if (children.length === 1 && children[0]!.action === 'for')
    return 'a "for" that is the whole body of a "while" adds nothing to it';
  return (
    sizesFrom(children, 0).some((size) => size * repeats(children, 0, size) === children.length) &&
    'the body of the "while" repeats itself, which the "while" does already'
  );
};

const bodyFault: Rule = (list, index) => {
  const block = list[index]!;
  const bodies = bodiesOf(block).map(({ blocks }) => blocks);
  if (bodies.length > 0 && bodies.every((body) => body.length === 0))
    return `an empty "${block.action}" does nothing`;
  if (block.action === 'if' && dequal(bodies[0], bodies[1])) return 'both arms of an "if" do the same';
  const isLoop = block.action === 'for' || block.action === 'while';
  return (
    isLoop && bodies[0]!.some(({ action }) => action === 'while') && 'a loop around a "while" never repeats'
  );
};

function topFault(program: Program, palette: readonly Action[]): string | false {
  const conditional = program.find(({ action }) => action === 'if' || action === 'switch');
  if (conditional)
    return `outside a loop, "${conditional.action}" is read only once, so the blocks that it chooses do the same without it`;
  if (!actionsIn(program.slice(-1)).has('move-forward'))
    return 'its last block does not move, so it wins without it';
  return (
    program.at(-1)?.action === 'for' &&
    palette.includes('while') &&
    'its last "for" takes fewer cycles as a "while", which the palette offers'
  );
}

/** Why another program of the palette beats this one on every map, where its form shows that. */
export function formFault(program: Program, palette: readonly Action[]): string | undefined {
  const lists = [
    program,
    ...blocksIn(program).flatMap(({ block }) => bodiesOf(block).map(({ blocks }) => blocks)),
  ];
  for (const rule of [bodyFault, whileFault, forFault, turnFault, repeatFault]) {
    for (const list of lists) {
      for (const index of list.keys()) {
        const fault = rule(list, index, palette);
        if (fault) return fault;
      }
    }
  }
  return topFault(program, palette) || undefined;
}
