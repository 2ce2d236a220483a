import type { Area } from '../engine/floor';
import type { Fixture, Hall } from '../engine/hall';
import { NEVER } from '../engine/time';
import { Routes } from '../routes';

/** The least cycles between things, in any run: at full speed, with nobody in the way. */
export class Distances {
  readonly counters: readonly Fixture[];
  private readonly routes: Routes;
  private readonly start: number;

  constructor(private readonly hall: Hall) {
    this.routes = new Routes(hall, false);
    this.counters = hall.fixtures.filter(({ kind }) => kind === 'counter');
    this.start = hall.floor.cellOf(hall.level.player);
  }

  /** Nothing is used before the end of the first cycle. */
  fromStart(area: Area): number {
    return Math.max(1, this.routes.to(area)[this.start]!);
  }

  fromTable(table: number, area: Area): number {
    return this.routes.between(this.hall.tables[table]!.area, area);
  }

  /**
   * A step costs what the cell that it enters does, so the way back differs from the way there only at its ends.
   * Using that spares a field for each table.
   */
  toTable(area: Area, table: number): number {
    const field = this.routes.to(area);
    const dearest = Math.max(...area.cells.map((cell) => this.routes.cyclesInto(cell)));
    let least = NEVER;
    for (const cell of this.hall.tables[table]!.area.cells) {
      const back = field[cell]!;
      least = Math.min(
        least,
        back === 0 || back === NEVER ? back : back + this.routes.cyclesInto(cell) - dearest,
      );
    }
    return Math.max(0, least);
  }

  between(from: Area, to: Area): number {
    return this.routes.between(from, to);
  }

  /** The counters that hold any of some items. */
  sourcesOf(items: number): Area[] {
    return this.counters.filter(({ stock }) => stock & items).map(({ area }) => area);
  }
}
