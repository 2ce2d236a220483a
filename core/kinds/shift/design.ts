import { cellFrom, isSlippery, isTrap } from '../../level/cell-kinds';
import type { Shift, ShiftObject } from '../../level/level';
import { objectName } from '../../level/map-checks';
import { type Finding, warning } from '../../level/problem';
import { resolveRules } from './defaults';
import type { Hall } from './engine/hall';

/** Things that a designer has placed or set, and that will do nothing. */
export function noEffectFindings({ level, rules }: Hall): Finding[] {
  const objects = level.objects ?? [];
  const types = new Set(objects.map(({ type }) => type));
  const employed = new Set(objects.map((object) => object.type === 'table' && object.waiter));
  const whyIdle = (object: ShiftObject): string | false =>
    (object.type === 'boss' && !rules.boss && 'stays away, since the rules have no boss section') ||
    (object.type === 'snack' && !rules.energy && 'does nothing, since the rules have no energy section') ||
    (object.type === 'entrance' &&
      rules.service === 'banquet' &&
      "is not used, since a banquet's guests are seated") ||
    (object.type === 'waiter' && !employed.has(object.id) && 'has no tables, and only stands there') ||
    (object.type === 'dancer' && !types.has('dancefloor') && 'has no dancefloor, and dances on the spot');
  const findings = objects.flatMap((object, index) => {
    const why = whyIdle(object);
    return why ? warning('no-effect', `${objectName(object)} ${why}`, ['objects', index], object) : [];
  });
  const idle = (message: string, ...path: string[]): number =>
    findings.push(warning('no-effect', message, ['rules', ...path]));
  const { boss, guests } = rules;
  if (boss && !types.has('boss')) idle('the rules have a boss section, but the hall has no boss', 'boss');
  if (boss?.mode === 'entrance' && boss.entranceSeconds >= rules.timeLimitSeconds)
    idle('the shift is over before the boss makes his entrance', 'boss', 'entranceSeconds');
  if (guests.pairPercent > 0 && rules.service === 'banquet')
    idle('a banquet has no pairs', 'guests', 'pairPercent');
  else if (guests.pairPercent > 0 && guests.maxActive === 1)
    idle('no pair can come while maxActive is 1', 'guests', 'pairPercent');
  return findings;
}

/** The mechanics that a level has, by name. */
export function conceptsOf(level: Shift): string[] {
  const { service, guests, orders, boss, tips, energy, chaos } = resolveRules(level);
  const has = (type: ShiftObject['type']): boolean =>
    level.objects?.some((object) => object.type === type) ?? false;
  const cells = [...new Set(level.map.join(''))].map(cellFrom);
  const concepts = {
    pairs: service === 'diner' && guests.pairPercent > 0,
    VIPs: guests.vipPercent > 0,
    'mixed orders': service === 'banquet' && orders.mixedPercent > 0,
    'orders in steps': service === 'banquet' && orders.stepsPercent > 0,
    boss: boss && has('boss'),
    tips,
    energy,
    chaos,
    waiters: has('waiter'),
    dancers: has('dancer'),
    drunk: has('drunk'),
    spills: has('spill'),
    ice: cells.some(isSlippery),
    traps: cells.some(isTrap),
  };
  return Object.entries(concepts).flatMap(([name, isOn]) => (isOn ? name : []));
}
