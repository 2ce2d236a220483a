// The statement being written.
import { armTaken, bodiesOf, STEP_ACTIONS } from '../program';
import type { Piece } from '../starters';
import { MOST_BODIES, READINGS, SHAPES_OF } from './fork';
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

  constructor(
    private readonly poses: number,
    /** Those that a new conditional can have. */
    private readonly shapes: number,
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
    if (kind === FORK) slot.fork.reset(this.shapes);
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
    }
    const isConditional = piece.action === 'if' || piece.action === 'switch';
    if (isConditional && piece.modifiable) {
      slot.fork.reset(SHAPES_OF[piece.action]);
      return;
    }
    slot.lists = bodiesOf(piece).map(({ blocks }, index) => {
      let hole = (bodies[index] ??= new Slot());
      hole.open(slot, true, !isConditional);
      for (const child of blocks) {
        this.writePiece(hole, child, stamp);
        hole = hole.next;
      }
      return bodies[index];
    });
    if (!isConditional) return;
    const arms = READINGS.map((reading) => armTaken(piece, reading));
    const taken = [...new Set(arms)].filter((arm) => arm >= 0);
    slot.bodies = taken.map((arm) => bodies[arm]!);
    slot.fork.fix(arms.map((arm) => taken.indexOf(arm) + 1));
  }
}
