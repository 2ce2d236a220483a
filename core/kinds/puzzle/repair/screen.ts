// The quick test of a variant: the solution wins, and none of the programs that beat it on earlier variants does so here.
import { CELLS, isTrap } from '../../../level/cell-kinds';
import type { Cell, Program, Teachable } from '../../../level/level';
import { type Code, compile } from '../flat-code';
import type { Variant, Site } from './variant';
import { LOSES, Machine } from './machine';

/** How a run depends on a cell: it only read it with its sensors, or it moved, or tried to move, onto it. */
export const READ = 1;
export const ENTERED = 2;

/** A counterexample. With `byCycles` it has as many blocks as the solution, and counts only where it takes fewer cycles. */
export interface Rival {
  code: Code;
  byCycles: boolean;
}

/** What every task of a repair is given. */
export interface Screening extends Site {
  /** Those that a player can build with the palette and starters that are being tried. */
  rivals: readonly Rival[];
  teaches: readonly Teachable[];
  /** What a cell may be made. */
  kinds: readonly Cell[];
  /** A run that takes longer is taken to lose. */
  mostCycles: number;
  /** The work after which the task returns. */
  quota: number;
}

export interface Screened<State> {
  /** A variant that passes, to be proven. */
  survivor?: Variant;
  /** Where to go on. Absent once all is tried. */
  state?: State;
  variants: number;
  work: number;
}

export class Screen {
  readonly machine = new Machine();
  /** Indexes into CELLS. */
  readonly kinds: readonly number[];
  variants = 0;
  private readonly rivals: Rival[];
  private readonly codes = new Map<Program, Code>();
  private readonly needsSlide: boolean;
  private readonly needsTrap: boolean;

  constructor(private readonly task: Screening) {
    this.rivals = [...task.rivals];
    this.kinds = task.kinds.map((kind) => CELLS.indexOf(kind));
    this.needsSlide = task.teaches.includes('ice');
    this.needsTrap = task.teaches.includes('trap');
  }

  get hasWorkLeft(): boolean {
    return this.machine.work < this.task.quota;
  }

  result<State>(state: State | undefined, survivor?: Variant): Screened<State> {
    return { state, survivor, variants: this.variants, work: this.machine.work };
  }

  /** The solution's cycles, or LOSES, also where it wins without the slide that the level teaches. */
  runSolution(variant: Variant): number {
    let code = this.codes.get(variant.solution);
    if (!code) this.codes.set(variant.solution, (code = compile(variant.solution)));
    const cycles = this.machine.run(code, variant, this.task.mostCycles);
    return this.needsSlide && !this.machine.hasSlid ? LOSES : cycles;
  }

  /** A rival that beats a solution of so many cycles. It moves to the front, since the next variant is much like this one. */
  rivalOn(variant: Variant, cycles: number): Rival | undefined {
    const { rivals } = this;
    const index = rivals.findIndex((rival) => this.beats(rival, variant, cycles));
    if (index > 0) rivals.unshift(...rivals.splice(index, 1));
    return index < 0 ? undefined : rivals[0];
  }

  /** How many rivals beat the solution, counted no further than past `most`. Infinity if the solution loses. */
  rivalCount(variant: Variant, most: number): number {
    this.variants++;
    const cycles = this.runSolution(variant);
    if (cycles === LOSES) return Infinity;
    let count = Number(this.lacksTrap(variant));
    for (const rival of this.rivals) if (this.beats(rival, variant, cycles) && ++count > most) break;
    return count;
  }

  passes(variant: Variant): boolean {
    this.variants++;
    const cycles = this.runSolution(variant);
    return cycles !== LOSES && !this.rivalOn(variant, cycles) && !this.lacksTrap(variant);
  }

  /**
   * The cells of which one must change before the variant can pass, each with how the run depends on it: those of the solution's
   * run if that loses, or else of a rival's, and of both where cycles decide. Undefined if no run is in the way.
   */
  culprits(variant: Variant): Map<number, number> | undefined {
    const cycles = this.runSolution(variant);
    const rival = cycles === LOSES ? undefined : this.rivalOn(variant, cycles);
    if (cycles !== LOSES && !rival) return undefined;
    const touched = new Map<number, number>();
    this.machine.watcher = {
      onLook: (cell, asker) => touched.set(cell, asker === 'sensor' ? (touched.get(cell) ?? READ) : ENTERED),
    };
    if (!rival || rival.byCycles) this.runSolution(variant);
    if (rival) this.beats(rival, variant, cycles);
    this.machine.watcher = undefined;
    this.machine.charge(20 * touched.size);
    return touched;
  }

  private lacksTrap({ cells }: Variant): boolean {
    return this.needsTrap && !cells.some((kind) => isTrap(CELLS[kind]));
  }

  private beats({ code, byCycles }: Rival, variant: Variant, cycles: number): boolean {
    return this.machine.run(code, variant, byCycles ? cycles - 1 : this.task.mostCycles, !byCycles) !== LOSES;
  }
}
