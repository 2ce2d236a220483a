// What a schema cannot say about a shift. A shift with an error is never played, and the engine relies on that.
import type { JsonPath } from '../../json/value';
import { BUILT_IN_CATALOGUE, builtInType } from '../../level/catalogue';
import { canStandOn, CELL_KINDS, cellAt, isTrap } from '../../level/cell-kinds';
import { coordinatesOf, isLocated, type Point, rectOf, samePoint } from '../../level/grid';
import type { Shift, ShiftObject } from '../../level/level';
import { firstCellUnder, objectName, standingFindings } from '../../level/map-checks';
import { error, type Finding, isError, warning } from '../../level/problem';
import { ALL_READ } from '../../level/reading';
import { clipped, someNames } from '../../wording';
import { menuFindings, menuNeeds } from './check-menu';
import { timelineFindings, timelineNeeds } from './check-timeline';
import { type ResolvedRules, resolveObjects, resolveStars, seedOf } from './defaults';
import { noEffectFindings } from './design';
import { FAR, ICE } from './engine/floor';
import type { Hall } from './engine/hall';
import { isOwnSource } from './engine/layout';
import type { Need } from './engine/service';
import { PLAY_KEYS } from './play-hash';
import { EFFORT, isHeldUpByTips, lowerBound, tooSlowText } from './planner/lower-bound';
import { Routes } from './routes';

const USED_BY_PLAYER = ['table', 'kitchen', 'bar', 'station', 'entrance', 'snack'];

export function checkShift(hall: Hall, isRead = ALL_READ): Finding[] {
  const { level, floor } = hall;
  const objects = level.objects ?? [];
  const knowsCast = ['type', 'id', 'item', 'waiter'].every((key) => isRead('objects', '*', key));
  const knowsService = isRead('rules', 'service');
  const needs = needsOf(hall).filter(
    ([, what, , path]) => what === 'kitchen' || (knowsService && (path[0] !== 'rules' || isRead(...path))),
  );
  // What could not be read counts as open floor, which cuts nothing off. On ice, though, it may be what stops a slide.
  const knowsWays = (isRead('map') && objects.every(isLocated)) || !floor.kinds.includes(ICE);
  const strangers = knowsCast ? unknownWaiterFindings(hall) : [];
  const findings = [
    ...shareFindings(hall.rules),
    ...menuFindings(hall, isRead),
    ...timelineFindings(hall, isRead),
    ...objects.flatMap((object, index) => objectFindings(hall, object, ['objects', index])),
    ...strangers,
    ...(knowsCast ? missingFindings(hall, needs) : []),
    ...(knowsWays ? reachFindings(hall, needs) : []),
  ];
  const canPlay = !findings.some(isError) && floor.canStand(floor.cellOf(level.player));
  if (canPlay && PLAY_KEYS.every((key) => isRead(key))) findings.push(...goalFindings(hall));
  findings.push(...starFindings(level));
  // A waiter who is left without tables by a misspelt id needs no warning beside that error.
  return knowsCast && knowsService && strangers.length === 0
    ? [...findings, ...noEffectFindings(hall)]
    : findings;
}

