// Runs compiled programs on sketches.
import { BLOCKS, CodeRunner, LOSES, OPEN, SLIDES, TRAPS } from '../code-runner';
import type { Code } from '../flat-code';
import type { Sketch } from './sketch';

/** For UNDECIDED, WALL, GROUND, ICE and TRAP. */
const EFFECTS = Uint8Array.of(BLOCKS, BLOCKS, OPEN, SLIDES, TRAPS);

/** A walk is given up after so many cycles. */
const MOST_CYCLES = 10_000;

export class Walker extends CodeRunner {
  constructor() {
    super(EFFECTS);
  }

  /** The cycles of a win, with what is paid after it unless `untilWin`, or LOSES. */
  cyclesOn(sketch: Sketch, code: Code, limit = MOST_CYCLES, untilWin = false): number {
    return this.runFrom(code, sketch, sketch.width, sketch.start * 4 + sketch.facing, limit, untilWin);
  }

  reachesTarget(sketch: Sketch, code: Code): boolean {
    return this.cyclesOn(sketch, code, MOST_CYCLES, true) !== LOSES;
  }
}

/** The cells that a walk reads or enters, with repeats, and those on which its moves end. */
export function track(sketch: Sketch, code: Code): { looked: number[]; stops: number[] } {
  const [walker, looked, stops] = [new Walker(), [] as number[], [] as number[]];
  walker.watcher = { onLook: (cell) => looked.push(cell), onStop: (cell) => stops.push(cell) };
  walker.reachesTarget(sketch, code);
  return { looked, stops };
}
