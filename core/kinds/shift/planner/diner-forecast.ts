import type { Party } from '../engine/guest-list';
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { unfetched } from '../mechanics/orders';
import { Forecast, type Target } from './forecast';

export class DinerForecast extends Forecast {
  /** The cycles between each table and the entrance. */
  private readonly leads = this.hall.tables.map(({ area }) => this.routes.between(area, this.hall.entrance));
  private readonly menu = cyclesOf(this.hall.rules.guests.menuSeconds);
  private readonly cook = cyclesOf(this.hall.rules.kitchen.cookSeconds);

  firstStops({ hall, queue, tables, arrivalAt: readyAt }: Run): Target[] {
    if (readyAt >= NEVER || queue.length > 0 || !tables.some(({ phase }) => phase === 'free')) return [];
    return hall.fixtures.filter(({ kind }) => kind === 'entrance').map((fixture) => ({ fixture, readyAt }));
  }

  /** The cycles from sitting down to paying. The kitchen is the first counter. */
  private visit(table: number, party: Party): number {
    const carry = this.carries[table]![0]!;
    return this.menu + Math.max(this.cook, carry + this.secondStep(table, party.wants)) + carry + this.eat;
  }

  private paidAt(run: Run, index: number): number {
    const table = run.tables[index]!;
    const there = this.reachedAt(run, run.hall.tables[index]!.area);
    if (table.phase === 'paying') return there;
    if (table.phase === 'eating') return Math.max(there, table.until);
    if (table.phase !== 'waiting') {
      const orderedAt = Math.max(there, table.phase === 'reading' ? table.until : 0);
      return orderedAt + this.visit(index, table.party!) - this.menu;
    }
    const dishes =
      table.dishesInKitchen > 0
        ? Math.max(table.cookedAt, this.reachedAt(run, run.hall.kitchen)) + this.carries[index]![0]!
        : there;
    const items = table.wants && this.fetched(run, index, unfetched(run, index) & table.wants, 0);
    return Math.max(dishes, items) + this.eat;
  }

  protected schedule(run: Run, needed: number): void {
    const { ends, freeAt, leads } = this;
    const { tables, queue, hall } = run;
    for (let index = 0; index < tables.length; index++) {
      const { party } = tables[index]!;
      freeAt[index] = party ? this.paidAt(run, index) : 0;
      if (party) this.serve(freeAt[index]!, party.size);
    }
    let atDoor = this.reachedAt(run, hall.entrance);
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
          ? Math.max(freeAt[index]!, this.reachedAt(run, hall.tables[index]!.area))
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
