// A chore is an action that moves service on: greeting, seating, taking an order, fetching, delivering or being paid.
// Bots and the planner choose among those that the screen shows.
import type { Fixture } from './engine/layout';
import type { Run } from './engine/run';
import { NEVER } from './engine/time';
import { canGreet } from './mechanics/arrivals';
import { firstReadyAt } from './mechanics/cooking';
import { hasFreeHand } from './mechanics/hands';
import { handFor, unfetched } from './mechanics/orders';
import { isWaiting } from './mechanics/patience';

export interface Chore {
  fixture: Fixture;
  /** The cycle from which the chore can be done, which may be past or still to come. */
  readyAt: number;
  /** When the party that the chore is for would leave. */
  until: number;
}

export function choresOf(run: Run): Chore[] {
  const chores: Chore[] = [];
  for (const fixture of run.hall.fixtures) {
    const { kind } = fixture;
    const chore =
      kind === 'table' ? atTable(run, fixture) : kind === 'counter' ? atCounter(run, fixture) : undefined;
    if (chore) chores.push(chore);
    else if (kind === 'entrance' && canGreet(run))
      chores.push({ fixture, readyAt: run.queue[0]!.since, until: run.queue[0]!.until });
  }
  return chores;
}

function atTable(run: Run, fixture: Fixture): Chore | undefined {
  const table = run.tables[fixture.index]!;
  const { phase, since, until } = table;
  if (phase === 'free')
    return run.player.isLeading ? { fixture, readyAt: 0, until: run.queue[0]!.until } : undefined;
  if (phase === 'waiting')
    return handFor(run, fixture.index) < 0 ? undefined : { fixture, readyAt: since, until };
  if (isWaiting(table)) return { fixture, readyAt: since, until };
  return run.hall.service.showsComingChores ? { fixture, readyAt: until, until: NEVER } : undefined;
}

function atCounter(run: Run, fixture: Fixture): Chore | undefined {
  if (!hasFreeHand(run)) return undefined;
  let readyAt = NEVER;
  let until = NEVER;
  for (let index = 0; index < run.tables.length; index++) {
    const table = run.tables[index]!;
    if (table.phase !== 'waiting') continue;
    const { stock } = fixture;
    let at: number;
    if (table.dishesInKitchen > 0 && stock & table.party!.dish) at = table.cookedAt;
    else if (table.wants & stock && unfetched(run, index) & stock) at = table.since;
    else if (table.cooking & stock) at = firstReadyAt(run, table, stock);
    else continue;
    readyAt = Math.min(readyAt, at);
    until = Math.min(until, table.until);
  }
  return readyAt === NEVER ? undefined : { fixture, readyAt, until };
}
