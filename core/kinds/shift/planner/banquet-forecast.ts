import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { hasFreeHand } from '../mechanics/hands';
import { unfetched } from '../mechanics/orders';
import { Forecast, type Target } from './forecast';

export class BanquetForecast extends Forecast {
  firstStops(run: Run): Target[] {
    const { table, wants } = run.guests.at(run.parties);
    const { phase, until } = run.tables[table]!;
    const readyAt = phase === 'free' ? run.arrivalAt : Math.max(run.arrivalAt, until);
    if (readyAt >= NEVER || phase === 'waiting') return [];
    const stops = hasFreeHand(run) ? run.hall.counters.filter(({ stock }) => stock & wants) : [];
    if (run.player.hands.some((item) => item & wants)) stops.unshift(run.hall.fixtures[table]!);
    return stops.map((fixture) => ({ fixture, readyAt }));
  }

  protected schedule(run: Run, needed: number): void {
    const { ends, freeAt } = this;
    const { maxActive } = run.hall.rules.guests;
    for (let index = 0; index < run.tables.length; index++) {
      const { phase, until, wantsNext } = run.tables[index]!;
      freeAt[index] = phase === 'eating' ? until : 0;
      if (phase !== 'waiting') continue;
      const items = unfetched(run, index);
      const first =
        items === 0 ? this.reachedAt(run, run.hall.tables[index]!.area) : this.fetched(run, index, items, 0);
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
}
