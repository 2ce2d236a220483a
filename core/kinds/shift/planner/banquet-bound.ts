// Lower bounds on the cycle at which a banquet's goal is met. docs/method/shift-planner.md has the arguments in full.
import type { Area } from '../engine/floor';
import type { GuestList, Party } from '../engine/guest-list';
import type { Hall } from '../engine/hall';
import { eachItem } from '../engine/items';
import { cyclesOf, NEVER } from '../engine/time';
import { patienceOf } from '../mechanics/patience';
import type { Distances } from './distances';

export function banquetBound(hall: Hall, guests: GuestList, goal: number, distances: Distances): number {
  const { pacing, tables, orders, rules } = hall;
  const mostOpen = Math.min(pacing.mostRoom, tables.length);
  // These are the parties that can have asked by the time that the goal is met with a heart left.
  const parties = Array.from({ length: goal + rules.hearts - 1 + mostOpen - 1 }, (_, index) =>
    guests.at(index),
  );
  return Math.max(
    mostOpen === 1 && orders.length === 0
      ? oneAtATime(hall, guests, goal, distances)
      : byRequests(hall, guests, parties, goal, distances),
    byTravel(hall, parties, goal, distances),
  );
}

/** With one order open at a time nothing can be fetched ahead, so each is a chain of its own: served, or lost. */
function oneAtATime(hall: Hall, guests: GuestList, goal: number, distances: Distances): number {
  const { pacing, rules } = hall;
  const { hearts, patience } = rules;
  const eaten = hall.tables.length === 1 ? cyclesOf(rules.guests.eatSeconds) : 0;
  // With one table and room for more guests, the wait for the next party may run while the last order is still open.
  const nextAfter = (end: number): number => (pacing.mostRoom === 1 ? pacing.arrivalAfter(end) : end);
  // For each number of parties lost: the earliest end of the last party by being served, and by being lost.
  let ends = Array.from({ length: hearts }, () => ({ served: NEVER, lost: NEVER }));
  let best = NEVER;
  for (
    let index = 0, due = pacing.opensAt;
    index < goal + hearts - 1;
    index++, due = pacing.arrivalAfter(due)
  ) {
    const party = guests.at(index);
    const waits = patienceOf(party, patience.requestSeconds);
    const next = ends.map(() => ({ served: NEVER, lost: NEVER }));
    const follow = (losses: number, asksAt: number, reaches: (area: Area) => number): void => {
      const askedAt = Math.max(asksAt, due);
      const served = Math.min(next[losses]!.served, serviceEnd(distances, party, askedAt, reaches));
      next[losses]!.served = served;
      if (index + 1 - losses === goal) best = Math.min(best, served);
      const worse = next[losses + 1];
      if (worse) worse.lost = Math.min(worse.lost, askedAt + waits);
    };
    if (index === 0) follow(0, 0, (area) => distances.fromStart(area));
    for (const [losses, { served, lost }] of ends.entries()) {
      if (served < NEVER)
        follow(
          losses,
          Math.max(nextAfter(served), served + eaten),
          (area) => served + distances.fromTable(guests.at(index - 1).table, area),
        );
      if (lost < NEVER) follow(losses, nextAfter(lost), () => 0);
    }
    ends = next;
  }
  return best;
}

function serviceEnd(
  distances: Distances,
  party: Party,
  askedAt: number,
  reaches: (area: Area) => number,
): number {
  const sources = distances.sourcesOf(party.wants);
  const ends = sources.map((first) => {
    const last = sources.find((other) => other !== first) ?? first;
    return (
      Math.max(askedAt, reaches(first)) +
      distances.between(first, last) +
      distances.toTable(last, party.table)
    );
  });
  const cooked = eachItem(party.wants).map((item) => askedAt + carryCycles(distances, item, [party]));
  const [station] = distances.sourcesOf(party.wantsNext);
  const second = station
    ? distances.fromTable(party.table, station) + distances.toTable(station, party.table)
    : 0;
  return Math.max(Math.min(NEVER, ...ends), ...cooked) + second;
}