function goalFindings(hall: Hall): Finding[] {
  const bound = lowerBound(hall, seedOf(hall.level), EFFORT.quick);
  if (bound <= hall.timeLimit) return [];
  const path = isHeldUpByTips(hall) ? ['rules', 'tips', 'goalCoins'] : ['rules', 'goal'];
  return [{ ...error('impossible-goal', tooSlowText(hall, bound), path), lowerBound: bound }];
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

function starFindings(level: Shift): Finding[] {
  const stars = resolveStars(level);
  return (
    [
      ['two', 'one'],
      ['three', 'two'],
    ] as const
  ).flatMap(([more, fewer]) => {
    if (!stars || !(stars[more] < stars[fewer])) return [];
    const message = `${more} stars need ${stars[more]}, which is less than the ${stars[fewer]} for ${fewer}`;
    return error('bad-value', message, ['stars', more]);
  });
}

function unknownWaiterFindings({ level, people }: Hall): Finding[] {
  const waiters = people.flatMap(({ id, role }) => (role === 'waiter' ? id : []));
  const others = waiters.length > 0 ? `the waiters are ${someNames(waiters)}` : 'the hall has no waiters';
  return (level.objects ?? []).flatMap((object, index) => {
    if (object.type !== 'table' || !object.waiter || waiters.includes(object.waiter)) return [];
    const message = `${objectName(object)} is given to "${clipped(object.waiter)}", but ${others}`;
    return error('unknown-waiter', message, ['objects', index, 'waiter'], object);
  });
}

function objectFindings(hall: Hall, object: ShiftObject, path: JsonPath): Finding[] {
  const { level } = hall;
  const name = objectName(object);
  const { layer, resizable, standsInWall, decorative } = builtInType(object.type);
  const findings: Finding[] = [];
  const { width, height } = rectOf(object);
  if (!resizable && width * height > 1)
    findings.push(error('bad-value', `${name} is always 1 x 1`, path, object));
  const unfit =
    standsInWall || decorative
      ? undefined
      : firstCellUnder(level, object, (point) => !canStandOn(cellAt(level, point)));
  if (unfit) {
    const ground = isTrap(cellAt(level, unfit)) ? 'a trap' : CELL_KINDS[cellAt(level, unfit)].phrase;
    // A spill or a dancefloor does nothing there, but the shift can be played.
    const report = layer === 'floor' ? warning : error;
    findings.push(report('bad-cell', `${name} is on ${ground} at ${coordinatesOf(unfit)}`, path, unfit));
  }
  if (layer === 'person' && samePoint(object, level.player))
    findings.push(error('overlap', `${name} starts on the player's cell`, path, object));
  return object.type === 'boss' ? [...findings, ...routeFindings(hall, object, path)] : findings;
}

function routeFindings(
  { level, floor }: Hall,
  boss: ShiftObject & { route?: Point[] },
  path: JsonPath,
): Finding[] {
  const [name, start, route] = [objectName(boss), floor.cellOf(boss), boss.route ?? []];
  const steps = floor.canStand(start) && route.length > 0 ? floor.stepsTo(floor.area([start])) : undefined;
  const findings = route.flatMap((point, index) => {
    const who = `point ${index + 1} of the route of ${name}`;
    const at = [...path, 'route', index];
    if (!floor.canStand(floor.cellOf(point)))
      return standingFindings(level, BUILT_IN_CATALOGUE, who, point, at);
    if (steps?.[floor.cellOf(point)] !== FAR) return [];
    return error('unreachable', `${who} at ${coordinatesOf(point)} cannot be reached`, at, point);
  });
  if (route.length < 2 || findings.filter(({ code }) => code === 'unreachable').length < route.length)
    return findings;
  return [
    error('unreachable', `${name} at ${coordinatesOf(boss)} cannot reach any point of the route`, path, boss),
  ];
}

/** What the hall must have, each thing once. */
function needsOf(hall: Hall): Need[] {
  const { rules, service } = hall;
  const { guests, chaos } = rules;
  const wantsCutter = service.drawsVips(hall) && guests.vipItemPercent > 0;
  const hasDjEffects = chaos !== undefined && chaos.djSoundRate + chaos.djLightsRate > 0;
  const rows: Need[] = [
    [true, 'kitchen', 'the food comes from it', ['objects']],
    ...service.needs(rules),
    [wantsCutter, 'cigar-cutter station', 'VIPs ask for one', ['rules', 'guests', 'vipItemPercent']],
    [hasDjEffects, 'dj', 'chaos has DJ effects', ['rules', 'chaos']],
    ...menuNeeds(hall),
    ...timelineNeeds(hall),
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
  const isReached = objects.map((object) => floor.around(rectOf(object)).some((cell) => reached[cell]));
  const supplied = new Set(objects.filter((_, index) => isReached[index]).map(supplyOf));
  const used = objects.flatMap((object, index) =>
    USED_BY_PLAYER.includes(object.type) && isLocated(object) ? index : [],
  );
  const isShutIn = used.length > 1 && !used.some((index) => isReached[index]);
  const waiters = new Map(hall.people.filter(({ role }) => role === 'waiter').map((spec) => [spec.id, spec]));
  // One distance field for each part of the hall that is cut off from the rest, however many waiters stand in it.
  const floods: Uint16Array[] = [];
  const canWalk = (from: number, to: readonly number[]): boolean => {
    if (!floor.canStand(from)) return true;
    if (floods.every((steps) => steps[from] === FAR)) floods.push(floor.stepsTo(floor.area([from])));
    const steps = floods.find((each) => each[from] !== FAR)!;
    return to.some((cell) => steps[cell] !== FAR);
  };
  const knowsKitchens = objects.every((object) => object.type !== 'kitchen' || isLocated(object));
  const isCutOff = (waiter: number): boolean =>
    knowsKitchens && kitchen.cells.length > 0 && !canWalk(waiter, kitchen.cells);
  const findings = objects.flatMap((object, index) => {
    if (!isLocated(object)) return [];
    const path = ['objects', index];
    const said = `${objectName(object)} at ${coordinatesOf(object)}`;
    if (object.type === 'table' && object.waiter) {
      const waiter = waiters.get(object.waiter);
      if (!waiter || isCutOff(waiter.start) || canWalk(waiter.start, floor.around(rectOf(object)))) return [];
      return error('unreachable', `${said} cannot be reached by its waiter, "${waiter.id}"`, path, object);
    }
    if (object.type === 'waiter' && isCutOff(floor.cellOf(object))) {
      // Where the waiter is on the player's side, the kitchen is reported, as out of the player's reach.
      const isWithPlayer = canWalk(floor.cellOf(object), [start]);
      return isWithPlayer ? [] : error('unreachable', `${said} cannot reach a kitchen`, path, object);
    }
    if (isShutIn || isReached[index] || !USED_BY_PLAYER.includes(object.type)) return [];
    const supply = supplyOf(object);
    const isVital =
      object.type === 'table' ||
      isOwnSource(hall, object) ||
      (needs.some(([, what]) => what === supply) && !supplied.has(supply));
    const isPastIce = canWalk(start, floor.around(rectOf(object)));
    const why = isPastIce ? ', because ice carries them past the way to it' : '';
    const message = `${said} cannot be reached by the player${why}`;
    return (isVital ? error : warning)('unreachable', message, path, object);
  });
  if (!isShutIn) return findings;
  const message = `the player at ${coordinatesOf(level.player)} cannot reach any table or counter`;
  return [error('unreachable', message, ['player'], level.player), ...findings];
}
