import type { Party } from '../engine/guest-list';
import type { TimedOrder } from '../engine/layout';
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { unfetched } from '../mechanics/orders';
import { Forecast, type Target } from './forecast';

export class DinerForecast extends Forecast {
  /** The cycles between each table and the entrance. */
  private readonly leads = this.hall.tables.map(({ area }) => this.routes.between(area, this.hall.entrance));
  private readonly reading = cyclesOf(this.hall.rules.guests.menuSeconds);

  protected stopsForGuests({ hall, queue, tables, arrivalAt: readyAt }: Run): Target[] {
    if (readyAt >= NEVER || queue.length > 0 || !tables.some(({ phase }) => phase === 'free')) return [];
    return hall.fixtures.filter(({ kind }) => kind === 'entrance').map((fixture) => ({ fixture, readyAt }));
  }

  /** The cycles from ordering to paying. */
  private meal(table: number, { dish, wants }: Party): number {
    const carry = this.carry(table, dish);
    const cooking = this.hall.menu.cookCycles(dish | wants);
    return Math.max(cooking, carry + 2 * this.carry(table, wants)) + carry + this.eat;
  }

  /** The walking from ordering to paying. */
  private mealWalk(table: number, { dish, wants }: Party): number {
    return 2 * this.carry(table, dish | wants);
  }

  private serveSeated(run: Run, index: number, party: Party): void {
    const table = run.tables[index]!;
    const { phase, until } = table;
    const there = this.reachedAt(run, run.hall.tables[index]!.area);
    let paidAt = Math.max(there, phase === 'eating' || phase === 'reading' ? until : 0);
    let walk = 0;
    if (phase === 'reading' || phase === 'ordering') {
      paidAt += this.meal(index, party);
      walk = this.mealWalk(index, party);
    } else if (phase === 'waiting') {
      const dishes = table.dishesInKitchen > 0 ? party.dish : 0;
      const items = table.cooking | (table.wants && unfetched(run, index) & table.wants);
      const cooked = dishes && table.cookedAt + this.carry(index, dishes);
      paidAt = Math.max(there, cooked, this.fetched(run, index, dishes | items, table.since)) + this.eat;
      walk = dishes | items ? 2 * this.carry(index, dishes | items) : there - run.cycle;
    }
    this.occupy(index, paidAt, party, walk);
  }

  private occupy(table: number, paidAt: number, { size }: Party, walk: number): void {
    this.freeAt[table] = Math.min(NEVER, paidAt);
    this.serve(this.freeAt[table], size, walk);
  }

  private serveOrder({ at, party }: TimedOrder): void {
    const { table } = party;
    const paidAt = Math.max(at, this.freeAt[table]!) + this.meal(table, party);
    this.occupy(table, paidAt, party, this.mealWalk(table, party));
  }

  protected schedule(run: Run, needed: number): void {
    const { ends, freeAt, leads } = this;
    const { tables, queue, hall } = run;
    for (let index = 0; index < tables.length; index++) {
      const { party } = tables[index]!;
      freeAt[index] = 0;
      if (party) this.serveSeated(run, index, party);
    }
    let atDoor = this.reachedAt(run, hall.entrance);
    let arrived = run.cycle;
    for (let next = 0; ends.length < needed; next++) {
      const party = queue[next]?.party ?? run.guests.at(run.parties + next - queue.length);
      if (next >= queue.length) {
        const isDue = next === queue.length && run.arrivalAt < NEVER;
        arrived = isDue ? run.arrivalAt : this.arrivalOf(party.size, arrived);
        atDoor = Math.max(atDoor, arrived);
      }
      for (let order; (order = this.takeOrder(run, atDoor)); ) this.serveOrder(order);
      const isLed = next === 0 && run.player.isLeading;
      let best = 0;
      let seatedAt = NEVER;
      let paidAt = Infinity;
      for (let index = 0; index < tables.length; index++) {
        const seated = isLed
          ? Math.max(freeAt[index]!, this.reachedAt(run, hall.tables[index]!.area))
          : Math.max(atDoor, freeAt[index]! + leads[index]!) + leads[index]!;
        if (seated >= paidAt) continue;
        const end = seated + this.reading + this.meal(index, party);
        if (end >= paidAt) continue;
        best = index;
        seatedAt = seated;
        paidAt = end;
      }
      atDoor = Math.min(NEVER, seatedAt + leads[best]!);
      const lead = isLed ? this.reachedAt(run, hall.tables[best]!.area) - run.cycle : 2 * leads[best]!;
      this.occupy(best, paidAt, party, lead + this.mealWalk(best, party));
    }
    for (let order; (order = this.takeOrder(run, ends[needed - 1] ?? 0)); ) this.serveOrder(order);
  }
}
