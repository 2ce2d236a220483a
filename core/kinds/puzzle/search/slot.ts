// A statement that is still being written: linked slots, each a block, the end of a list, or undecided.
import type { JsonPath } from '../../../json/value';
import type { Block, Branch } from '../../../level/level';
import { bodiesOf, STEP_ACTIONS } from '../program';
import type { Piece } from '../starters';
import { Fork, type Shape, UNREAD } from './fork';
import { Orbits } from './orbit';

// The kinds of slot. The first three index STEP_ACTIONS. They are plain numbers so that bundlers inline them.
export const MOVE = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const FORK = 3;
export const FOR = 4;
export const WHILE = 5;
export const END = 6;
export const HOLE = 7;

/** A stride that leaves a `for` with one count. */
export const ONE_COUNT = 100;

const NO_ORBITS = new Orbits(0);

export class Slot {
  kind: number = HOLE;
  /** The latest decision that changed this slot. */
  stamp = 0;
  next: Slot = this;
  /** The first slot of each body that can run, and for a starter, of each list that it holds. */
  bodies: readonly Slot[] = [];
  lists: readonly Slot[] = [];
  /** The block whose list this slot is in. */
  owner: Slot | undefined = undefined;
  /** Where the run goes on when this slot ends an arm of a fork. */
  after: Slot | undefined = undefined;
  isFirst = false;
  /** The list cannot end here. */
  required = false;
  /** A block of the budget is set aside for this hole. */
  owed = false;
  /** How many of this fork's bodies have a block set aside for them. */
  bodiesOwed = 0;
  /** The run of new turns just before this slot: how many, negative for left. */
  turnsBefore = 0;
  /** The starter that this block is. */
  piece: Piece | undefined = undefined;
  readonly fork = new Fork();
  /** A `for` may still have any of the counts count, count + stride, ... up to 99. */
  count = 0;
  stride = 0;
  /** This `for` has been run past, and so priced, with more than one count left. */
  pricedEarly = false;
  orbits = NO_ORBITS;

  open(owner: Slot | undefined, isFirst: boolean, required: boolean): void {
    this.kind = HOLE;
    this.stamp = 0;
    this.owner = owner;
    this.after = owner?.kind === FORK ? owner.next : undefined;
    this.isFirst = isFirst;
    this.required = required;
    this.owed = false;
    this.turnsBefore = 0;
  }
}

export interface Statement {
  block: Block;
  /** The path, from the block, of a list that never runs. */
  spare?: JsonPath | undefined;
}

/**
 * Turns finished slots into blocks. `wantsSpare` is only for a statement in which every hole that was reached has been
 * decided, so that a list which still ends in a hole has never run.
 */
export function statementOf(root: Slot, hasIf: boolean, wantsSpare: boolean): Statement {
  let spare: JsonPath | undefined;

  const list = (first: Slot | undefined, path: JsonPath): Block[] => {
    const blocks: Block[] = [];
    let slot = first;
    for (; slot && slot.kind < END; slot = slot.next) blocks.push(block(slot, [...path, blocks.length]));
    if (wantsSpare && slot?.kind === HOLE) spare ??= path;
    return blocks;
  };

  const conditional = (slot: Slot, path: JsonPath): Block => {
    const { fork, piece } = slot;
    const unreadArm = (shape: Shape): number =>
      wantsSpare && !spare ? (shape.arms.find((arm) => fork.bodyIn(shape, arm) === UNREAD) ?? -1) : -1;
    const shapes = fork.fitting();
    const shape = shapes.find((one) => unreadArm(one) >= 0) ?? shapes[0]!;
    const unread = unreadArm(shape);
    const arm = (index: number, ...at: JsonPath): Block[] => {
      if (index === unread) spare = [...path, ...at];
      return list(slot.bodies[fork.bodyIn(shape, index) - 1], [...path, ...at]);
    };
    if (shape.conditions.length === 1 && (piece ? piece.action === 'if' : hasIf)) {
      const condition = shape.conditions[0]!;
      return { action: 'if', condition, children: arm(0, 'children'), elseChildren: arm(1, 'elseChildren') };
    }
    const branches = [...shape.conditions, 'default' as const].map(
      (condition, index): Branch => ({ condition, children: arm(index, 'branches', index, 'children') }),
    );
    const last = Math.max(
      0,
      unread,
      branches.findLastIndex(({ children }) => children.length > 0),
    );
    return { action: 'switch', branches: branches.slice(0, last + 1) };
  };

  const block = (slot: Slot, path: JsonPath): Block => {
    const { kind, piece } = slot;
    if (kind <= RIGHT) return { action: STEP_ACTIONS.at(kind)! };
    if (kind !== FORK) {
      const children = list(slot.bodies[0], [...path, 'children']);
      return kind === FOR ? { action: 'for', count: slot.count, children } : { action: 'while', children };
    }
    if (!piece || piece.modifiable) return conditional(slot, path);
    const arms = bodiesOf(piece).map((body, index) => list(slot.lists[index], [...path, ...body.path]));
    if (piece.action === 'if')
      return { action: 'if', condition: piece.condition, children: arms[0]!, elseChildren: arms[1]! };
    const branches = piece.action === 'switch' ? piece.branches : [];
    return {
      action: 'switch',
      branches: branches.map(({ condition }, i) => ({ condition, children: arms[i]! })),
    };
  };

  return { block: block(root, []), spare };
}
