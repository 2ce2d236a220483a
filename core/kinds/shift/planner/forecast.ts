// How the planner ranks runs that are under way: by when the coming guests could be served if each table had a player
// of its own, and by the walking that they will need. A forecast is a guide and not a bound.
import type { Chore } from '../chores';
import type { Area } from '../engine/floor';
import type { Party } from '../engine/guest-list';
import type { Hall } from '../engine/hall';
import type { TimedOrder } from '../engine/layout';
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { hasFreeHand } from '../mechanics/hands';
import type { Routes } from '../routes';

export type Target = Pick<Chore, 'fixture' | 'readyAt'>;

export abstract class Forecast {
  /** After `make`: when the last guest counted is served, the mean of that for all of them, and the cycles of running. */
  finish = 0;
  mean = 0;
  walk = 0;
  protected readonly hall: Hall;
  /** The cycles between each table and each counter. */
  protected readonly carries: readonly (readonly number[])[];
  /** While a forecast is made: when each table is free, and when each guest is served, earliest first. */
  protected readonly freeAt: Int32Array;
  protected readonly ends: number[] = [];
  protected readonly eat: number;
  /** What a fetch adds to the walking, in carries: there and back, less what both hands save. */
  protected readonly fetchShare: number;
  /** The walking for each of `ends`. */
  private readonly walks: number[] = [];
  /** The index in `hall.orders` of the first timed order that the forecast has not dealt with. */
  private nextOrder = 0;
  /** For each timed order, how many come before it at its table. */
  private readonly turns: readonly number[];

  constructor(protected readonly routes: Routes) {
    const { hall } = routes;
    this.hall = hall;
    this.carries = hall.tables.map(({ area }) =>
      hall.counters.map((counter) => routes.between(area, counter.area)),
    );
    this.freeAt = new Int32Array(hall.tables.length);
    this.eat = cyclesOf(hall.rules.guests.eatSeconds);
    this.fetchShare = hall.rules.movement.hands > 1 ? 1.4 : 2;
    this.turns = hall.orders.map((order) => hall.ordersAt[order.party.table]!.indexOf(order));
  }

  /** Where the next parties will first need the player. Unlike a player, the planner can be there already. */
  firstStops(run: Run): Target[] {
    const stops = this.stopsForGuests(run);
    this.nextOrder = 0;
    const order = this.takeOrder(run, NEVER);
    const table = order && run.tables[order.party.table]!;
    if (table?.phase === 'free') stops.push(...this.countersFor(run, order!.party, order!.at));
    return stops;
  }

  /** As `firstStops`, without the timeline's orders. */
  protected abstract stopsForGuests(run: Run): Target[];

  /** Calls `serve` until at least `needed` more guests are served. */
  protected abstract schedule(run: Run, needed: number): void;

  /**
   * Looks ahead until `target` guests have been served. When a guest was served no longer matters, so the first `settled`
   * add nothing to the mean, and any others that the run has served count as served just now.
   */
  make(run: Run, target: number, settled: number): void {
    const { ends, walks } = this;
    const needed = Math.max(0, target - run.served);
    ends.length = walks.length = this.nextOrder = 0;
    this.schedule(run, needed);
    let sum = (run.served - settled) * run.cycle;
    let walk = 0;
    for (let index = 0; index < needed; index++) {
      sum += ends[index]!;
      walk += walks[index]!;
    }
    this.finish = needed > 0 ? ends[needed - 1]! : run.cycle;
    this.mean = sum / (run.served + needed);
    this.walk = walk;
  }

  /** Adds guests to `ends`, keeping it in order. */
  protected serve(cycle: number, guests: number, walk: number): void {
    const { ends, walks } = this;
    for (let left = guests; left > 0; left--) {
      let index = ends.length;
      for (; index > 0 && ends[index - 1]! > cycle; index--) {
        ends[index] = ends[index - 1]!;
        walks[index] = walks[index - 1]!;
      }
      ends[index] = cycle;
      walks[index] = walk / guests;
    }
  }

  /** The next of the timeline's orders that is still to be made, if it is due by a cycle. */
  protected takeOrder(run: Run, by: number): TimedOrder | undefined {
    const { orders } = this.hall;
    while (this.nextOrder < orders.length && orders[this.nextOrder]!.at <= by) {
      const order = orders[this.nextOrder]!;
      if (this.turns[this.nextOrder++]! >= run.tables[order.party.table]!.timedOrders) return order;
    }
    return undefined;
  }

  /** When a party comes, if the one before it came at cycle `last` and those in `ends` stay until they are served. */
  protected arrivalOf(size: number, last: number): number {
    const { ends } = this;
    const { pacing } = this.hall;
    for (let from = last; from < NEVER; ) {
      const { room, until } = pacing.at(from);
      const toLeave = ends.length + size - room;
      const roomAt = toLeave > 0 ? Math.max(from, ends[toLeave - 1] ?? NEVER) : from;
      if (roomAt < until) return pacing.arrivalAfter(roomAt);
      from = until;
    }
    return NEVER;
  }

  protected countersFor(run: Run, { wants, dish }: Party, askedAt: number): Target[] {
    const { counters, menu } = this.hall;
    return (hasFreeHand(run) ? counters : [])
      .filter(({ stock }) => stock & (wants | dish))
      .map((fixture) => ({ fixture, readyAt: askedAt + menu.cookCycles(fixture.stock & (wants | dish)) }));
  }

  protected reachedAt(run: Run, area: Area): number {
    return run.cycle + this.routes.to(area)[run.player.cell]!;
  }

  /** The cycle at which some items, asked for at cycle `askedAt`, could be at a table. */
  protected fetched(run: Run, table: number, items: number, askedAt: number): number {
    const { counters, menu } = this.hall;
    let end = 0;
    for (let index = 0; index < counters.length; index++) {
      const { stock, area } = counters[index]!;
      if ((stock & items) === 0) continue;
      const readyAt = askedAt + menu.cookCycles(stock & items & menu.slowItems);
      end = Math.max(end, Math.max(readyAt, this.reachedAt(run, area)) + this.carries[table]![index]!);
    }
    return end;
  }

  /** The cycles from a table to each counter that has any of some items, added up. */
  protected carry(table: number, items: number): number {
    const { counters } = this.hall;
    let sum = 0;
    for (let index = 0; items !== 0 && index < counters.length; index++)
      if (counters[index]!.stock & items) sum += this.carries[table]![index]!;
    return sum;
  }
}
