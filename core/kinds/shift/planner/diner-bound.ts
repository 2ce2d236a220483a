// A lower bound on the cycle at which a diner's goal is met. It keeps the order of the queue, the tables and the walks
// that each party needs, and lets the player do any number of those at once, except leading parties in.
import { type GuestList, type Party, seatedAt } from '../engine/guest-list';
import type { Hall } from '../engine/hall';
import { DISHES } from '../engine/items';
import { cyclesOf, NEVER } from '../engine/time';
import { patienceOf } from '../mechanics/patience';
import type { Distances } from './distances';

interface Walks {
  in: number;
  out: number;
  /** From sitting down to paying. */
  visit: number;
  /** The same for the quickest dish that a party can order. */
  quickestVisit: number;
}

// A schedule is a list of numbers, in each of which less is better: the guests short of the goal, the parties lost, the
// last arrival, and when the player is next at the door. Then each table has a `FREE`, a `BACK_AT_DOOR` and a `SIZE`.
const SHORT = 0;
const LOSSES = 1;
const ARRIVED = 2;
const AT_DOOR = 3;
const TABLES = 4;
const FREE = 0;
const BACK_AT_DOOR = 1;
const SIZE = 2;
type Schedule = number[];

/** With more tables than this, tables are not what holds a diner up, and only `byCounting` is used. */
const MOST_TABLES = 12;

/** `effort` limits the schedules kept. The bound is valid for any effort. */
export function dinerBound(
  hall: Hall,
  guests: GuestList,
  goal: number,
  distances: Distances,
  effort: number,
): number {
  const { hearts } = hall.rules;
  const walksFor = walksByDish(distances);
  const start = distances.fromStart(hall.entrance);
  const counted = byCounting(hall, guests, goal, [...walksFor.values()].flat(), start);
  if (hall.tables.length > MOST_TABLES) return counted;

  const width = Math.max(1, Math.floor(Math.sqrt(effort / (goal + hearts)) / hall.tables.length));
  let schedules: Schedule[] = [[goal, 0, -NEVER, start, ...hall.tables.flatMap(() => [0, 0, 0])]];
  let best = NEVER;
  for (let index = 0; schedules.length > 0 && index < goal + hearts - 1; index++) {
    const next: Schedule[] = [];
    const party = guests.at(index);
    for (const schedule of schedules)
      best = Math.min(best, extend(hall, walksFor.get(party.dish)!, schedule, party, next));
    schedules = thinned(
      next.filter((schedule) => schedule[AT_DOOR]! < best),
      width,
    );
  }
  return Math.max(best, counted);
}

/** For each dish that a party can order, the walks at each table. */
function walksByDish(distances: Distances): Map<number, Walks[]> {
  const { tables, entrance, kitchen, menu, rules } = distances.hall;
  const own = menu.items.flatMap(({ bit, weight }) => (weight > 0 ? bit : []));
  const dishes = own.length > 0 ? own : [DISHES];
  const visits = dishes.map((dish) => {
    const [source = kitchen] = distances.sourcesOf(dish);
    const seated = cyclesOf(rules.guests.menuSeconds) + cyclesOf(rules.guests.eatSeconds);
    return tables.map(
      (_, table) =>
        seated +
        Math.max(menu.cookCycles(dish), distances.fromTable(table, source)) +
        distances.toTable(source, table),
    );
  });
  const shared = tables.map((_, table) => ({
    in: distances.toTable(entrance, table),
    out: distances.fromTable(table, entrance),
    quickestVisit: Math.min(...visits.map((ofDish) => ofDish[table]!)),
  }));
  return new Map(
    dishes.map((dish, index) => [
      dish,
      shared.map((walk, table) => ({ ...walk, visit: visits[index]![table]! })),
    ]),
  );
}

/** Parties come no faster than the rules let them, are led in one at a time, and each keeps a table for its visit. */
function byCounting(
  { rules, pacing, tables }: Hall,
  guests: GuestList,
  goal: number,
  walks: readonly Walks[],
  start: number,
): number {
  let lastArrived = -NEVER;
  for (let sum = 0, index = 0; sum < goal; sum += guests.at(index++).size)
    lastArrived = pacing.arrivalAfter(lastArrived);
  // Fewer need be served if single guests are lost, or left sitting, so that later pairs count instead.
  const passedOver = rules.hearts - 1 + tables.length - 1;
  let visits = 0;
  for (let pairs = 0, seen = 0; visits + Math.min(visits, pairs) < goal; )
    for (visits++; seen < visits + passedOver; seen++) pairs += guests.at(seen).size - 1;
  const least = (cyclesAt: (walk: Walks) => number): number => Math.min(...walks.map(cyclesAt));
  const lastGreeted = Math.max(lastArrived, start + (visits - 1) * least((walk) => walk.in + walk.out));
  const sittings = Math.ceil(visits / Math.min(tables.length, pacing.mostRoom));
  return Math.max(
    lastGreeted + least((walk) => walk.in + walk.visit),
    start + least((walk) => walk.in) + sittings * least((walk) => walk.visit),
  );
}

