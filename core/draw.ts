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
