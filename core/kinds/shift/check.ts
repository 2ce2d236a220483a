// What a schema cannot say about a shift. A shift with an error is never played, and the engine relies on that.
import type { JsonPath } from '../../json/value';
import { BUILT_IN_CATALOGUE, builtInType } from '../../level/catalogue';
import { canStandOn, CELL_KINDS, cellAt, isTrap } from '../../level/cell-kinds';
import { coordinatesOf, rectOf } from '../../level/grid';
import type { ShiftObject } from '../../level/level';
import { firstCellUnder, objectName, standingFindings } from '../../level/map-checks';
import { error, type Finding, isError, warning } from '../../level/problem';
import { type ResolvedRules, resolveObjects, seedOf } from './defaults';
import { FAR } from './engine/floor';
import type { Hall } from './engine/hall';
import type { Need } from './engine/service';
import { EFFORT, lowerBound, tooSlowText } from './planner/lower-bound';
import { Routes } from './routes';

const USED_BY_PLAYER = ['table', 'kitchen', 'bar', 'station', 'entrance', 'snack'];

export function checkShift(hall: Hall): Finding[] {
  const { level } = hall;
  const needs = needsOf(hall);
  const findings = [
    ...shareFindings(hall.rules),
    ...(level.objects ?? []).flatMap((object, index) => objectFindings(hall, object, ['objects', index])),
    ...missingFindings(hall, needs),
    ...reachFindings(hall, needs),
  ];
  if (findings.some(isError) || !hall.floor.canStand(hall.floor.cellOf(level.player))) return findings;
  const bound = lowerBound(hall, seedOf(level), EFFORT.quick);
  return bound > hall.timeLimit
    ? [...findings, error('impossible-goal', tooSlowText(hall.rules, bound), ['rules', 'goal'])]
    : findings;
}

function shareFindings({ guests, orders, tips }: ResolvedRules): Finding[] {
  const types = guests.calmPercent + guests.impatientPercent + guests.vipPercent;
  const kinds = orders.mixedPercent + orders.stepsPercent;
  const { leastCoins = 0, mostCoins = 0 } = tips ?? {};
  const faults = {
    guests: types > 100 && `calm, impatient and VIP guests add up to ${types}%, which is over 100%`,
    orders: kinds > 100 && `mixed orders and orders in steps add up to ${kinds}%, which is over 100%`,
    tips: leastCoins > mostCoins && `the least tip, ${leastCoins}, is above the most, ${mostCoins}`,
  };
  return Object.entries(faults).flatMap(([section, message]) =>
    message ? error('bad-value', message, ['rules', section]) : [],
  );
}

function objectFindings({ level, floor, people }: Hall, object: ShiftObject, path: JsonPath): Finding[] {
  const name = objectName(object);
  const { layer, resizable } = builtInType(object.type);
  const waiters = people.flatMap(({ id, role }) => (role === 'waiter' ? id : []));
  const findings: Finding[] = [];
  const { width, height } = rectOf(object);
  if (!resizable && width * height > 1)
    findings.push(error('bad-value', `${name} is always 1 x 1`, path, object));
  const unfit =
    layer === 'floor'
      ? undefined
      : firstCellUnder(level, object, (point) => !canStandOn(cellAt(level, point)));
  if (unfit) {
    const ground = isTrap(cellAt(level, unfit)) ? 'a trap' : CELL_KINDS[cellAt(level, unfit)].phrase;
    findings.push(error('bad-cell', `${name} is on ${ground} at ${coordinatesOf(unfit)}`, path, unfit));
  }
  if (layer === 'person' && object.x === level.player.x && object.y === level.player.y)
    findings.push(error('overlap', `${name} starts on the player's cell`, path, object));
  if (object.type === 'table' && object.waiter && !waiters.includes(object.waiter)) {
    const known = waiters.slice(0, 8).map((id) => `"${id}"`);
    const others = known.length > 0 ? `the waiters are ${known.join(', ')}` : 'the hall has no waiters';
    const message = `${name} is given to "${object.waiter}", but ${others}`;
    findings.push(error('unknown-waiter', message, [...path, 'waiter'], object));
  }
  if (object.type !== 'boss' || unfit || !floor.canStand(floor.cellOf(object))) return findings;
  const steps = floor.stepsTo(floor.area([floor.cellOf(object)]));
  for (const [index, point] of (object.route ?? []).entries()) {
    const who = `point ${index + 1} of the route of ${name}`;
    const at = [...path, 'route', index];
    if (!floor.canStand(floor.cellOf(point)))
      findings.push(...standingFindings(level, BUILT_IN_CATALOGUE, who, point, at));
    else if (steps[floor.cellOf(point)] === FAR)
      findings.push(error('unreachable', `${who} at ${coordinatesOf(point)} cannot be reached`, at, point));
  }
  return findings;
}

