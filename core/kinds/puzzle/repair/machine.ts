// Runs compiled programs on variants. A run only guides the search: that a repair holds is proven by the solver.
import { CELLS, isSlippery, isTrap } from '../../../level/cell-kinds';
import {
  CHOOSE,
  type Code,
  FOR,
  JUMP,
  LEFT,
  MOVE,
  NEXT,
  PASS,
  RIGHT,
  UNLESS,
  WHILE,
  WIDTH,
} from '../flat-code';
import { type Variant, WALL } from './variant';

export const LOSES = -1;

/** In `touched`: a run only read the cell with its sensors, or it moved, or tried to move, onto it. */
export const READ = 1;
export const ENTERED = 2;

const SLIPPERY = Uint8Array.from(CELLS, (cell) => Number(isSlippery(cell)));
const TRAPS = Uint8Array.from(CELLS, (cell) => Number(isTrap(cell)));

/** About so many instructions take as long as one of the solver's loop passes. */
const STEPS_PER_WORK = 12;

export class Machine {
  /** While set, each run notes here how it depended on each cell. */
  touched: Map<number, number> | undefined = undefined;
  /** While set, each run adds the cell on which each of its moves ends. */
  trail: number[] | undefined = undefined;
  /** Whether the latest run slid, and the wall that it ran into, or -1. */
  hasSlid = false;
  blockedBy = -1;
  private steps = 0;
  private passes = new Int32Array(0);
  private readonly strides = new Int32Array(4);

  get work(): number {
    return Math.ceil(this.steps / STEPS_PER_WORK);
  }

  /** Counts work that was done outside a run, in instructions. */
  charge(steps: number): void {
    this.steps += steps;
  }

  /** The cycles of a win, or LOSES, also where it takes more than `mostCycles`. `untilWin` leaves out those after the win. */
  run(code: Code, { stride, cells, start, target }: Variant, mostCycles: number, untilWin = false): number {
    if (this.passes.length < code.length) this.passes = new Int32Array(code.length);
    const { passes, strides, touched, trail } = this;
    strides[0] = -stride;
    strides[1] = 1;
    strides[2] = stride;
    strides[3] = -1;
    let cell = start >> 2;
    let way = start & 3;
    let cycles = 0;
    // Brent's test for an endless `while`: the pose is kept at each power of two of its passes.
    let keptPose = -1;
    let whilePasses = 0;
    let result = LOSES;
    let steps = 4;
    this.hasSlid = false;
    this.blockedBy = -1;
    for (let at = 0; cycles <= mostCycles; steps++) {
      const op = code[at]!;
      at += WIDTH;
      if (op <= RIGHT) {
        cycles++;
        if (cell === target) continue;
        if (op !== MOVE) {
          way = (way + (op === LEFT ? 3 : 1)) & 3;
          continue;
        }
        const step = strides[way]!;
        cell += step;
        touched?.set(cell, ENTERED);
        if (cells[cell] === WALL) {
          this.blockedBy = cell;
          break;
        }
        while (SLIPPERY[cells[cell]!] && cell !== target) {
          touched?.set(cell + step, ENTERED);
          if (cells[cell + step] === WALL) break;
          cell += step;
          this.hasSlid = true;
        }
        if (TRAPS[cells[cell]!]) break;
        trail?.push(cell);
        if (untilWin && cell === target) {
          result = cycles;
          break;
        }
      } else if (op === UNLESS) {
        const beside = cell + strides[(way + code[at - 2]!) & 3]!;
        if (touched && !touched.has(beside)) touched.set(beside, READ);
        if (cells[beside] === WALL) at = code[at - 1]!;
      } else if (op === JUMP) at = code[at - 1]!;
      else if (op === CHOOSE) cycles++;
      else if (op === PASS) {
        if (cell === target) at = code[at - 1]!;
        else if (cell * 4 + way === keptPose) break;
        else {
          cycles++;
          if ((++whilePasses & (whilePasses - 1)) === 0) keptPose = cell * 4 + way;
        }
      } else if (op === NEXT) {
        cycles += 2;
        if (--passes[code[at - 1]!]! > 0) at = code[at - 1]!;
      } else if (op === FOR) {
        cycles += 2;
        passes[at] = code[at - 2]!;
      } else if (op === WHILE) {
        cycles++;
        keptPose = -1;
        whilePasses = 0;
      } else {
        if (cell === target) result = cycles;
        break;
      }
    }
    this.steps += steps;
    return result;
  }
}
