// Runs compiled programs on variants, and counts the work of a repair's task.
import { CELLS, isSlippery, isTrap } from '../../../level/cell-kinds';
import { BLOCKS, CodeRunner, OPEN, SLIDES, TRAPS } from '../code-runner';
import type { Code } from '../flat-code';
import type { Variant } from './variant';

export { LOSES } from '../code-runner';

const EFFECTS = Uint8Array.from(CELLS, (cell) =>
  cell === 'wall' ? BLOCKS : isSlippery(cell) ? SLIDES : isTrap(cell) ? TRAPS : OPEN,
);

/** About so many instructions take as long as one of the solver's loop passes. */
const INSTRUCTIONS_PER_WORK = 12;

export class Machine extends CodeRunner {
  constructor() {
    super(EFFECTS);
  }

  get work(): number {
    return Math.ceil(this.instructions / INSTRUCTIONS_PER_WORK);
  }

  /** Counts work that was done outside a run. */
  charge(instructions: number): void {
    this.instructions += instructions;
  }

  run(code: Code, variant: Variant, mostCycles: number, untilWin = false): number {
    return this.runFrom(code, variant, variant.stride, variant.start, mostCycles, untilWin);
  }
}
