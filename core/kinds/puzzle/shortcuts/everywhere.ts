// Proves that one program wins every map that another wins, by stepping both through all that the sensors could read.
import type { Program } from '../../../level/level';
import {
  type Code,
  compile,
  END,
  FOR,
  JUMP,
  LEFT,
  MOVE,
  NEXT,
  PASS,
  RIGHT,
  UNLESS,
  WIDTH,
} from '../flat-code';

/** Past these, the answer is "not proven". */
const MOST_STATES = 5000;
const MOST_STEPS = 2000;

const BEHIND = 1 << 2;

/** Where a program has got to: its next instruction, and the passes left of each `for` that it is in. */
interface Place {
  at: number;
  passes: Record<number, number>;
}

type Next = { way: number; place: Place } | 'loses' | 'unknown';

/** Runs on to the next move. `open` has a bit for each side with path, and `way` is such a side, in right turns from ahead. */
function nextMove(code: Code, from: Place, open: number): Next {
  const passes = { ...from.passes };
  const seen = new Set<string>();
  let way = 0;
  for (let { at } = from, steps = 0; steps < MOST_STEPS; steps++) {
    const [op, value, to] = [code[at]!, code[at + 1]!, code[at + 2]!];
    at += WIDTH;
    if (op === MOVE) return open & (1 << way) ? { way, place: { at, passes } } : 'loses';
    if (op === END) return 'loses';
    if (op === LEFT || op === RIGHT) way = (way + (op === LEFT ? 3 : 1)) & 3;
    else if (op === JUMP || (op === UNLESS && !(open & (1 << ((way + value) & 3))))) at = to;
    else if (op === FOR) passes[at] = value;
    else if (op === NEXT) {
      if (--passes[to]! > 0) at = to;
      else delete passes[to];
    } else if (op === PASS) {
      const state = JSON.stringify([at, way, passes]);
      if (seen.has(state)) return 'loses';
      seen.add(state);
    }
  }
  return 'unknown';
}

/**
 * Whether `other` makes every move that `program` makes, on any map, and so wins wherever `program` does.
 * After the same move both stand on one cell and face one way, whatever the ice, so only their places in the code differ.
 */
export function followsEverywhere(program: Program, other: Program): boolean {
  const [leading, following] = [compile(program), compile(other)];
  const start: Place = { at: 0, passes: {} };
  const states = [[start, start] as const];
  const seen = new Set<string>();
  for (const [index, [leader, follower]] of states.entries()) {
    if (index > MOST_STATES) return false;
    for (let open = 0; open < 16; open++) {
      // After a move there is path behind: the cell that it came from.
      if (index > 0 && !(open & BEHIND)) continue;
      const led = nextMove(leading, leader, open);
      if (led === 'loses') continue;
      const followed = nextMove(following, follower, open);
      if (led === 'unknown' || typeof followed === 'string' || followed.way !== led.way) return false;
      const key = JSON.stringify([led.place, followed.place]);
      if (!seen.has(key)) states.push([led.place, followed.place]);
      seen.add(key);
    }
  }
  return true;
}