/** The least time from an order for one of some items until it is cooked, and carried to one of some parties. */
function carryCycles(distances: Distances, items: number, parties: readonly Party[]): number {
  let least = NEVER;
  for (const item of eachItem(items))
    for (const source of distances.sourcesOf(item))
      for (const { table } of parties)
        least = Math.min(least, distances.hall.menu.cookCycles(item) + distances.toTable(source, table));
  return least;
}

/** Tables ask no faster than the rules let them, and something has to be carried after the last one needed has asked. */
function byRequests(
  { rules, pacing, tables, orders, menu }: Hall,
  guests: GuestList,
  parties: readonly Party[],
  goal: number,
  distances: Distances,
): number {
  const { hearts, patience } = rules;
  const askTimes = (carry: number, eat: number): number[] => {
    const times: number[] = [];
    const freeAt = tables.map(() => 0);
    for (let index = 0; index <= goal; index++) {
      const { table } = guests.at(index);
      const room = index >= pacing.mostRoom ? times[index - pacing.mostRoom]! + carry : 0;
      const due = index === 0 ? pacing.opensAt : pacing.arrivalAfter(Math.max(times[index - 1]!, room));
      const at = Math.max(freeAt[table]!, due);
      times.push(at);
      freeAt[table] = at + eat;
    }
    return times;
  };
  // What was fetched for one of the timeline's orders can be handed to another guest the moment that they ask for it.
  const inHand = orders.reduce((all, { party }) => all | party.wants, 0);
  const carryOf = (items: number, to: readonly Party[]): number =>
    items & inHand ? 0 : carryCycles(distances, items, to);
  // The two items fetched for one mixed order from a menu can complete two later orders.
  const isOneForOne = menu.items.length === 0 || rules.orders.mixedPercent === 0;
  const eat = cyclesOf(rules.guests.eatSeconds);
  const times = askTimes(
    isOneForOne ? Math.min(...parties.map((party) => carryOf(party.wants, [party]))) : 0,
    eat,
  );

  // Exactly the first parties are served. Each item of the last one's order is then picked up after it asks,
  // and carried to it or to another that wants the same.
  const first = parties.slice(0, goal);
  const last = first[goal - 1]!;
  let carry = 0;
  for (let left = last.wants | last.wantsNext; left !== 0; left &= left - 1) {
    const item = left & -left;
    const alike = first.filter(({ wants, wantsNext }) => (wants | wantsNext) & item);
    carry = Math.max(carry, carryOf(item, alike));
  }
  const inOrder = times[goal - 1]! + carry;

  // Or a later party is served, so one more has asked, and perhaps one was lost, which makes room and frees its table early.
  const leastPatience = Math.min(...parties.map((party) => patienceOf(party, patience.requestSeconds)));
  const afterLoss =
    hearts > 1 ? Math.max(leastPatience, askTimes(0, Math.min(eat, leastPatience))[goal]!) : NEVER;
  return Math.min(inOrder, times[goal]!, afterLoss);
}

/** Each item goes from some counter to its table, at most one to a hand on each trip, and all trips but the last return. */
function byTravel(hall: Hall, parties: readonly Party[], goal: number, distances: Distances): number {
  const { movement } = hall.rules;
  const nearest = (cyclesFor: (counter: Area) => number): number =>
    Math.min(NEVER, ...hall.counters.map(({ area }) => cyclesFor(area)));
  const back = hall.tables.map((_, table) => nearest((counter) => distances.fromTable(table, counter)));
  const out = hall.tables.map((_, table) => nearest((counter) => distances.toTable(counter, table)));
  const trips = parties
    .map(({ table, wants, wantsNext }) => eachItem(wants | wantsNext).length * (out[table]! + back[table]!))
    .sort((a, b) => a - b)
    .slice(0, goal)
    .reduce((sum, cycles) => sum + cycles, 0);
  const start = nearest((counter) => distances.fromStart(counter));
  return start + Math.ceil(trips / movement.hands) - Math.max(...parties.map(({ table }) => back[table]!));
}
