// Which new blocks are worth trying, and what is left of a statement's budget. A block is passed over only where some
// other program does the same in no more blocks and no more cycles.
import { STEP_ACTIONS } from '../program';
import { type Draft, kindOf } from './draft';
import { END, FOR, FORK, HOLE, LEFT, MOVE, RIGHT, type Slot, WHILE } from './slot';
import { type Job, type Problem, startersLeft, type Unit } from './unit';

/** A fork that is all that a pass of a while runs. It is offered apart from a fork with more blocks after it. */
export const LONE_FORK = HOLE;
/** A pass that did nothing would repeat for ever, so a lone fork with one body would always run it. */
export const LONE_BODIES = 2;

export class Thrift {
  /** What the palette offers, in rising order. */
  readonly kinds: readonly number[];
  /** The job has no starters, or has loose ones. A loose one must go somewhere, so even an idle block may be par. */
  isFree = true;
  hasLoose = false;
  /** The new blocks not yet written, and how many of those are set aside for a place that must have one. */
  left = 0;
  owed = 0;
  moves = 0;
  private budget = 0;
  private total = 0;
  private rootKinds = 0;
  private readonly problem: Problem;
  private readonly fewest: Uint8Array;
  private readonly hasBothTurns: boolean;

  constructor(
    { problem, bounds }: Unit,
    private readonly draft: Draft,
  ) {
    const { allowed } = (this.problem = problem);
    const conditional = allowed.includes('if') ? 'if' : 'switch';
    const actions = [...STEP_ACTIONS, conditional, 'for', 'while'] as const;
    const kinds = actions.flatMap((action, kind) => (allowed.includes(action) ? [kind] : []));
    this.kinds = kinds.includes(FORK) ? [...kinds, LONE_FORK] : kinds;
    this.hasBothTurns = kinds.includes(LEFT) && kinds.includes(RIGHT);
    this.fewest = bounds.fewest;
  }

  begin(job: Job): void {
    this.isFree = startersLeft(job.stage) === 0;
    this.hasLoose = job.stage.loose.length > 0;
    this.left = this.budget = job.budget;
    this.total = job.blocks + job.budget;
    this.rootKinds = job.kinds;
  }

  room(): number {
    return this.left - this.owed;
  }

  setAside(hole: Slot): void {
    if (this.hasLoose || hole.owed) return;
    hole.required = hole.owed = true;
    this.owed++;
  }

  /** `loose` is the starters not yet placed. */
  isWorthWriting(kind: number, slot: Slot, pose: number, loose: readonly number[]): boolean {
    const { problem, hasLoose } = this;
    const { owner } = slot;
    if (this.room() < 1 || (!owner && (this.rootKinds & (1 << kind)) === 0)) return false;
    if (problem.distance[pose] === 0) {
      // After the win a new block can only fill an empty loop, or hold loose starters where they never run.
      return kind === MOVE ? owner !== undefined : hasLoose && (kind === FORK || kind === WHILE);
    }
    if (kind <= RIGHT) {
      if (hasLoose && this.isAmong(kind, loose)) return false;
      return kind === MOVE ? problem.next[pose * 4]! >= 0 : this.isWorthTurning(kind, slot);
    }
    if (hasLoose) return kind !== LONE_FORK;
    if (this.room() < 2 && !(kind === FORK && mayIdle(slot))) return false;
    if (kind === LONE_FORK) return this.opensPass(slot);
    if (kind !== WHILE || !owner) return true;
    // Nothing runs after a while, so a new loop around it is idle, and so is a longer way to its start than is known.
    if (owner.kind !== FORK && !owner.piece) return false;
    return !this.isFree || this.fewest[pose]! >= this.total - this.left;
  }

  private isAmong(kind: number, pieces: readonly number[]): boolean {
    return pieces.some((piece) => kindOf(this.problem.pieces[piece]!) === kind);
  }

  /** Of the runs of turns that come to the same, only the shortest is written, and two lefts for two rights. */
  private isWorthTurning(kind: number, { turnsBefore }: Slot): boolean {
    const turns = kind === LEFT ? -turnsBefore : turnsBefore;
    if (turns < 0 || turns >= (!this.hasBothTurns ? 3 : kind === LEFT ? 2 : 1)) return false;
    // A loop that never moves is of use only as a turn made three times.
    return !(this.isFree && this.moves === 0 && this.left === 1 && this.budget > 2);
  }

  /** Whether nothing but lone forks come before this slot in a pass of a while. */
  private opensPass({ isFirst, owner }: Slot): boolean {
    return isFirst && owner !== undefined && (owner.kind === WHILE || owner.bodiesOwed === LONE_BODIES);
  }

  /** Writes a new block, and sets aside the further blocks without which it would be idle. */
  write(slot: Slot, kind: number, stamp: number): void {
    const { owner, isFirst } = slot;
    this.draft.write(slot, kind === LONE_FORK ? FORK : kind, stamp);
    this.left--;
    if (kind === MOVE) this.moves++;
    else if (kind <= RIGHT) {
      if (!mayIdle(slot)) slot.next.turnsBefore = slot.turnsBefore + (kind === LEFT ? -1 : 1);
      if (!this.hasBothTurns || !owner || owner.kind === FORK || owner.piece) return;
      // A loop of one turn is at most two turns; and turns that undo each other between passes can go outside it.
      if (isFirst || owner.bodies[0]!.kind === LEFT + RIGHT - kind) this.setAside(slot.next);
    } else if (this.hasLoose) return;
    else if (kind === LONE_FORK) {
      slot.next.kind = END;
      this.owed += slot.bodiesOwed = LONE_BODIES;
    } else if (kind === FORK) {
      this.owed += slot.bodiesOwed = mayIdle(slot) ? 0 : 1;
      if (this.opensPass(slot)) this.setAside(slot.next);
    } else {
      this.setAside(slot.bodies[0]!);
      // A `for` that is all of a while's body adds nothing to it.
      if (kind === FOR && isFirst && owner?.kind === WHILE) this.setAside(slot.next);
    }
  }
}

/** A starter `for` must hold something, even if it is best that it does nothing. */
function mayIdle({ owner }: Slot): boolean {
  return owner !== undefined && owner.kind === FOR && owner.piece !== undefined;
}
