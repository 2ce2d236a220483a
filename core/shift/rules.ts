import type { Shift } from '../level/level';
import type { Rules } from '../level/rule-set';

export function shiftRules(level: Shift): Rules {
  return {
    check: () => [],
    replay: () => ({ outcome: 'not-started', actions: 0, cycles: 0, faults: [] }),
    solve: () => Promise.resolve({ status: 'not-found', note: 'the planner is not written yet' }),
    compare: (a, b) => a.cycles - b.cycles || a.actions - b.actions,
    units: { action: 'action', ranked: 'cycles' },
    stamp: { optimalEngine: 1 },
    concepts: () => [...new Set(level.objects?.map(({ type }) => type))],
    review: () => [],
    reviewDeep: () => Promise.resolve([]),
    measure: () => Promise.resolve({ score: 0, interval: [0, 100], parts: [] }),
  };
}
