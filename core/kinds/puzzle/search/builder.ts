// Builds the statement that the writer is trying, from a pool of nodes that are used again on backtracking.
import { armTaken, STEP_ACTIONS } from '../program';
import type { Anchor, StarterGroup } from '../starters';
import { Branching, MOST_BODIES, READINGS, ORDERS_OF } from './branching';
import type { SearchSpace } from './messages';
import { PassCache } from './passes';
import { END, FOR, CONDITIONAL, ONE_COUNT, RIGHT, BlockNode, WHILE } from './node';

/** The nodes that one block brings: the one after it, and the first of each of its bodies. */
interface Parts {
  next: BlockNode;
  bodies: BlockNode[];
  /** How many caches this block and those before it use. */
  cachesUsed: number;
}

export function kindOf({ block: { action } }: StarterGroup): number {
  if (action === 'for' || action === 'while') return action === 'for' ? FOR : WHILE;
  return action === 'if' || action === 'switch' ? CONDITIONAL : STEP_ACTIONS.indexOf(action);
}

/** Blocks are written and taken back in stack order, so the nth block always uses the nth parts. */
export class Builder {
  readonly root = new BlockNode();
  /** The blocks written, starters included. Lowering it takes blocks back. */
  size = 0;
  private readonly parts: Parts[] = [];
  /** The nth loop uses the nth cache. They are slow to make on a large map, so there are no more than needed. */
  private readonly caches: PassCache[] = [];
  private readonly poses: number;
  private readonly bansElse: boolean;
  /** The branching that a new conditional begins with. */
  private readonly branching: Branching;

  constructor({ board, allowed, ban }: SearchSpace) {
    this.poses = board.readings.length;
    this.bansElse = ban === 'else';
    this.branching = Branching.open(ORDERS_OF[allowed.includes('switch') ? 'switch' : 'if'], this.bansElse);
  }

  /** Makes an undecided node into a new block, with undecided nodes after it and in a loop's body. */
  write(node: BlockNode, kind: number): Parts {
    const parts = (this.parts[this.size++] ??= {
      next: new BlockNode(),
      bodies: Array.from({ length: MOST_BODIES }, () => new BlockNode()),
      cachesUsed: 0,
    });
    parts.cachesUsed = node === this.root ? 0 : this.parts[this.size - 2]!.cachesUsed;
    node.kind = kind;
    node.group = undefined;
    node.bodiesReserved = 0;
    node.next = parts.next;
    node.next.open(node.owner, false, false, node.anchor);
    if (node === this.root) node.next.kind = END;
    if (kind <= RIGHT) return parts;
    node.bodies = parts.bodies;
    if (kind === CONDITIONAL) node.branching = this.branching;
    else {
      // A top-level `while` never runs a pass twice.
      if (node !== this.root || kind === FOR)
        node.cache = this.caches[parts.cachesUsed++] ??= new PassCache(this.poses, this.caches.length);
      node.count = 2;
      node.stride = 1;
      node.pricedEarly = false;
      parts.bodies[0]!.open(node, true, true);
    }
    return parts;
  }

  /** Makes an undecided node into a starter, after which its list has `anchor` to come. */
  writeGroup(node: BlockNode, group: StarterGroup, anchor: Anchor | undefined): void {
    const { block, modifiable } = group;
    const { bodies } = this.write(node, kindOf(group));
    node.group = group;
    node.next.anchor = anchor;
    node.next.required = anchor !== undefined;
    if (block.action === 'for') {
      node.count = modifiable ? 1 : block.count;
      node.stride = modifiable ? 1 : ONE_COUNT;
    }
    const isConditional = block.action === 'if' || block.action === 'switch';
    if (isConditional && modifiable) {
      node.branching = Branching.open(ORDERS_OF[block.action], this.bansElse);
      return;
    }
    node.lists = group.lists.map((first, index) => {
      const body = (bodies[index] ??= new BlockNode());
      body.open(node, true, !isConditional, first);
      return body;
    });
    if (!isConditional) return;
    if (this.bansElse && block.action === 'if') bodies[1]!.kind = END;
    const arms = READINGS.map((reading) => armTaken(block, reading));
    const taken = [...new Set(arms)].filter((arm) => arm >= 0);
    node.bodies = taken.map((arm) => bodies[arm]!);
    node.branching = Branching.fixed(arms.map((arm) => taken.indexOf(arm) + 1));
  }
}
