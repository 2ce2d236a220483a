export { draw } from '../../../draw';

/** Each mechanic draws from its own stream, so that turning one up leaves the others as they were. */
export const STREAM = {
  drops: 0,
  pairs: 1,
  guestTypes: 2,
  vipItems: 3,
  askingTables: 4,
  orderKinds: 5,
  orderItems: 6,
  boss: 7,
  waiter: 8,
  dancer: 9,
  drunk: 10,
  chaosTimes: 11,
  chaosCells: 12,
  bot: 13,
  playtest: 14,
  planner: 15,
} as const;

/** The stream of one of several people, or kinds of mishap, that share a mechanic. */
export function substream(stream: number, index: number): number {
  return stream + 16 * index;
}
