// Which new blocks are worth trying, and how many a statement still has room for. A block is pruned only where some
// other program does the same in no more blocks and no more cycles, or, if par is all that is wanted, in fewer blocks.
import { STEP_ACTIONS } from '../program';
import { type Builder, kindOf } from './builder';
import {
  END,
  FOR,
  CONDITIONAL,
  UNDECIDED,
  LEFT,
  MOVE,
  ONE_COUNT,
  RIGHT,
  type BlockNode,
  WHILE,
} from './node';
import { type Query, type SearchSpace, startersLeft, type TaskInput } from './messages';
import { Tally } from './tally';

/** The option of a conditional that is the whole body of a `while`, as distinct from one with more blocks after it. */
export const LONE_CONDITIONAL = UNDECIDED;
/** A lone conditional needs two bodies: with one, a pass that skipped it would repeat for ever. */
const LONE_BODIES = 2;
/** A `for` that is all of another's body needs 100 passes between them, and had best have the larger count. */
const LEAST_INNER_COUNT = 10;

export class Pruning {
  /** The kinds of node that the palette offers, in rising order. */
  readonly kinds: readonly number[];
  /** Whether the query has no starters pending, or has loose ones. Those must go somewhere, so par may hold idle blocks. */
  nonePending = true;
  hasLoose = false;
  /** Whether a program with fewer blocks is better whatever its cycles, and no starters are pending. */
  private blocksComeFirst = false;
  /** Whether the statement is a `while` that stands for its rotations too (rotations.ts). */
  rotates = false;
  /** The new blocks not yet written, and how many of those are reserved for nodes that must get one. */
  left = 0;
  reserved = 0;
  readonly tally = new Tally();
  private size = 0;
  private total = 0;
  private rootKinds = 0;
  private readonly space: SearchSpace;
  private readonly fewest: Uint8Array;
  private readonly keepsFaster: boolean;
  /** Whether each new conditional has two arms, either of which may hold blocks. */
  private readonly hasTwoArms: boolean;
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
    this.hasTwoArms = !allowed.includes('switch') && space.ban !== 'else';
    this.bansNesting = space.ban === 'nesting';
    this.fewest = bounds.fewest;
    this.keepsFaster = bounds.keepsFaster;
  }

  begin(query: Query): void {
    this.nonePending = startersLeft(query.pending) === 0;
    this.hasLoose = query.pending.loose.length > 0;
    this.left = this.size = query.size;
    this.total = query.blocks + query.size;
    this.rootKinds = query.kinds;
    this.blocksComeFirst = this.nonePending && !this.keepsFaster;
    this.rotates = this.blocksComeFirst && query.kinds === 1 << WHILE;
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

  /** Whether a conditional may run nothing at the reading that has turned up. */
  maySkip(node: BlockNode): boolean {
    if (node.bodiesReserved === LONE_BODIES) return false;
    return node.branching.bodies > 0 || node !== this.builder.root.bodies[0] || !this.rotates;
  }

  /** Whether the first pass of a top-level `while` has come to a pose that a smaller prefix reaches. */
  hasTurnedBack(node: BlockNode, pose: number): boolean {
    return node.owner === this.builder.root && this.fewest[pose]! < this.total - this.size && this.rotates;
  }

  hasIdleConditional(): boolean {
    return this.tally.hasIdleConditional() && this.blocksComeFirst;
  }

  /** Whether a loose starter could be this step. One that may be needed where it began cannot be spared for that. */
  private isAmong(kind: number, loose: readonly number[]): boolean {
    const { groups } = this.space.starters;
    return loose.some((id) => kindOf(groups[id]!) === kind && !groups[id]!.mayStay);
  }

  /** Of the sequences of turns with the same effect, only the shortest is written; two lefts stand for two rights. */
  private isWorthTurning(kind: number, { turnsBefore, isFirst, owner, ifBefore }: BlockNode): boolean {
    // A turn that undoes the one before its loop can go to the end of the body.
    if (owner !== undefined && owner.stepBefore === opposite(kind) && isFirst && owner.kind !== CONDITIONAL)
      return false;
    if (ifBefore !== undefined && this.hasArmEndingIn(ifBefore, opposite(kind))) return false;
    const turns = kind === LEFT ? -turnsBefore : turnsBefore;
    if (turns < 0 || turns >= (!this.hasBothTurns ? 3 : kind === LEFT ? 2 : 1)) return false;
    // A loop that never moves is of use only as a turn made three times.
    return !(this.left === 1 && this.tally.moves === 0 && this.size > 2 && this.nonePending);
  }

  private hasArmEndingIn({ bodies, branching }: BlockNode, step: number): boolean {
    for (let body = 0; body < branching.bodies; body++) {
      let end = bodies[body]!;
      while (end.kind < END) end = end.next;
      if (end.stepBefore === step) return true;
    }
    return false;
  }

  /** Whether a `for` may have this count, if that is the last one left to it. */
  isWorthCounting(node: BlockNode, count: number): boolean {
    if (count >= LEAST_INNER_COUNT || node.stride !== ONE_COUNT || !this.nonePending) return true;
    const first = node.bodies[0]!;
    // Twice one step is quicker written out.
    if (count === 2 && first.kind <= RIGHT && this.ends(first.next)) return false;
    return !(node.isFirst && node.owner?.kind === FOR && this.ends(node.next));
  }

  /** Whether a list is sure to end at this node. */
  private ends(node: BlockNode): boolean {
    return node.kind === END || (node.kind === UNDECIDED && !node.required && this.room() === 0);
  }

  /** Whether nothing but lone conditionals come before this node in a pass of a `while`. */
  private opensPass({ isFirst, owner }: BlockNode): boolean {
    return isFirst && owner !== undefined && (owner.kind === WHILE || owner.bodiesReserved === LONE_BODIES);
  }

  /** Writes a new block, and reserves the further blocks without which it would be idle. */
  write(node: BlockNode, kind: number): void {
    const { owner, isFirst } = node;
    this.builder.write(node, kind === LONE_CONDITIONAL ? CONDITIONAL : kind);
    this.left--;
    this.tally.add(node);
    if (kind <= RIGHT) return this.followStep(node, kind);
    if (this.hasLoose) return;
    if (kind === LONE_CONDITIONAL) {
      node.next.kind = END;
      this.reserved += node.bodiesReserved = LONE_BODIES;
    } else if (kind === CONDITIONAL) {
      this.reserved += node.bodiesReserved = mayIdle(node) ? 0 : 1;
      if (this.opensPass(node)) this.reserve(node.next);
      if (this.hasTwoArms && this.nonePending) node.next.ifBefore = node;
    } else {
      this.reserve(node.bodies[0]!);
      // A `for` that is all of a while's body adds nothing to it.
      if (kind === FOR && isFirst && owner?.kind === WHILE) this.reserve(node.next);
    }
  }

  /** Forgets the block that was written last. What it reserved is the caller's to restore. */
  takeBack(node: BlockNode): void {
    this.left++;
    this.builder.size--;
    this.tally.remove(node);
  }

  /** Tells the next node of a step, and reserves a block for it if its list must not end with that step. */
  private followStep(node: BlockNode, step: number): void {
    const { owner, next } = node;
    if (step !== MOVE && !mayIdle(node)) {
      next.turnsBefore = node.turnsBefore + (step === LEFT ? -1 : 1);
      next.inBody = node.inBody;
    }
    if (this.nonePending) next.stepBefore = step;
    if (owner === undefined || owner.group !== undefined) return;
    if (owner.kind === CONDITIONAL) {
      // If the turn after an `if` undoes the last one of an arm, the other arm can take it.
      if (owner.next.ifBefore === owner && step !== MOVE && owner.next.kind === opposite(step))
        this.reserve(next);
      return;
    }
    // A step that both comes before a loop and ends its body can begin the body.
    if (owner.stepBefore === step && (owner.kind === FOR || step !== MOVE || this.blocksComeFirst))
      this.reserve(next);
    if (step === MOVE || !this.hasBothTurns) return;
    // A loop of turns is at most two turns; and turns that undo each other between passes can go outside it.
    const first = owner.bodies[0]!;
    const onlyTurns = first === node || (first.next === node && first.kind === step);
    if (onlyTurns || first.kind === opposite(step)) this.reserve(next);
  }
}

function opposite(turn: number): number {
  return LEFT + RIGHT - turn;
}

/** Whether the node is in a starter `for`, which must hold something even where it had best do nothing. */
function mayIdle({ owner }: BlockNode): boolean {
  return owner !== undefined && owner.kind === FOR && owner.group !== undefined;
}
