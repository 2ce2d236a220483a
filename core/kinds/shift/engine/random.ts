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

/** MurmurHash3's finaliser: each bit in changes about half of the bits out. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/**
 * Draw number `index` of a stream, from 0 to `below` - 1. It is a hash and not a generator,
 * so a copy of a run has no generator to copy, and a draw can be made without those before it.
 */
export function draw(seed: number, stream: number, index: number, below: number): number {
  return (scramble(scramble(scramble(seed ^ 0x9e3779b9) ^ stream) ^ index) >>> 2) % below;
}
