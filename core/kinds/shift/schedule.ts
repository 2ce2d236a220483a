// What a shift's seed decides whatever the player does, written out so that a port of the engine need not draw it.
import type { Point } from '../../level/level';
import { seedOf } from './defaults';
import type { GuestType } from './engine/guest-list';
import type { Hall } from './engine/hall';
import { startRun } from './engine/step';
import type { MishapKind } from './engine/values';
import { causeMishaps } from './mechanics/chaos';

interface ListedParty {
  size: number;
  type: GuestType;
  patiencePercent: number;
  /** The id of the table that asks. A diner's party sits where the player leads it. */
  table?: string;
  /** What a diner cooks for each guest of the party. */
  dish?: string;
  wants: string[];
  wantsNext: string[];
}

interface ListedMishap {
  kind: MishapKind;
  cycle: number;
  /** The cycle at which it is no longer shown, and its `cells` are no longer slow. */
  until: number;
  at: Point;
  cells: Point[];
}

/** As many parties as could come within the time limit, if there were always room. */
function listedGuests(hall: Hall): ListedParty[] {
  const { pacing, menu, tables, timeLimit } = hall;
  const guests = hall.service.guestList(hall, seedOf(hall.level));
  const listed: ListedParty[] = [];
  for (let cycle = pacing.opensAt; cycle <= timeLimit; cycle = pacing.arrivalAfter(cycle)) {
    const { size, type, patiencePercent, table, dish, wants, wantsNext } = guests.at(listed.length);
    listed.push({
      size,
      type,
      patiencePercent,
      ...(dish === 0 ? { table: tables[table]!.id } : { dish: menu.names(dish)[0] }),
      wants: menu.names(wants),
      wantsNext: menu.names(wantsNext),
    });
  }
  return listed;
}

/** Those of the chaos section and of the timeline, earliest first. */
function listedMishaps(hall: Hall): ListedMishap[] {
  const run = startRun(hall, seedOf(hall.level));
  const pointOf = (cell: number): Point => hall.floor.pointOf(cell);
  const listed: ListedMishap[] = [];
  while (run.chaosDue <= hall.timeLimit) {
    run.cycle = Math.max(1, run.chaosDue);
    causeMishaps(run);
    for (const { kind, since, until, cell, cells } of run.mishaps)
      if (since === run.cycle)
        listed.push({ kind, cycle: since, until, at: pointOf(cell), cells: cells.map(pointOf) });
  }
  return listed;
}

/** A hall without a table of the player's cannot be played, so nothing happens in it. */
export function scheduleOf(hall: Hall): { guests: ListedParty[]; mishaps: ListedMishap[] } {
  if (hall.tables.length === 0) return { guests: [], mishaps: [] };
  return { guests: listedGuests(hall), mishaps: listedMishaps(hall) };
}
