// The few pieces of statistics that calibration needs.

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return a.reduce((total, value, index) => total + value * b[index]!, 0);
}

export function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** The value at a position that may lie between two indexes. */
export function interpolated(values: readonly number[], position: number): number {
  const index = Math.min(Math.floor(position), values.length - 2);
  return values[index]! + (values[index + 1]! - values[index]!) * (position - index);
}

/** Each value with a quarter of each neighbour. The ends stay, and so does a straight line. */
export function smoothed(values: readonly number[]): number[] {
  return values.map((value, index) =>
    index === 0 || index === values.length - 1
      ? value
      : (values[index - 1]! + 2 * value + values[index + 1]!) / 4,
  );
}

/** Gives a value's rank among `sample`, from -0.5 to 0.5. Ties share the middle of their ranks. */
export function rankAmong(sample: readonly number[]): (value: number) => number {
  const sorted = sample.toSorted((a, b) => a - b);
  const countWhile = (holds: (other: number) => boolean): number => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(sorted[middle]!)) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return (value) =>
    (countWhile((other) => other < value) + countWhile((other) => other <= value)) / (2 * sorted.length) -
    0.5;
}

const SWEEPS = 100;

/** Ridge regression by coordinate descent: the weights by which `columns` add up to about `wanted`. All have a mean of 0. */
export function ridgeWeights(
  columns: readonly number[][],
  wanted: readonly number[],
  penalty: number,
): number[] {
  const products = columns.map((a) => columns.map((b) => dot(a, b) / wanted.length));
  const aims = columns.map((column) => dot(column, wanted) / wanted.length);
  const weights = columns.map(() => 0);
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const [index, row] of products.entries())
      weights[index]! +=
        (aims[index]! - dot(row, weights) - penalty * weights[index]!) / (row[index]! + penalty);
  return weights;
}

/** Student's t with four degrees of freedom. Its tails are heavy, so a far value counts for little. */
export interface Bell {
  centre: number;
  width: number;
}

export function densityAt({ centre, width }: Bell, value: number): number {
  const base = 1 + ((value - centre) * (value - centre)) / (4 * width * width);
  return 0.375 / (width * base * base * Math.sqrt(base));
}

const FITTING_ROUNDS = 12;

/** The likeliest bell, by expectation and maximisation. */
export function fitBell(values: readonly number[], leastWidth: number): Bell {
  let weights = values.map(() => 1);
  for (let round = 1; ; round++) {
    const centre = dot(weights, values) / sum(weights);
    const squares = values.map((value) => (value - centre) * (value - centre));
    const width = Math.max(leastWidth, Math.sqrt(dot(weights, squares) / values.length));
    if (round === FITTING_ROUNDS) return { centre, width };
    weights = squares.map((square) => 5 / (4 + square / (width * width)));
  }
}
