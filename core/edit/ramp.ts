import type { Schema } from '../level/fields';

function decimalsOf(value: number): number {
  return String(value).split('.')[1]?.length ?? 0;
}

/** `count` values in even steps from `first` to `last`. They are whole where the field is, and else have two decimals, or those of the ends. */
export function ramp(schema: Schema, first: number, last: number, count: number): number[] {
  const decimals = schema.type === 'integer' ? 0 : Math.max(2, decimalsOf(first), decimalsOf(last));
  return Array.from({ length: count }, (_, index) =>
    Number((first + ((last - first) * index) / Math.max(1, count - 1)).toFixed(decimals)),
  );
}
