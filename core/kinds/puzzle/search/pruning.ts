// Which new blocks are worth trying, and how many a statement still has room for. A block is pruned only where some
// other program does the same in no more blocks and no more cycles.
import { STEP_ACTIONS } from '../program';
import { type Builder, kindOf } from './builder';
import { END, FOR, CONDITIONAL, UNDECIDED, LEFT, MOVE, RIGHT, type BlockNode, WHILE } from './node';
import { type Query, type SearchSpace, startersLeft, type TaskInput } from './messages';

/** The option of a conditional that is the whole body of a `while`, as distinct from one with more blocks after it. */
export const LONE_CONDITIONAL = UNDECIDED;
/** A lone conditional needs two bodies: with one, a pass that skipped it would repeat for ever. */
export const LONE_BODIES = 2;

export class Pruning {
  /** The kinds of node that the palette offers, in rising order. */
  readonly kinds: readonly number[];
  /** Whether the query has no starters pending, or has loose ones. Those must go somewhere, so par may hold idle blocks. */
  nonePending = true;
  hasLoose = false;
  /** The new blocks not yet written, and how many of those are reserved for nodes that must get one. */
  left = 0;
  reserved = 0;
  moves = 0;
  private size = 0;
  private total = 0;
  private rootKinds = 0;
  private readonly space: SearchSpace;
  private readonly fewest: Uint8Array;
  private readonly hasBothTurns: boolean;
  private readonly bansNesting: boolean;

  constructor(
    { space, bounds }: TaskInput,
    private readonly builder: Builder,
  ) {
    const { allowed } = (this.space = space);
    const conditional = allowed.includes('if') ? 'if' : 'switch';
    const actions = [...STEP_ACTIONS, conditional, 'for', 'while'] as const;
    const kinds = actions.flatMap((action, kind) => (allowed.includes(action) ? [kind] : []));
    this.kinds = kinds.includes(CONDITIONAL) ? [...kinds, LONE_CONDITIONAL] : kinds;
    this.hasBothTurns = kinds.includes(LEFT) && kinds.includes(RIGHT);
    this.bansNesting = space.ban === 'nesting';
    this.fewest = bounds.fewest;
  }

  begin(query: Query): void {
    this.nonePending = startersLeft(query.pending) === 0;
    this.hasLoose = query.pending.loose.length > 0;
    this.left = this.size = query.size;
    this.total = query.blocks + query.size;
    this.rootKinds = query.kinds;
  }

  room(): number {
    return this.left - this.reserved;
  }

  reserve(node: BlockNode): void {
    if (this.hasLoose || node.reserved) return;
    node.required = node.reserved = true;
    this.reserved++;
  }

  /** `loose` lists the starters that are not yet in the program. */
  isWorthWriting(kind: number, node: BlockNode, pose: number, loose: readonly number[]): boolean {
    const { space, hasLoose } = this;
    const { owner } = node;
    if (this.room() < 1 || (!owner && (this.rootKinds & (1 << kind)) === 0)) return false;
    if (this.bansNesting && owner && kind > RIGHT) return false;
    if (space.distance[pose] === 0) {
      // After the win a new block can only fill an empty loop, or hold loose starters where they never run.
      return kind === MOVE ? owner !== undefined : hasLoose && (kind === CONDITIONAL || kind === WHILE);
    }
    if (kind <= RIGHT) {
      if (hasLoose && this.isAmong(kind, loose)) return false;
      return kind === MOVE ? space.next[pose * 4]! >= 0 : this.isWorthTurning(kind, node);
    }
    if (hasLoose) return kind !== LONE_CONDITIONAL;
    if (this.room() < 2 && !(kind === CONDITIONAL && mayIdle(node))) return false;
    if (kind === LONE_CONDITIONAL) return this.opensPass(node);
    if (kind !== WHILE || !owner) return true;
    // A `while` ends only at the win. So a new loop around it is idle, and only the shortest way to its start counts.
    if (owner.kind !== CONDITIONAL && !owner.group) return false;
    return !this.nonePending || this.fewest[pose]! >= this.total - this.left;
  }

  /** Whether a loose starter could be this step. One that may be needed where it began cannot be spared for that. */
  private isAmong(kind: number, loose: readonly number[]): boolean {
    const { groups } = this.space.starters;
    return loose.some((id) => kindOf(groups[id]!) === kind && !groups[id]!.mayStay);
  }

  /** Of the sequences of turns with the same effect, only the shortest is written; two lefts stand for two rights. */
  private isWorthTurning(kind: number, { turnsBefore }: BlockNode): boolean {
    const turns = kind === LEFT ? -turnsBefore : turnsBefore;
    if (turns < 0 || turns >= (!this.hasBothTurns ? 3 : kind === LEFT ? 2 : 1)) return false;
    // A loop that never moves is of use only as a turn made three times.
    return !(this.nonePending && this.moves === 0 && this.left === 1 && this.size > 2);
  }

  /** Whether nothing but lone conditionals come before this node in a pass of a `while`. */
  private opensPass({ isFirst, owner }: BlockNode): boolean {
    return isFirst && owner !== undefined && (owner.kind === WHILE || owner.bodiesReserved === LONE_BODIES);
  }

  /** Writes a new block, and reserves the further blocks without which it would be idle. */
  write(node: BlockNode, kind: number, stamp: number): void {
    const { owner, isFirst } = node;
    this.builder.write(node, kind === LONE_CONDITIONAL ? CONDITIONAL : kind, stamp);
    this.left--;
    if (kind === MOVE) this.moves++;
    else if (kind <= RIGHT) {
      if (!mayIdle(node)) node.next.turnsBefore = node.turnsBefore + (kind === LEFT ? -1 : 1);
      if (!this.hasBothTurns || !owner || owner.kind === CONDITIONAL || owner.group) return;
      // A loop of one turn is at most two turns; and turns that undo each other between passes can go outside it.
      if (isFirst || owner.bodies[0]!.kind === LEFT + RIGHT - kind) this.reserve(node.next);
    } else if (this.hasLoose) return;
    else if (kind === LONE_CONDITIONAL) {
      node.next.kind = END;
      this.reserved += node.bodiesReserved = LONE_BODIES;
    } else if (kind === CONDITIONAL) {
      this.reserved += node.bodiesReserved = mayIdle(node) ? 0 : 1;
      if (this.opensPass(node)) this.reserve(node.next);
    } else {
      this.reserve(node.bodies[0]!);
      // A `for` that is all of a while's body adds nothing to it.
      if (kind === FOR && isFirst && owner?.kind === WHILE) this.reserve(node.next);
    }
  }
}

/** Whether the node is in a starter `for`, which must hold something even where it had best do nothing. */
function mayIdle({ owner }: BlockNode): boolean {
  return owner !== undefined && owner.kind === FOR && owner.group !== undefined;
}
