// The statement being written.
import { bodiesOf, STEP_ACTIONS } from '../program';
import type { Piece } from '../starters';
import { BLANK_FORKS, fixedFork, type Fork, MOST_BODIES } from './fork';
import { Orbits } from './orbit';
import { END, FOR, FORK, ONE_COUNT, RIGHT, Slot, WHILE } from './slot';

/** The slots that come into being with one block. */
interface Parts {
  next: Slot;
  bodies: Slot[];
  orbits: Orbits | undefined;
}

export function kindOf({ action }: Piece): number {
  if (action === 'for' || action === 'while') return action === 'for' ? FOR : WHILE;
  return action === 'if' || action === 'switch' ? FORK : STEP_ACTIONS.indexOf(action);
}

/** Blocks are written and taken back in stack order, so the nth block always uses the nth parts. */
export class Draft {
  readonly root = new Slot();
  /** The blocks written, starters included. Lowering it takes blocks back. */
  size = 0;
  private readonly parts: Parts[] = [];
  private readonly fixedForks = new Map<Piece, Fork>();

  constructor(
    private readonly poses: number,
    private readonly blankFork: Fork,
  ) {}

  /** Makes a hole into a new block, with a hole after it and in its body. */
  write(slot: Slot, kind: number, stamp: number): Parts {
    const parts = (this.parts[this.size++] ??= {
      next: new Slot(),
      bodies: Array.from({ length: MOST_BODIES }, () => new Slot()),
      orbits: undefined,
    });
    slot.kind = kind;
    slot.stamp = stamp;
    slot.piece = undefined;
    slot.bodiesOwed = 0;
    slot.next = parts.next;
    slot.next.open(slot.owner, false, false);
    if (slot === this.root) slot.next.kind = END;
    if (kind <= RIGHT) return parts;
    slot.bodies = parts.bodies;
    if (kind === FORK) slot.fork = this.blankFork;
    else {
      slot.orbits = parts.orbits ??= new Orbits(this.poses);
      slot.count = 2;
      slot.stride = 1;
      slot.pricedEarly = false;
      parts.bodies[0]!.open(slot, true, true);
    }
    return parts;
  }

  /** Makes a hole into a starter, with the starters that stay inside it. */
  writePiece(slot: Slot, piece: Piece, stamp: number): void {
    const { bodies } = this.write(slot, kindOf(piece), stamp);
    slot.piece = piece;
    if (piece.action === 'for') {
      slot.count = piece.modifiable ? 1 : piece.count;
      slot.stride = piece.modifiable ? 1 : ONE_COUNT;
    } else if (piece.action === 'if' || piece.action === 'switch') {
      if (piece.modifiable) {
        slot.fork = BLANK_FORKS[piece.action];
        return;
      }
      slot.fork = this.fixedForks.get(piece) ?? fixedFork(piece);
      this.fixedForks.set(piece, slot.fork);
    }
    for (const [index, { blocks }] of bodiesOf(piece).entries()) {
      let hole = (bodies[index] ??= new Slot());
      hole.open(slot, true, slot.kind !== FORK);
      for (const child of blocks) {
        this.writePiece(hole, child, stamp);
        hole = hole.next;
      }
    }
  }
}
