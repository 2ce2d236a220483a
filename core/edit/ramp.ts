import type { Schema } from '../level/fields';

function decimalsOf(value: number): number {
  return String(value).split('.')[1]?.length ?? 0;
}

/** How many decimals the values get: those of an even step such as 2.5, or else as few as still tell each value from the next. */
function decimalsFor(step: number): number {
  const even = decimalsOf(Number(step.toFixed(9)));
  return even <= 2 ? even : ([0, 1, 2].find((decimals) => Math.abs(step) * 10 ** decimals >= 2) ?? 3);
}

/** `count` round values in steps from `first` to `last` that are as even as the field allows. */
export function ramp(schema: Schema, first: number, last: number, count: number): number[] {
  const step = (last - first) / Math.max(1, count - 1);
  const decimals =
    schema.type === 'integer' ? 0 : Math.max(decimalsFor(step), decimalsOf(first), decimalsOf(last));
  return Array.from({ length: count }, (_, index) => Number((first + step * index).toFixed(decimals)));
}
