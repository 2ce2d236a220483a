import type { Shift, ShiftObject } from '../../level/level';
import { objectName } from '../../level/map-checks';
import { type Finding, warning } from '../../level/problem';
import { eventsOf, type Resolved, resolveObjects, resolveRules, resolveStars, tipsGoalOf } from './defaults';
import { type Hall, serviceOf } from './engine/hall';
import { cyclesOf } from './engine/time';
import { mechanicsOf } from './mechanics/list';

/** The cycle that meets a diner's goal can serve a pair at each of the player's four sides. */
const MOST_PAST_GOAL = 7;

/** Things that a designer has placed or set, and that will do nothing. */
export function noEffectFindings(hall: Hall): Finding[] {
  const { level, rules, service, riskArea } = hall;
  const objects = level.objects ?? [];
  const types = new Set(objects.map(({ type }) => type));
  const employed = new Set(objects.map((object) => object.type === 'table' && object.waiter));
  const whyUnused = (object: ShiftObject): string | false =>
    (object.type === 'boss' && !rules.boss && 'stays away, since the rules have no boss section') ||
    (object.type === 'snack' && !rules.energy && 'does nothing, since the rules have no energy section') ||
    service.unused[object.type] ||
    (object.type === 'waiter' && !employed.has(object.id) && 'has no tables, and only stands there') ||
    (object.type === 'dancer' && !types.has('dancefloor') && 'has no dancefloor, and dances on the spot') ||
    whyFieldUnused(resolveObjects({ ...level, objects: [object] }, object.type)[0]!);
  const findings = objects.flatMap((object, index) => {
    const why = whyUnused(object);
    return why ? warning('no-effect', `${objectName(object)} ${why}`, ['objects', index], object) : [];
  });
  const warn = (message: string, ...path: string[]): number =>
    findings.push(warning('no-effect', message, ['rules', ...path]));
  const { boss, guests } = rules;
  if (boss && !types.has('boss')) warn('the rules have a boss section, but the hall has no boss', 'boss');
  if (
    boss?.mode === 'entrance' &&
    eventsOf(rules, 'boss').length === 0 &&
    boss.entranceSeconds >= rules.timeLimitSeconds
  )
    warn('the shift is over before the boss makes his entrance', 'boss', 'entranceSeconds');
  const whyNoPairs = service.whyNoPairs(rules);
  if (guests.pairPercent > 0 && whyNoPairs) warn(whyNoPairs, 'guests', 'pairPercent');
  const whyNoVisits = boss?.inLulls === 'comes-by' && whyNoLullVisits(hall);
  if (whyNoVisits) warn(`the boss comes by in lulls, but ${whyNoVisits}`, 'boss', 'inLulls');
  if (rules.movement.dropPercent && !types.has('dancer') && !types.has('drunk'))
    warn('the hall has no dancer or drunk to make the player drop anything', 'movement', 'dropPercent');
  const paysCoins = rules.tips !== undefined || (riskArea.cells.length > 0 && rules.risks.bonusCoins > 0);
  if (resolveStars(level)?.for === 'tips' && !paysCoins)
    findings.push(
      warning('no-effect', 'stars are given for tips, but the rules have no tips section', ['stars']),
    );
  return [...findings, ...farStarFindings(hall)];
}

function whyNoLullVisits({ rules, bossEntrances: [entrance = 0] }: Hall): string | false {
  const ends = eventsOf(rules, 'lull').map(({ atSeconds, forSeconds }) => cyclesOf(atSeconds + forSeconds));
  if (ends.length === 0) return 'the timeline has none';
  return Math.max(...ends) <= entrance && 'the last is over before he comes in';
}

/** The first threshold of the stars that no win can reach, whatever the hall is like. */
function farStarFindings({ level, rules, service }: Hall): Finding[] {
  const stars = resolveStars(level);
  if (!stars) return [];
  // A goal of tips can keep a diner open for longer.
  const mostGuests = service.endsAtGoal && tipsGoalOf(rules) === 0 ? rules.goal + MOST_PAST_GOAL : Infinity;
  const most = { tips: Infinity, guests: mostGuests, 'seconds-left': rules.timeLimitSeconds }[stars.for];
  const key = (['one', 'two', 'three'] as const).find((each) => stars[each] > most);
  if (!key) return [];
  const why =
    stars.for === 'guests'
      ? `${stars[key]} guests, but a diner ends at its goal of ${rules.goal}`
      : `${stars[key]} s to spare, but the shift lasts ${rules.timeLimitSeconds} s`;
  const needs = key === 'one' ? 'one star needs' : `${key} stars need`;
  return [warning('no-effect', `${needs} ${why}`, ['stars', key])];
}

function whyFieldUnused(object: Resolved<ShiftObject['type']>): string | false {
  if (object.type === 'dancer')
    return (
      object.makesFor === 'the-player' &&
      object.style === 'stays' &&
      'makes for the player, but its style is to stay'
    );
  if (object.type !== 'table' || object.waiter === '') return false;
  const { guestType = 'any', patiencePercent = 100 } = object;
  return (
    (guestType !== 'any' || patiencePercent !== 100) &&
    "is a waiter's, so its guest type and patience do nothing"
  );
}

/** The names under which a campaign introduces the mechanics that a level has. */
export function conceptsOf(level: Shift): string[] {
  const rules = resolveRules(level);
  return [
    serviceOf(rules).concepts(rules),
    ...mechanicsOf(rules, level).map(({ concepts }) => concepts(level, rules)),
  ]
    .flatMap((concepts) => Object.entries(concepts))
    .flatMap(([name, isOn]) => (isOn ? name : []));
}
