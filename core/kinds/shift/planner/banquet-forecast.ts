import type { Party } from '../engine/guest-list';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { unfetched } from '../mechanics/orders';
import { Forecast, type Target } from './forecast';

/** How many of the coming requests the player may wait for, so as to fetch two things at once. */
const REQUESTS_AHEAD = 2;

export class BanquetForecast extends Forecast {
  protected stopsForGuests(run: Run): Target[] {
    const { pacing, fixtures } = run.hall;
    const stops: Target[] = [];
    let present = run.arrived - run.served - run.lost;
    let askedAt = run.arrivalAt;
    for (let ahead = 0; ahead < REQUESTS_AHEAD && askedAt < NEVER; ahead++) {
      const party = run.guests.at(run.parties + ahead);
      const { phase, until } = run.tables[party.table]!;
      if (phase === 'waiting') break;
      if (phase !== 'free') askedAt = Math.max(askedAt, until);
      if (run.player.hands.some((item) => item & party.wants))
        stops.push({ fixture: fixtures[party.table]!, readyAt: askedAt });
      stops.push(...this.countersFor(run, party, askedAt));
      askedAt = ++present < pacing.at(askedAt).room ? pacing.arrivalAfter(askedAt) : NEVER;
    }
    return stops;
  }

  protected schedule(run: Run, needed: number): void {
    const { ends, freeAt } = this;
    for (let index = 0; index < run.tables.length; index++) {
      const { phase, since, until, wants, cooking, wantsNext } = run.tables[index]!;
      freeAt[index] = phase === 'eating' ? until : 0;
      if (phase !== 'waiting') continue;
      const items = unfetched(run, index) | cooking;
      const there = this.reachedAt(run, run.hall.tables[index]!.area);
      const first = items === 0 ? there : this.fetched(run, index, items, since);
      const held = wants & ~items ? there - run.cycle : 0;
      this.complete(index, first, wantsNext, held + this.fetchShare * this.carry(index, items));
    }
    let askedAt = run.cycle;
    for (let index = run.parties; ends.length < needed; index++) {
      const party = run.guests.at(index);
      askedAt = index === run.parties && run.arrivalAt < NEVER ? run.arrivalAt : this.arrivalOf(1, askedAt);
      for (let order; (order = this.takeOrder(run, askedAt)); ) this.ask(run, order.party, order.at);
      askedAt = this.ask(run, party, askedAt);
    }
    for (let order; (order = this.takeOrder(run, ends[needed - 1] ?? 0)); )
      this.ask(run, order.party, order.at);
  }

  /** Serves a party that is due at some cycle, and returns when it asks. */
  private ask(run: Run, { table, wants, wantsNext }: Party, dueAt: number): number {
    const askedAt = Math.max(dueAt, this.freeAt[table]!);
    const walk = this.fetchShare * this.carry(table, wants);
    this.complete(table, this.fetched(run, table, wants, askedAt), wantsNext, walk);
    return askedAt;
  }

  /** Serves a table whose first step is brought at some cycle. */
  private complete(table: number, broughtAt: number, wantsNext: number, walk: number): void {
    const carry = this.carry(table, wantsNext);
    const end = Math.min(NEVER, broughtAt + 2 * carry);
    this.freeAt[table] = Math.min(NEVER, end + this.eat);
    this.serve(end, 1, walk + this.fetchShare * carry);
  }
}
