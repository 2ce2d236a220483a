// The formulas by which each search ranks its runs. They were found by trying them on random halls.
import { draw, STREAM } from '../engine/random';
import type { Style, Weights } from './ranking';
import type { Aim } from './wins';

const QUICK: Weights = {
  finish: 1,
  mean: 1,
  late: 0,
  busy: 0.1,
  actions: 0.02,
  tiredness: 20,
  setbacks: 200,
  coins: 0.5,
};

const FORMULAS: Readonly<Record<Aim, readonly Weights[]>> = {
  par: [
    QUICK,
    { ...QUICK, finish: 0.2, mean: 0.2, late: 3, busy: 0, actions: 1, tiredness: 10 },
    { ...QUICK, finish: 0.3, mean: 0.5, busy: 0.5, tiredness: 60, setbacks: 20, coins: 1 },
    { ...QUICK, actions: 0.5, coins: 0.1 },
  ],
  tips: [
    { ...QUICK, finish: 0, late: 3, coins: 1 },
    { ...QUICK, finish: 0, mean: 0.3, late: 3, busy: 0.1, coins: 1 },
    { ...QUICK, finish: 0, mean: 0.5, late: 3, busy: 0.5, tiredness: 60, coins: 1 },
    { ...QUICK, finish: 0, mean: 0, late: 1, busy: 0.1, coins: 1 },
  ],
};

/** After the goal, all that matters is to last to the end. */
export const SURVIVAL: Style = { formulas: [{ ...QUICK, coins: 0 }], prefersSooner: true };

const FACTORS = [0.3, 0.5, 1, 1, 2, 3];

/** Style 0 has the usual formulas. Each of the others scales their weights in a way of its own. */
export function styleOf(aim: Aim, number: number): Style {
  if (number === 0) return { formulas: FORMULAS[aim], prefersSooner: true };
  let draws = 0;
  const vary = (weight: number): number =>
    weight * FACTORS[draw(number, STREAM.planner, draws++, FACTORS.length)]!;
  const formulas = FORMULAS[aim].map((weights) => {
    const varied = { ...weights };
    for (const part of Object.keys(weights) as (keyof Weights)[]) varied[part] = vary(weights[part]);
    return varied;
  });
  return { formulas, prefersSooner: number % 3 !== 2 };
}
