import type { Shift } from '../../level/level';
import type { Rules } from '../../level/rule-set';
import { measureShift } from './bots/measure';
import { checkShift } from './check';
import { conceptsOf, noEffectFindings } from './design';
import { Hall } from './engine/hall';
import { solveShift } from './planner/solve';
import { compareCounts, ENGINE_VERSION, replayShift, versionFindings } from './replay';

export function shiftRules(level: Shift): Rules {
  let made: Hall | undefined;
  const hall = (): Hall => (made ??= new Hall(level));
  return {
    check: () => [...checkShift(hall()), ...noEffectFindings(hall()), ...versionFindings(level)],
    replay: (seed) => replayShift(level, seed, hall()),
    solve: (search) => solveShift(level, search),
    compare: compareCounts,
    units: { action: 'action', ranked: 'cycles' },
    stamp: { optimalEngine: ENGINE_VERSION },
    concepts: () => conceptsOf(level),
    review: () => [],
    reviewDeep: () => Promise.resolve([]),
    measure: (playtest) => measureShift(level, playtest),
  };
}
