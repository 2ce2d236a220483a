// Runs compiled programs on the maps that repair and generation try out. `simulate` needs a finished board's tables, which
// cost more to build than a run on a map that is tried once. A run only guides a search: the solver proves what is said.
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
} from './flat-code';

export const LOSES = -1;

/** What a kind of cell does to a move. */
export const OPEN = 0;
export const BLOCKS = 1;
export const SLIDES = 2;
export const TRAPS = 3;

/** Why a cell is looked at. */
export type Asker = 'sensor' | 'move' | 'slide';

/** It may change the map as the run goes: a cell before it is read, and the target at a stop. */
export interface Watcher {
  /** A cell is about to be read. */
  onLook?(cell: number, asker: Asker): void;
  /** A move has ended safely. */
  onStop?(cell: number, hasSlid: boolean): void;
  /** The instruction at this address is about to run. */
  onInstruction?(address: number): void;
}

/** Cells are counted row by row, and none on the rim is open. */
interface FlatMap {
  cells: Uint8Array;
  target: number;
}

export class CodeRunner {
  watcher: Watcher | undefined = undefined;
  /** Whether the latest run slid, and the wall that it ran into, or -1. */
  hasSlid = false;
  blockedBy = -1;
  /** Of all runs. */
  allCycles = 0;
  protected instructions = 0;
  /** The passes that each `for` has left, by the address of its body. */
  protected passes = new Int32Array(0);
  private readonly strides = new Int32Array(4);

  /** `effects` has OPEN, BLOCKS, SLIDES or TRAPS for each number that a cell can hold. */
  constructor(private readonly effects: Uint8Array) {}

  /**
   * The cycles of a win, or LOSES, also where it takes more than `mostCycles`. `untilWin` leaves out those after the win.
   * `stride` is the length of a row, and `start` a pose: `cell * 4 + direction`.
   */
  protected runFrom(
    code: Code,
    map: FlatMap,
    stride: number,
    start: number,
    mostCycles: number,
    untilWin: boolean,
  ): number {
    if (this.passes.length < code.length) this.passes = new Int32Array(code.length);
    const { passes, strides, effects, watcher } = this;
    const { cells } = map;
    let { target } = map;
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
      watcher?.onInstruction?.(at);
      at += WIDTH;
      if (op <= RIGHT) {
        cycles++;
        if (cell === target) continue;
        if (op !== MOVE) {
          way = (way + (op === LEFT ? 3 : 1)) & 3;
          continue;
        }
        const step = strides[way]!;
        const first = (cell += step);
        watcher?.onLook?.(cell, 'move');
        if (effects[cells[cell]!] === BLOCKS) {
          this.blockedBy = cell;
          break;
        }
        while (effects[cells[cell]!] === SLIDES && cell !== target) {
          watcher?.onLook?.(cell + step, 'slide');
          if (effects[cells[cell + step]!] === BLOCKS) break;
          cell += step;
          this.hasSlid = true;
        }
        if (effects[cells[cell]!] === TRAPS) break;
        if (watcher) {
          watcher.onStop?.(cell, cell !== first);
          target = map.target;
        }
        if (untilWin && cell === target) {
          result = cycles;
          break;
        }
      } else if (op === UNLESS) {
        const beside = cell + strides[(way + code[at - 2]!) & 3]!;
        watcher?.onLook?.(beside, 'sensor');
        if (effects[cells[beside]!] === BLOCKS) at = code[at - 1]!;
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
    this.instructions += steps;
    this.allCycles += cycles;
    return result;
  }
}
