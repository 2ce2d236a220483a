// How the planner ranks runs that are under way: by when the coming guests could be served if each table had a player
// of its own. A forecast is a guide and not a bound.
import type { Chore } from '../chores';
import type { Area } from '../engine/floor';
import type { Hall } from '../engine/hall';
import type { Run } from '../engine/run';
import { cyclesOf } from '../engine/time';
import type { Routes } from '../routes';

export type Target = Pick<Chore, 'fixture' | 'readyAt'>;

export abstract class Forecast {
  /** After `make`: when the last guest counted is served, and the mean of that for all of them. */
  finish = 0;
  mean = 0;
  protected readonly hall: Hall;
  /** The cycles between each table and each counter. */
  protected readonly carries: readonly (readonly number[])[];
  /** While a forecast is made: when each table is free, and when each guest is served, earliest first. */
  protected readonly freeAt: Int32Array;
  protected readonly ends: number[] = [];
  protected readonly gap: number;
  protected readonly eat: number;

  constructor(protected readonly routes: Routes) {
    const { hall } = routes;
    this.hall = hall;
    this.carries = hall.tables.map(({ area }) =>
      hall.counters.map((counter) => routes.between(area, counter.area)),
    );
    this.freeAt = new Int32Array(hall.tables.length);
    this.gap = cyclesOf(hall.rules.guests.arrivalSeconds);
    this.eat = cyclesOf(hall.rules.guests.eatSeconds);
  }

  /** Where the next party to arrive will first need the player. Unlike a player, the planner can be there already. */
  abstract firstStops(run: Run): Target[];

  /** Calls `serve` until at least `needed` more guests are served. */
  protected abstract schedule(run: Run, needed: number): void;

  /** Looks ahead until `target` guests have been served. */
  make(run: Run, target: number): void {
    const { ends } = this;
    const needed = Math.max(0, target - run.served);
    ends.length = 0;
    this.schedule(run, needed);
    let sum = run.servedCycles;
    for (let index = 0; index < needed; index++) sum += ends[index]!;
    this.finish = needed > 0 ? ends[needed - 1]! : run.cycle;
    this.mean = sum / (run.served + needed);
  }

  /** Adds guests to `ends`, keeping it in order. */
  protected serve(cycle: number, guests: number): void {
    const { ends } = this;
    for (let left = guests; left > 0; left--) {
      let index = ends.length;
      for (; index > 0 && ends[index - 1]! > cycle; index--) ends[index] = ends[index - 1]!;
      ends[index] = cycle;
    }
  }

  protected reachedAt(run: Run, area: Area): number {
    return run.cycle + this.routes.to(area)[run.player.cell]!;
  }

  /** The cycle at which some items, asked for at cycle `from`, could be at a table. */
  protected fetched(run: Run, table: number, items: number, from: number): number {
    let end = from;
    for (let index = 0; index < this.hall.counters.length; index++) {
      const { stock, area } = this.hall.counters[index]!;
      if (stock & items) end = Math.max(end, this.reachedAt(run, area)) + this.carries[table]![index]!;
    }
    return end;
  }

  /** The cycles from a table to the counter that has some items, and back. */
  protected secondStep(table: number, items: number): number {
    return items === 0
      ? 0
      : 2 * this.carries[table]![this.hall.counters.findIndex(({ stock }) => stock & items)]!;
  }
}
