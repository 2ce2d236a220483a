// Runs programs on a sketch. `simulate` needs a finished board's tables, which cost more to build than a run on a map
// that is tried once. A walk only guides the search: what is said of a level comes from the solver.
import type { Block, BranchCondition } from '../../../level/level';
import { bodiesOf } from '../program';
import { ICE, isOpen, NO_CELL, type Sketch, stridesOf, TRAP } from './sketch';

/** A block, in one shape for all kinds, which keeps the walk fast. */
export interface Step {
  action: Block['action'];
  /** Its place among all the program's blocks. */
  index: number;
  /** The passes of a `for`; otherwise 1. */
  count: number;
  bodies: Step[][];
  /** For each arm of a conditional, the right turns from ahead to the side that it reads, or ALWAYS. */
  sides: number[];
}

const ALWAYS = -1;
const SIDES: Readonly<Record<BranchCondition, number>> = {
  'path-ahead': 0,
  'path-right': 1,
  'path-left': 3,
  default: ALWAYS,
};

function sidesOf(block: Block): number[] {
  if (block.action === 'if') return [SIDES[block.condition], ALWAYS];
  return block.action === 'switch' ? block.branches.map(({ condition }) => SIDES[condition]) : [];
}

/** `all` is given every step, by its index. */
export function stepsOf(blocks: readonly Block[], all: Step[] = []): Step[] {
  return blocks.map((block) => {
    const count = block.action === 'for' ? block.count : 1;
    const step: Step = { action: block.action, index: all.length, count, bodies: [], sides: sidesOf(block) };
    all.push(step);
    step.bodies = bodiesOf(block).map((body) => stepsOf(body.blocks, all));
    return step;
  });
}

/** A walk is given up after so many cycles. */
const MOST_CYCLES = 10_000;

/** Why a cell is looked at. */
export type Asker = 'sensor' | 'move' | 'slide';

export class Walker {
  /** Those of the last walk. */
  cycles = 0;
  /** Those of all walks. */
  allCycles = 0;
  protected sketch!: Sketch;
  protected cell = NO_CELL;
  protected facing = 0;
  private strides: number[] = [];
  private limit = 0;
  private stopsAtWin = false;

  /** Whether the steps win. `cycles` then holds the whole count, with what is paid after the win. */
  winsWithin(sketch: Sketch, steps: readonly Step[], limit = MOST_CYCLES): boolean {
    return this.walk(sketch, steps, limit, false) && this.cycles <= limit && this.cell === sketch.target;
  }

  reachesTarget(sketch: Sketch, steps: readonly Step[]): boolean {
    this.walk(sketch, steps, MOST_CYCLES, true);
    return this.cell === sketch.target;
  }

  /** A cell is about to be read. */
  protected onLook?(cell: number, asker: Asker): void;

  /** A block begins its first pass, or a `for` a later one. */
  protected onPass?(step: Step, pass: number): void;

  /** A move has ended safely. */
  protected onStop?(hasSlid: boolean): void;

  private look(cell: number, asker: Asker): number {
    this.onLook?.(cell, asker);
    return this.sketch.cells[cell]!;
  }

  private walk(sketch: Sketch, steps: readonly Step[], limit: number, stopsAtWin: boolean): boolean {
    if (this.strides[2] !== sketch.width) this.strides = stridesOf(sketch);
    this.sketch = sketch;
    this.cell = sketch.start;
    this.facing = sketch.facing;
    this.limit = limit;
    this.stopsAtWin = stopsAtWin;
    this.cycles = 0;
    const hasEnded = this.list(steps);
    this.allCycles += this.cycles;
    return hasEnded;
  }

  /** This and the methods below return false once the walk is over. */
  private list(steps: readonly Step[]): boolean {
    for (const step of steps) if (++this.cycles > this.limit || !this.step(step)) return false;
    return true;
  }

  private step(step: Step): boolean {
    this.onPass?.(step, 1);
    const hasWon = this.cell === this.sketch.target;
    switch (step.action) {
      case 'move-forward':
        return hasWon || this.move();
      case 'turn-left':
      case 'turn-right':
        if (!hasWon) this.facing = (this.facing + (step.action === 'turn-left' ? 3 : 1)) & 3;
        return true;
      case 'for':
        return this.repeat(step);
      case 'while':
        return this.untilWon(step.bodies[0]!);
      default:
        return this.branch(step);
    }
  }

  private move(): boolean {
    const stride = this.strides[this.facing]!;
    const first = this.cell + stride;
    let kind = this.look(first, 'move');
    if (!isOpen(kind)) return false;
    this.cell = first;
    while (kind === ICE) {
      kind = this.look(this.cell + stride, 'slide');
      if (isOpen(kind)) this.cell += stride;
    }
    if (kind === TRAP) return false;
    this.onStop?.(this.cell !== first);
    return !(this.stopsAtWin && this.cell === this.sketch.target);
  }

  private repeat(step: Step): boolean {
    for (let pass = 1; pass <= step.count; pass++) {
      this.onPass?.(step, pass);
      this.cycles += 2;
      if (!this.list(step.bodies[0]!)) return false;
    }
    this.cycles++;
    return true;
  }

  /** An endless loop shows when it comes back to the pose that was noted at the last power of two of its passes. */
  private untilWon(body: readonly Step[]): boolean {
    for (let pass = 1, noted = NO_CELL; this.cell !== this.sketch.target; pass++) {
      const pose = this.cell * 4 + this.facing;
      if (pose === noted) return false;
      if ((pass & (pass - 1)) === 0) noted = pose;
      this.cycles++;
      if (!this.list(body)) return false;
    }
    return true;
  }

  private branch({ sides, bodies }: Step): boolean {
    for (let arm = 0; arm < sides.length; arm++) {
      const side = sides[arm]!;
      if (side === ALWAYS || isOpen(this.look(this.cell + this.strides[(this.facing + side) & 3]!, 'sensor')))
        return this.list(bodies[arm]!);
    }
    return true;
  }
}

/** A walker that notes where it has been. */
export class Tracker extends Walker {
  /** The cells that it read or entered, with repeats. */
  readonly looked: number[] = [];
  readonly stops: number[] = [];

  protected override onLook(cell: number): void {
    this.looked.push(cell);
  }

  protected override onStop(): void {
    this.stops.push(this.cell);
  }
}

export function track(sketch: Sketch, steps: readonly Step[]): Tracker {
  const tracker = new Tracker();
  tracker.reachesTarget(sketch, steps);
  return tracker;
}
