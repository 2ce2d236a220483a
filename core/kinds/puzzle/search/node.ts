// A statement (a top-level block with all that it holds) being written: linked nodes, each a block, END or UNDECIDED.
import type { JsonPath } from '../../../json/value';
import type { Block, Branch } from '../../../level/level';
import { bodiesOf, STEP_ACTIONS } from '../program';
import { type Anchor, lockedBlocks, type StarterGroup, withLists } from '../starters';
import { Branching, type Order, UNREAD } from './branching';
import { PassCache } from './passes';

// The kinds of node. The first three index STEP_ACTIONS. They are plain numbers so that bundlers inline them.
export const MOVE = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const CONDITIONAL = 3;
export const FOR = 4;
export const WHILE = 5;
export const END = 6;
export const UNDECIDED = 7;

/** A stride that leaves a `for` with one count. */
export const ONE_COUNT = 100;

const NO_CACHE = new PassCache(0);
const NO_BRANCHING = Branching.open(0, false);

export class BlockNode {
  kind: number = UNDECIDED;
  /** The latest decision that changed this node. */
  stamp = 0;
  next: BlockNode = this;
  /** `bodies` has the first node of each body that can run; `lists`, for a starter, that of each list that it holds. */
  bodies: readonly BlockNode[] = [];
  lists: readonly BlockNode[] = [];
  /** The block whose list this node is in. */
  owner: BlockNode | undefined = undefined;
  /** Where execution goes on when this node ends an arm of a conditional. */
  after: BlockNode | undefined = undefined;
  /** The next starter that is tied to this list, if one is still to come. */
  anchor: Anchor | undefined = undefined;
  /** Nothing comes before this node in its list, and no anchor after it. */
  isFirst = false;
  /** The list cannot end here. */
  required = false;
  /** One of the statement's new blocks is reserved for this node. */
  reserved = false;
  /** How many of this conditional's bodies have a new block reserved for them. */
  bodiesReserved = 0;
  /** How many new turns come directly before this node; negative for left turns. */
  turnsBefore = 0;
  /** The new step that comes directly before this node, in a query with no starters pending; otherwise END. */
  stepBefore: number = END;
  /** The new `if` that comes directly before this node, where a turn could move into its two arms. */
  ifBefore: BlockNode | undefined = undefined;
  /** The number of the conditional's body that this node is in, if only turns come before it there; otherwise 0. */
  inBody = 0;
  /** The starter that this block is. */
  group: StarterGroup | undefined = undefined;
  branching = NO_BRANCHING;
  /** A `for` may still have any of the counts count, count + stride, ... up to 99. */
  count = 0;
  stride = 0;
  /** This `for`'s cycles were counted at its lowest count, while it still had several. */
  pricedEarly = false;
  cache = NO_CACHE;

  open(owner: BlockNode | undefined, isFirst: boolean, required: boolean, anchor?: Anchor): void {
    this.kind = UNDECIDED;
    this.stamp = 0;
    this.owner = owner;
    this.after = owner?.kind === CONDITIONAL ? owner.next : undefined;
    this.anchor = anchor;
    this.isFirst = isFirst && anchor === undefined;
    this.required = required || anchor !== undefined;
    this.reserved = false;
    this.turnsBefore = 0;
    this.stepBefore = END;
    this.ifBefore = undefined;
    this.inBody = 0;
  }
}

export interface Statement {
  block: Block;
  /** The path, from the block, of a list that never runs. */
  deadList?: JsonPath | undefined;
}

/**
 * Turns finished nodes into blocks. `wantsDeadList` is only for a statement in which every node that was reached has been
 * decided, so that a list which still ends in an undecided node has never run.
 */
export function statementOf(root: BlockNode, hasIf: boolean, wantsDeadList: boolean): Statement {
  let deadList: JsonPath | undefined;

  const list = (first: BlockNode | undefined, path: JsonPath): Block[] => {
    const blocks: Block[] = [];
    let node = first;
    for (; node && node.kind < END; node = node.next) blocks.push(block(node, [...path, blocks.length]));
    if (wantsDeadList && node?.kind === UNDECIDED) deadList ??= path;
    return node?.anchor ? [...blocks, ...lockedBlocks(node.anchor)] : blocks;
  };

  const conditional = (node: BlockNode, path: JsonPath): Block => {
    const { branching, group } = node;
    const unreadArm = (order: Order): number =>
      wantsDeadList && !deadList
        ? (order.arms.find(
            (arm) => (arm === 0 || !branching.bansElse) && branching.bodyIn(order, arm) === UNREAD,
          ) ?? -1)
        : -1;
    const orders = branching.fitting();
    const order = orders.find((one) => unreadArm(one) >= 0) ?? orders[0]!;
    const unread = unreadArm(order);
    const arm = (index: number, ...at: JsonPath): Block[] => {
      if (index === unread) deadList = [...path, ...at];
      return list(node.bodies[branching.bodyIn(order, index) - 1], [...path, ...at]);
    };
    if (order.conditions.length === 1 && (group ? group.block.action === 'if' : hasIf)) {
      const condition = order.conditions[0]!;
      return { action: 'if', condition, children: arm(0, 'children'), elseChildren: arm(1, 'elseChildren') };
    }
    const branches = [...order.conditions, 'default' as const].map(
      (condition, index): Branch => ({ condition, children: arm(index, 'branches', index, 'children') }),
    );
    const lastFilled = branches.findLastIndex(({ children }) => children.length > 0);
    return { action: 'switch', branches: branches.slice(0, Math.max(0, unread, lastFilled) + 1) };
  };

  const block = (node: BlockNode, path: JsonPath): Block => {
    const { kind, group } = node;
    if (kind <= RIGHT) return { action: STEP_ACTIONS.at(kind)! };
    if (kind !== CONDITIONAL) {
      const children = list(node.bodies[0], [...path, 'children']);
      return kind === FOR ? { action: 'for', count: node.count, children } : { action: 'while', children };
    }
    if (!group || group.modifiable) return conditional(node, path);
    const arms = bodiesOf(group.block).map((body, i) => list(node.lists[i], [...path, ...body.path]));
    return withLists(group.block, arms);
  };

  return { block: block(root, []), deadList };
}
