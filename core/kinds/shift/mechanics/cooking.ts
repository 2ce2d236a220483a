// A diner's dishes are cooked for their table. Any other item is ready for a table its cooking time after the order.
import type { Run, Table } from '../engine/run';
import { NEVER } from '../engine/time';

/** The cycle at which the first of some items that are cooking for a table is ready. */
export function firstReadyAt({ hall }: Run, table: Table, items: number): number {
  let first = NEVER;
  for (let left = table.cooking & items; left !== 0; left &= left - 1)
    first = Math.min(first, table.since + hall.menu.cookCycles(left & -left));
  return first;
}

/** Lets what is ready be fetched. Returns the cycle at which the next thing is. */
export function finishCooking(run: Run, table: Table): number {
  for (let left = table.cooking; left !== 0; left &= left - 1) {
    const item = left & -left;
    if (firstReadyAt(run, table, item) > run.cycle) continue;
    table.cooking &= ~item;
    table.wants |= item;
  }
  return Math.min(
    firstReadyAt(run, table, table.cooking),
    table.cookedAt > run.cycle ? table.cookedAt : NEVER,
  );
}

export function cookDishes(run: Run, table: Table, count: number): void {
  table.dishesInKitchen += count;
  table.cookedAt = run.cycle + run.hall.menu.cookCycles(table.party!.dish);
}
