// The formulas by which each search ranks its runs. They were chosen by trying them on random halls.
import { draw, STREAM } from '../engine/random';
import type { Style, Weights } from './ranking';

/** What a search works on. One for par keeps any win with better counts, whatever it works on. */
export type Focus = 'cycles' | 'actions' | 'both' | 'details' | 'tips';

const QUICK: Weights = {
  finish: 1,
  mean: 1,
  late: 0,
  busy: 0.1,
  actions: 0.05,
  tiredness: 20,
  setbacks: 200,
  coins: 0.5,
  astray: 0,
};
const THRIFTY: Weights = { ...QUICK, finish: 0.2, mean: 0.2, late: 3, busy: 0, actions: 1, tiredness: 10 };
const GREEDY: Weights = { ...QUICK, finish: 0, late: 3, coins: 1 };

/** A formula with this stays near the best win, so that a gain in one part of it is carried through the rest. */
const ON_TRACK = { astray: 300 };

/** With this, a search keeps the best win's order of chores, and tries only other sides, ways and gaits. */
const SAME_ORDER = { astray: 10_000 };

const CAREFUL: Weights = { ...QUICK, finish: 0.3, busy: 0.3, tiredness: 80, setbacks: 20, coins: 1 };
const HASTY: Weights = { ...QUICK, mean: 0.3, busy: 0, actions: 0.2, tiredness: 3, coins: 0.1 };
const THRIFTY_AND_QUICK: Weights = { ...THRIFTY, finish: 1, mean: 1, tiredness: 3 };

/** Counts actions, with a cycle at some price. It does not mind a lost heart, which costs par nothing. */
function thriftyAt(price: number): Weights {
  return { ...THRIFTY, finish: price, mean: price, tiredness: 3, setbacks: 0 };
}
const THRIFTY_ON_TRACK: Weights = { ...thriftyAt(0.3), ...ON_TRACK };
/** Where there is time to spare, as before a lull, the run with the fewest actions may be far behind for a while. */
const UNHURRIED_ON_TRACK: Weights = { ...thriftyAt(0.02), ...ON_TRACK };

const FORMULAS: Readonly<Record<Focus, readonly Weights[]>> = {
  cycles: [QUICK, CAREFUL, { ...QUICK, ...ON_TRACK }, HASTY],
  actions: [THRIFTY_AND_QUICK, thriftyAt(0.3), THRIFTY_ON_TRACK, thriftyAt(0.1), UNHURRIED_ON_TRACK],
  both: [QUICK, THRIFTY_AND_QUICK, thriftyAt(0.2), CAREFUL, THRIFTY_ON_TRACK, HASTY],
  details: [
    { ...THRIFTY, ...SAME_ORDER },
    { ...QUICK, ...SAME_ORDER, actions: 0.5 },
    { ...THRIFTY, ...SAME_ORDER, finish: 1, mean: 1, tiredness: 80 },
  ],
  tips: [
    GREEDY,
    { ...GREEDY, mean: 0.3 },
    { ...GREEDY, mean: 0.5, busy: 0.5, tiredness: 60 },
    { ...GREEDY, mean: 0, late: 1 },
  ],
};

/** After the goal, all that matters is to last to the end. */
export const SURVIVAL: Style = {
  formulas: [{ ...QUICK, coins: 0 }],
  prefersSooner: true,
  seeksVariety: true,
};

const FACTORS = [0.3, 0.5, 1, 1, 2, 3];

/** Style 0 has the usual formulas. Each of the others scales their weights in a way of its own. */
export function styleOf(focus: Focus, number: number): Style {
  const seeksVariety = focus !== 'details';
  if (number === 0) return { formulas: FORMULAS[focus], prefersSooner: true, seeksVariety };
  let draws = 0;
  const formulas = FORMULAS[focus].map((weights) => {
    const varied = { ...weights };
    for (const part of Object.keys(weights) as (keyof Weights)[])
      varied[part] *= FACTORS[draw(number, STREAM.planner, draws++, FACTORS.length)]!;
    return varied;
  });
  return { formulas, prefersSooner: number % 3 !== 2, seeksVariety };
}
