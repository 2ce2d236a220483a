// Lower bounds on the cycle at which a banquet's goal is met. docs/shift-planner.md has the arguments in full.
import type { Area } from '../engine/floor';
import type { GuestList, Party } from '../engine/guest-list';
import type { Hall } from '../engine/hall';
import { itemNames } from '../engine/items';
import { cyclesOf, NEVER } from '../engine/time';
import { patienceOf } from '../mechanics/patience';
import type { Distances } from './distances';

export function banquetBound(hall: Hall, guests: GuestList, distances: Distances): number {
  const asksAlone = Math.min(hall.rules.guests.maxActive, hall.tables.length) === 1;
  return Math.max(
    (asksAlone ? oneAtATime : byRequests)(hall, guests, distances),
    byTravel(hall, guests, distances),
  );
}

/** The parties that can have asked by the time that the goal is met with a heart left. */
function candidates({ rules, tables }: Hall, guests: GuestList): Party[] {
  const others = rules.hearts - 1 + Math.min(rules.guests.maxActive, tables.length) - 1;
  return Array.from({ length: rules.goal + others }, (_, index) => guests.at(index));
}

/** With one order open at a time nothing can be fetched ahead, so each is a chain of its own: served, or lost. */
function oneAtATime(hall: Hall, guests: GuestList, distances: Distances): number {
  const { goal, hearts, patience, guests: pacing } = hall.rules;
  const gap = cyclesOf(pacing.arrivalSeconds);
  const sameTable = hall.tables.length === 1;
  // With one table and a higher `maxActive`, the wait for the next party may run while the last order is still open.
  const pause = pacing.maxActive === 1 ? gap : 0;
  // For each number of parties lost: the earliest end of the last party by being served, and by being lost.
  let ends = Array.from({ length: hearts }, () => ({ served: NEVER, lost: NEVER }));
  let best = NEVER;
  for (let index = 0; index < goal + hearts - 1; index++) {
    const party = guests.at(index);
    const waits = patienceOf(party, patience.requestSeconds);
    const next = ends.map(() => ({ served: NEVER, lost: NEVER }));
    const follow = (losses: number, asksAt: number, reaches: (area: Area) => number): void => {
      const askedAt = Math.max(asksAt, index * gap);
      const served = Math.min(next[losses]!.served, serviceEnd(distances, party, askedAt, reaches));
      next[losses]!.served = served;
      if (index + 1 - losses === goal) best = Math.min(best, served);
      const worse = next[losses + 1];
      if (worse) worse.lost = Math.min(worse.lost, askedAt + waits);
    };
    if (index === 0) follow(0, 0, (area) => distances.fromStart(area));
    for (const [losses, { served, lost }] of ends.entries()) {
      const eaten = sameTable ? cyclesOf(pacing.eatSeconds) : 0;
      if (served < NEVER)
        follow(
          losses,
          served + Math.max(pause, eaten),
          (area) => served + distances.fromTable(guests.at(index - 1).table, area),
        );
      if (lost < NEVER) follow(losses, lost + pause, () => 0);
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
  const [station] = distances.sourcesOf(party.wantsNext);
  const second = station
    ? distances.fromTable(party.table, station) + distances.toTable(station, party.table)
    : 0;
  return Math.min(NEVER, ...ends) + second;
}

/** Tables ask no faster than the rules let them, and something has to be carried after the last one needed has asked. */
function byRequests(hall: Hall, guests: GuestList, distances: Distances): number {
  const { goal, hearts, patience, guests: pacing } = hall.rules;
  const gap = cyclesOf(pacing.arrivalSeconds);
  const parties = candidates(hall, guests);
  const askTimes = (count: number, carry: number, eat: number): number[] => {
    const times: number[] = [];
    const freeAt = hall.tables.map(() => 0);
    for (let index = 0; index < count; index++) {
      const { table } = parties[index]!;
      const room = index >= pacing.maxActive ? times[index - pacing.maxActive]! + carry : 0;
      const at = index === 0 ? 0 : Math.max(freeAt[table]!, Math.max(times[index - 1]!, room) + gap);
      times.push(at);
      freeAt[table] = at + eat;
    }
    return times;
  };
  const carryOf = (items: number, tables: readonly Party[]): number =>
    Math.min(
      NEVER,
      ...distances
        .sourcesOf(items)
        .flatMap((source) => tables.map(({ table }) => distances.toTable(source, table))),
    );
  const eat = cyclesOf(pacing.eatSeconds);
  const times = askTimes(goal + 1, Math.min(...parties.map((party) => carryOf(party.wants, [party]))), eat);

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
    hearts > 1 ? Math.max(leastPatience, askTimes(goal + 1, 0, Math.min(eat, leastPatience))[goal]!) : NEVER;
  return Math.min(inOrder, times[goal]!, afterLoss);
}

/** Each item goes from some counter to its table, at most one to a hand on each trip, and all trips but the last return. */
function byTravel(hall: Hall, guests: GuestList, distances: Distances): number {
  const { goal, movement } = hall.rules;
  const nearest = (cyclesFor: (counter: Area) => number): number =>
    Math.min(NEVER, ...hall.counters.map(({ area }) => cyclesFor(area)));
  const back = hall.tables.map((_, table) => nearest((counter) => distances.fromTable(table, counter)));
  const out = hall.tables.map((_, table) => nearest((counter) => distances.toTable(counter, table)));
  const parties = candidates(hall, guests);
  const trips = parties
    .map(({ table, wants, wantsNext }) => itemNames(wants | wantsNext).length * (out[table]! + back[table]!))
    .sort((a, b) => a - b)
    .slice(0, goal)
    .reduce((sum, cycles) => sum + cycles, 0);
  const start = nearest((counter) => distances.fromStart(counter));
  return start + Math.ceil(trips / movement.hands) - Math.max(...parties.map(({ table }) => back[table]!));
}
