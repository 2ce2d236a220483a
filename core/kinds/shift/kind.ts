import { isShift } from '../../../schemas/generated/validators';
import { valueAt } from '../../json/value';
import { fieldsAt, leavesOf, objectTypeNames } from '../../level/fields';
import type { Level, Shift } from '../../level/level';
import type { LevelKind } from '../../level/level-kind';
import { defaultPlayKey, withoutRatings } from '../../level/play-key';
import { memoizeLast, memoizeWeak } from '../../memoize';
import { measureShift, ShiftSampling } from './bots/measure';
import { suggestStars } from './bots/suggest-stars';
import { evidenceOf, playAtSkill } from './calibration';
import { checkShift } from './check';
import { resolveObjects, resolveRules, resolveStars } from './defaults';
import { conceptsOf } from './design';
import { Hall } from './engine/hall';
import { CYCLES_PER_SECOND } from './engine/time';
import { factorsOf } from './factors';
import { whyUnfair } from './fairness';
import { SHIFT_MAP } from './map-traits';
import { solveForTips, solveShift, whyNoTips } from './planner/solve';
import { shiftMoves, shiftWalk } from './reach';
import { referencesOfRules } from './references';
import { compareCounts, ENGINE_VERSION, replayShift, versionFindings } from './replay';
import { starvationOf } from './supply';
import { shiftPlayHash } from './play-hash';
import { serviceIn } from './rule-lists';
import { replayAttempts, traceShift } from './runs';
import { scheduleOf } from './schedule';
import { shiftTasks } from './tasks';
import { SHIFT_TEMPLATES } from './templates';
import { shiftAdvice, STARVING_WAYS, USUAL_TUNING_FIELDS } from './tuning';
import schema from '../../../schemas/shift.schema.json';

const fields = fieldsAt(schema, schema);

/** A level is checked and then replayed, and the two share a Hall. Only the last is kept, since a Hall is large. */
const hallOf = memoizeLast((level: Shift) => new Hall(level));

const playKey = memoizeWeak((level: Shift) => defaultPlayKey(withoutRatings(schema, level)));

/** The lower bound is far below what a person needs, so it is tripled, in whole minutes. */
function withTimeFor(level: Shift, cycles: number): Shift {
  const { maximum } = schema.properties.rules.properties.timeLimitSeconds;
  const seconds = 60 * Math.ceil((3 * cycles) / CYCLES_PER_SECOND / 60);
  return { ...level, rules: { ...level.rules, timeLimitSeconds: Math.min(seconds, maximum) } };
}

export const shiftKind: LevelKind<Shift> = {
  name: 'shift',
  schema,
  validate: isShift,
  fields,
  objectTypes: objectTypeNames(schema.properties.objects.items.oneOf),
  ...SHIFT_MAP,
  references: referencesOfRules,
  whyUnused: (level, { 'x-service': service }) =>
    service && service !== serviceIn(level) ? `only a ${service} has it` : undefined,
  templates: SHIFT_TEMPLATES,
  tasks: shiftTasks,

  check: (level, _catalogue, isRead) => [...checkShift(hallOf(level), isRead), ...versionFindings(level)],
  withTimeFor,
  replay: (level, optimalSolution = level.optimalSolution, seed) =>
    replayShift({ ...level, optimalSolution }, seed, hallOf(level)),
  solve: solveShift,
  playKey,
  solutionLines: (inputs) => inputs,
  compare: compareCounts,
  units: { action: 'action', ranked: 'cycles', cyclesPerSecond: CYCLES_PER_SECOND },
  extraParKeys: { optimalEngine: ENGINE_VERSION },

  measure: measureShift,
  sampling: (level, seed) => new ShiftSampling(level, seed),
  measureKey: (level, runs) => playKey(level) + runs,
  factors: factorsOf,
  advice: shiftAdvice,
  suggestStars,
  whyUnfair,

  bestScore: { whyNoTips: (level) => whyNoTips(hallOf(level)), solve: solveForTips },
  runs: { playHash: shiftPlayHash, replayAll: replayAttempts, trace: traceShift },
  calibration: { playAtSkill, evidenceOf },
  design: { concepts: conceptsOf },
  reach: { walk: shiftWalk, moves: shiftMoves },
  tuning: {
    fields: fields.filter(({ key }) => key === 'rules').flatMap((rules) => leavesOf(rules)),
    examples: ['goal', 'boss.speed'],
    usualFields: (level) => USUAL_TUNING_FIELDS[resolveRules(level).service],
    resolvedValue: (level, { path }) => valueAt({ rules: resolveRules(level) }, path),
    starvingWays: STARVING_WAYS,
    starvation: starvationOf,
  },
  bundleExtras: (level) => ({
    resolvedRules: resolveRules(level),
    resolvedObjects: (level.objects ?? []).flatMap((object) =>
      resolveObjects({ ...level, objects: [object] }, object.type),
    ),
    resolvedStars: resolveStars(level),
    ...scheduleOf(hallOf(level)),
  }),
};

export function asShift(level: Level | undefined): Shift | undefined {
  return level?.kind === 'shift' ? (level as Shift) : undefined;
}
