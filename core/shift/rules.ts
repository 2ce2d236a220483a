import type { Shift } from '../level/level';
import type { Rules } from '../level/rule-set';
import { checkShift } from './check';
import { conceptsOf, idleFindings } from './design';
import { compareCounts, ENGINE_VERSION, replayShift, versionFindings } from './replay';

export function shiftRules(level: Shift): Rules {
  return {
    check: () => [...checkShift(level), ...idleFindings(level), ...versionFindings(level)],
    replay: (seed) => replayShift(level, seed),
    solve: () => Promise.resolve({ status: 'not-found', note: 'the planner is not written yet' }),
    compare: compareCounts,
    units: { action: 'action', ranked: 'cycles' },
    stamp: { optimalEngine: ENGINE_VERSION },
    concepts: () => conceptsOf(level),
    review: () => [],
    reviewDeep: () => Promise.resolve([]),
    measure: () => Promise.resolve({ score: 0, interval: [0, 100], parts: [] }),
  };
}
