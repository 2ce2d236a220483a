// A trap matters where it lies on the way of a program that would otherwise beat par.
import type { Dice } from '../../../dice';
import { compile } from '../flat-code';
import type { Judge } from './judge';
import {
  clutterAt,
  copyOf,
  GROUND,
  isOpen,
  openCells,
  type Sketch,
  stridesOf,
  TRAP,
  UNDECIDED,
} from './sketch';
import { track } from './walker';

const MOST_SHORT_CUTS = 40;
const MOST_TRIES = 600;
/** The work of looking for a program that takes one short cut. */
const SHORT_CUT_WORK = 30_000;
/** The clutter that an untidy short cut may add. */
const MOST_CLUTTER = 1;

/** The sketch with a new corridor, of at most two bends, from one open cell to another; and that corridor. */
function withShortCut(bare: Sketch, from: number, dice: Dice): [Sketch, number[]] | undefined {
  const sketch = copyOf(bare);
  const strides = stridesOf(sketch);
  const path: number[] = [];
  let [cell, way] = [from, dice.below(4)];
  for (let leg = 0; leg < 3; leg++, way = (way + dice.pick([1, 3])) & 3) {
    for (let left = dice.between(1, 7); left > 0; left--) {
      const next = cell + strides[way]!;
      if (isOpen(bare.cells[next])) return path.length > 0 ? [sketch, path] : undefined;
      if (sketch.cells[next] !== UNDECIDED) break;
      sketch.cells[(cell = next)] = GROUND;
      path.push(cell);
    }
  }
  return undefined;
}

/** The sketch with a short cut that a trap closes, if one is found that no known rival gets past. */
export function withTrap(bare: Sketch, judge: Judge, dice: Dice): Sketch | undefined {
  const open = openCells(bare);
  const tried = new Set<string>();
  for (let tries = 0; tries < MOST_TRIES && tried.size < MOST_SHORT_CUTS; tries++) {
    const cut = withShortCut(bare, dice.pick(open), dice);
    if (!cut) continue;
    const [sketch, path] = cut;
    const key = path.toSorted((a, b) => a - b).join();
    const clutter = path.reduce((sum, cell) => sum + clutterAt(sketch, cell), 0);
    // Untidy short cuts are a last resort.
    if (tried.has(key) || clutter > (tries < MOST_TRIES / 2 ? 0 : MOST_CLUTTER)) continue;
    tried.add(key);
    const tempting = judge.betterOn(sketch, SHORT_CUT_WORK);
    const stops = tempting ? track(sketch, compile(tempting)).stops : [];
    const spots = path.filter((cell) => stops.includes(cell));
    if (spots.length === 0) continue;
    sketch.cells[spots[spots.length >> 1]!] = TRAP;
    if (judge.spoilers(sketch).length === 0) return sketch;
  }
  return undefined;
}
