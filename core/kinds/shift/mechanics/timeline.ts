// The timeline's orders, and the turns of its pace. Its mishaps are in chaos.ts, and the boss's entrances in boss.ts.
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { askAt } from './orders';

const STRETCH_TEXTS = { wave: 'A wave of guests begins.', lull: 'A lull begins.' };

export function awaitFirstParty(run: Run): void {
  run.arrivalAt = run.hall.pacing.opensAt;
}

/** Makes the orders that are due, at the tables that are free. Returns the cycle at which to call again. */
export function followTimeline(run: Run): number {
  const { hall, cycle, tables } = run;
  const { kind, until } = hall.pacing.at(cycle);
  if (run.log && kind !== run.log.stretch) {
    run.log.stretch = kind;
    run.log.add(run, 'pacing', kind ? STRETCH_TEXTS[kind] : 'Guests come at their usual pace again.');
  }
  let due = until;
  for (let index = 0; hall.orders.length > 0 && index < tables.length; index++) {
    const table = tables[index]!;
    const order = hall.ordersAt[index]![table.timedOrders];
    if (!order || order.at > cycle) due = Math.min(due, order?.at ?? NEVER);
    else if (table.phase === 'free') {
      table.timedOrders++;
      run.arrived++;
      due = Math.min(due, askAt(run, order.party));
    }
  }
  return due;
}