/** Adds to `next` each thing that can become of the next party. Returns the earliest that it can meet the goal. */
function extend(
  { rules, pacing, tables }: Hall,
  walks: readonly Walks[],
  schedule: Schedule,
  party: Party,
  next: Schedule[],
): number {
  const { patience } = rules;
  const of = (table: number, field: number): number => schedule[TABLES + 3 * table + field]!;
  const guestsSeated = (cycle: number): number =>
    walks.reduce((sum, _, table) => sum + (of(table, FREE) > cycle ? of(table, SIZE) : 0), 0);
  const moments = [
    schedule[ARRIVED]!,
    ...walks.map((_, table) => Math.max(schedule[ARRIVED]!, of(table, FREE))),
  ];
  const room = Math.min(...moments.filter((cycle) => guestsSeated(cycle) + party.size <= pacing.mostRoom));
  const arrived = pacing.arrivalAfter(room);
  const greeted = Math.max(
    arrived,
    schedule[AT_DOOR]!,
    Math.min(...walks.map((_, table) => of(table, BACK_AT_DOOR))),
  );
  const mayLose = schedule[LOSSES]! + 1 < rules.hearts;
  const after = (served: number, atDoor: number): Schedule => {
    const copy = schedule.slice();
    copy[SHORT]! -= served;
    copy[LOSSES]! += served === 0 ? 1 : 0;
    copy[ARRIVED] = arrived;
    copy[AT_DOOR] = atDoor;
    next.push(copy);
    return copy;
  };
  if (mayLose) after(0, Math.max(schedule[AT_DOOR]!, arrived + patienceOf(party, patience.queueSeconds)));
  let met = NEVER;
  for (const [table, walk] of walks.entries()) {
    const seated = Math.max(greeted + walk.in, of(table, FREE));
    const paid = seated + walk.visit;
    // If this party is left waiting and a later one meets the goal instead, that one sits down no sooner.
    if (party.size >= schedule[SHORT]!) {
      met = Math.min(met, seated + walk.quickestVisit);
      continue;
    }
    after(party.size, seated + walk.out).splice(TABLES + 3 * table, 3, paid, paid + walk.out, party.size);
    if (!mayLose) continue;
    const sitting = seatedAt(tables[table]!, party, rules);
    const unserved =
      cyclesOf(rules.guests.menuSeconds) +
      patienceOf(sitting, Math.min(patience.orderSeconds, patience.foodSeconds));
    const left = Math.min(seated + unserved, paid + patienceOf(sitting, patience.paySeconds));
    after(0, seated + walk.out).splice(TABLES + 3 * table, 3, left, left, party.size);
  }
  return met;
}

/** By how much `other` is better than `one`, summed over the numbers in which it is. At 0, `one` makes it needless. */
function advantage(one: Schedule, other: Schedule): number {
  let sum = 0;
  for (let field = 0; field < one.length; field++) {
    const lead = one[field]! - other[field]!;
    if (lead > 0) sum += field <= LOSSES ? lead * NEVER : lead;
  }
  return sum;
}

/**
 * Keeps at most `width` schedules, shared out among the counts of guests served and lost.
 * Each of the others is folded into the one most like it, which takes the better of each number and so stands for both.
 */
function thinned(schedules: Schedule[], width: number): Schedule[] {
  const groups = new Map<number, { schedule: Schedule; total: number }[]>();
  for (const schedule of schedules) {
    const key = schedule[LOSSES]! * NEVER + schedule[SHORT]!;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)!.push({ schedule, total: schedule.reduce((sum, value) => sum + value, 0) });
  }
  const kept: Schedule[] = [];
  for (const [index, [, group]] of [...groups].sort(([a], [b]) => a - b).entries()) {
    const limit = kept.length + Math.ceil((width - kept.length) / (groups.size - index));
    for (const { schedule } of group.sort((a, b) => a.total - b.total)) {
      let nearest: Schedule | undefined;
      let least = Number.POSITIVE_INFINITY;
      for (let other = kept.length - 1; other >= 0 && least > 0; other--) {
        const lead = advantage(kept[other]!, schedule);
        if (lead >= least) continue;
        least = lead;
        nearest = kept[other];
      }
      if (!nearest || (least > 0 && kept.length < limit)) kept.push(schedule);
      else if (least > 0)
        for (const [field, value] of schedule.entries()) nearest[field] = Math.min(nearest[field]!, value);
    }
  }
  return kept;
}