/** What the hall must have, each thing once. */
function needsOf({ rules, service }: Hall): Need[] {
  const { guests, chaos } = rules;
  const wantsCutter = guests.vipPercent * guests.vipItemPercent > 0;
  const hasDjEffects = chaos !== undefined && chaos.djSoundRate + chaos.djLightsRate > 0;
  const rows: Need[] = [
    [true, 'kitchen', 'the food comes from it', ['objects']],
    ...service.needs(rules),
    [wantsCutter, 'cigar-cutter station', 'VIPs ask for one', ['rules', 'guests', 'vipItemPercent']],
    [hasDjEffects, 'dj', 'chaos has DJ effects', ['rules', 'chaos']],
  ];
  const needs = rows.filter(([isNeeded]) => isNeeded);
  return needs.filter(([, what], index) => needs.findIndex(([, other]) => other === what) === index);
}

/** What an object is called in a `Need`. */
function supplyOf(object: ShiftObject): string {
  if (object.type !== 'station') return object.type;
  return `${resolveObjects({ objects: [object] }, 'station')[0]!.item} station`;
}

function missingFindings({ level, tables }: Hall, needs: readonly Need[]): Finding[] {
  const supplies = new Set(level.objects?.map(supplyOf));
  const missing = needs
    .filter(([, what]) => !supplies.has(what))
    .map(([, what, why, path]) =>
      error('missing', `the hall has no ${what === 'dj' ? 'DJ' : what}, but ${why}`, path),
    );
  return tables.length > 0
    ? missing
    : [error('missing', 'the player has no table to serve', ['objects']), ...missing];
}

function reachFindings(hall: Hall, needs: readonly Need[]): Finding[] {
  const { level, floor, kitchen } = hall;
  const start = floor.cellOf(level.player);
  if (!floor.canStand(start)) return [];
  const objects = level.objects ?? [];
  const reached = new Routes(hall).reachableFrom(start);
  const isReached = objects.map((object) => floor.around(rectOf(object)).some((cell) => reached.has(cell)));
  const supplied = new Set(objects.filter((_, index) => isReached[index]).map(supplyOf));
  const waiters = new Map(hall.people.filter(({ role }) => role === 'waiter').map((spec) => [spec.id, spec]));
  // One distance field for each part of the hall that is cut off from the rest, however many waiters stand in it.
  const floods: Uint16Array[] = [];
  const canWalk = (from: number, to: readonly number[]): boolean => {
    if (!floor.canStand(from)) return true;
    if (floods.every((steps) => steps[from] === FAR)) floods.push(floor.stepsTo(floor.area([from])));
    const steps = floods.find((each) => each[from] !== FAR)!;
    return to.some((cell) => steps[cell] !== FAR);
  };
  return objects.flatMap((object, index) => {
    const path = ['objects', index];
    const said = `${objectName(object)} at ${coordinatesOf(object)}`;
    if (object.type === 'table' && object.waiter) {
      const waiter = waiters.get(object.waiter);
      if (!waiter || canWalk(waiter.start, floor.around(rectOf(object)))) return [];
      return error('unreachable', `${said} cannot be reached by its waiter, "${waiter.id}"`, path, object);
    }
    if (object.type === 'waiter' && kitchen.cells.length > 0 && !canWalk(floor.cellOf(object), kitchen.cells))
      return error('unreachable', `${said} cannot reach a kitchen`, path, object);
    if (isReached[index] || !USED_BY_PLAYER.includes(object.type)) return [];
    const supply = supplyOf(object);
    const isVital =
      object.type === 'table' || (needs.some(([, what]) => what === supply) && !supplied.has(supply));
    const isPastIce = canWalk(start, floor.around(rectOf(object)));
    const why = isPastIce ? ', because ice carries them past the way to it' : '';
    const message = `${said} cannot be reached by the player${why}`;
    return (isVital ? error : warning)('unreachable', message, path, object);
  });
}
