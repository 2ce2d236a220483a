import { steadyBanquet } from '../core/kinds/shift/halls';

/** The benchmarks keep to the halls of version 1, so that any two commits can be compared on the same work. */
export const HARD = steadyBanquet(4);

/** The Hard banquet's rules in a square hall, with `count` objects spread over it. Every fourth is a person. */
export function largeHall(side, count) {
  const kinds = ['table', 'spill', 'table', 'dancer', 'spill', 'snack', 'table', 'drunk'];
  const counters = HARD.objects.filter(({ type }) => ['kitchen', 'bar', 'dj', 'station'].includes(type));
  const columns = Math.ceil(Math.sqrt(count));
  const spacing = (side - 6) / columns;
  const spread = Array.from({ length: count - counters.length }, (_, index) => ({
    id: `thing-${index}`,
    type: kinds[index % kinds.length],
    x: 2 + Math.floor((index % columns) * spacing),
    y: 5 + Math.floor(Math.floor(index / columns) * spacing),
  }));
  const { optimalSolution, ...level } = HARD;
  return {
    ...level,
    width: side,
    height: side,
    map: Array(side).fill('.'.repeat(side)),
    player: { x: 0, y: 0 },
    objects: [...counters.map((counter, index) => ({ ...counter, x: 4 * index + 1, y: 1 })), ...spread],
    rules: { ...HARD.rules, boss: undefined, goal: 2, hearts: 99 },
  };
}
