// How the planner ranks runs that are under way: by when the coming guests could be served if each table had a player
// of its own. It is a guide and not a bound.
import type { Area } from '../engine/floor';
import type { Party } from '../engine/guest-list';
import type { Fixture } from '../engine/hall';
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { unfetched } from '../mechanics/orders';
import type { Routes } from '../routes';
import type { RoutedHall } from '../routed-hall';

export class Forecast {
  /** After `make`: when the last guest counted is served, and the mean of that for all of them. */
  finish = 0;
  mean = 0;
  private readonly routes: Routes;
  private readonly counters: readonly Fixture[];
  /** For each table, and each counter or the entrance. */
  private readonly carries: readonly (readonly number[])[];
  private readonly leads: readonly number[];
  private readonly freeAt: Int32Array;
  /** A cycle for each guest to be served. */
  private readonly ends: number[] = [];
  private readonly gap: number;
  private readonly menu: number;
  private readonly cook: number;
  private readonly eat: number;

  constructor({ hall, routes }: RoutedHall) {
    const { guests, kitchen } = hall.rules;
    this.routes = routes;
    this.counters = hall.fixtures.filter(({ kind }) => kind === 'counter');
    this.carries = hall.tables.map(({ area }) =>
      this.counters.map((counter) => routes.between(area, counter.area)),
    );
    this.leads = hall.tables.map(({ area }) => routes.between(area, hall.entrance));
    this.freeAt = new Int32Array(hall.tables.length);
    this.gap = cyclesOf(guests.arrivalSeconds);
    this.menu = cyclesOf(guests.menuSeconds);
    this.cook = cyclesOf(kitchen.cookSeconds);
    this.eat = cyclesOf(guests.eatSeconds);
  }

  /** Looks ahead until `target` guests have been served. */
  make(run: Run, target: number): void {
    const { ends } = this;
    const needed = Math.max(0, target - run.served);
    ends.length = 0;
    if (run.hall.isBanquet) this.banquet(run, needed);
    else this.diner(run, needed);
    let sum = run.servedCycles;
    for (let index = 0; index < needed; index++) sum += ends[index]!;
    this.finish = needed > 0 ? ends[needed - 1]! : run.cycle;
    this.mean = sum / (run.served + needed);
  }

  /** Keeps `ends` in order. */
  private serve(cycle: number, guests: number): void {
    const { ends } = this;
    for (let left = guests; left > 0; left--) {
      let index = ends.length;
      for (; index > 0 && ends[index - 1]! > cycle; index--) ends[index] = ends[index - 1]!;
      ends[index] = cycle;
    }
  }

  private reach(run: Run, area: Area): number {
    return run.cycle + this.routes.to(area)[run.player.cell]!;
  }

  /** When some items, wanted from `from`, could be at a table. */
  private fetched(run: Run, table: number, items: number, from: number): number {
    let end = from;
    for (let index = 0; index < this.counters.length; index++) {
      const { stock, area } = this.counters[index]!;
      if (stock & items) end = Math.max(end, this.reach(run, area)) + this.carries[table]![index]!;
    }
    return end;
  }

  private secondStep(table: number, items: number): number {
    return items === 0 ? 0 : 2 * this.carries[table]![this.counters.findIndex(({ stock }) => stock & items)]!;
  }

  private banquet(run: Run, needed: number): void {
    const { ends, freeAt } = this;
    const { maxActive } = run.hall.rules.guests;
    for (let index = 0; index < run.tables.length; index++) {
      const { phase, until, wantsNext } = run.tables[index]!;
      freeAt[index] = phase === 'eating' ? until : 0;
      if (phase !== 'waiting') continue;
      const items = unfetched(run, index);
      const first =
        items === 0 ? this.reach(run, run.hall.tables[index]!.area) : this.fetched(run, index, items, 0);
      const end = first + this.secondStep(index, wantsNext);
      freeAt[index] = end + this.eat;
      this.serve(end, 1);
    }
    let asked = run.arrivalAt === NEVER ? run.cycle : run.arrivalAt - this.gap;
    for (let index = run.parties; ends.length < needed; index++) {
      const { table, wants, wantsNext } = run.guests.at(index);
      const room = ends.length >= maxActive ? ends[ends.length - maxActive]! : 0;
      asked = Math.max(Math.max(asked, room) + this.gap, freeAt[table]!);
      const end = this.fetched(run, table, wants, asked) + this.secondStep(table, wantsNext);
      freeAt[table] = Math.min(NEVER, end + this.eat);
      this.serve(end, 1);
    }
  }

  /** The kitchen is the first counter. */
  private visit(table: number, party: Party): number {
    const carry = this.carries[table]![0]!;
    return this.menu + Math.max(this.cook, carry + this.secondStep(table, party.wants)) + carry + this.eat;
  }

  private paidAt(run: Run, index: number): number {
    const table = run.tables[index]!;
    const there = this.reach(run, run.hall.tables[index]!.area);
    if (table.phase === 'paying') return there;
    if (table.phase === 'eating') return Math.max(there, table.until);
    if (table.phase !== 'waiting')
      return (
        Math.max(there, table.phase === 'reading' ? table.until : 0) +
        this.visit(index, table.party!) -
        this.menu
      );
    const dishes =
      table.dishesInKitchen > 0
        ? Math.max(table.cookedAt, this.reach(run, run.hall.kitchen)) + this.carries[index]![0]!
        : there;
    return (
      Math.max(dishes, table.wants && this.fetched(run, index, unfetched(run, index) & table.wants, 0)) +
      this.eat
    );
  }

  private diner(run: Run, needed: number): void {
    const { ends, freeAt, leads } = this;
    const { tables, queue, hall } = run;
    for (let index = 0; index < tables.length; index++) {
      const { party } = tables[index]!;
      freeAt[index] = party ? this.paidAt(run, index) : 0;
      if (party) this.serve(freeAt[index]!, party.size);
    }
    let atDoor = this.reach(run, hall.entrance);
    let arrived = run.arrivalAt === NEVER ? run.cycle : run.arrivalAt - this.gap;
    for (let next = 0; ends.length < needed; next++) {
      const party = queue[next]?.party ?? run.guests.at(run.parties + next - queue.length);
      if (next >= queue.length) {
        const toLeave = ends.length + party.size - hall.rules.guests.maxActive;
        arrived = Math.max(arrived, toLeave > 0 ? ends[toLeave - 1]! : 0) + this.gap;
        atDoor = Math.max(atDoor, arrived);
      }
      const isLed = next === 0 && run.player.isLeading;
      let best = 0;
      let paid = 4 * NEVER;
      for (let index = 0; index < tables.length; index++) {
        const seated = isLed
          ? Math.max(freeAt[index]!, this.reach(run, hall.tables[index]!.area))
          : Math.max(atDoor, freeAt[index]! + leads[index]!) + leads[index]!;
        const end = Math.min(NEVER, seated + this.visit(index, party));
        if (end >= paid) continue;
        best = index;
        paid = end;
      }
      freeAt[best] = paid;
      atDoor = paid - this.visit(best, party) + leads[best]!;
      this.serve(paid, party.size);
    }
  }
}
