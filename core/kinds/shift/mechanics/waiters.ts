import type { Person, Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { approach, drawFor, stay } from './crowd';

/** A waiter fetches a dish for one of their tables, carries it there, and begins again. Their guests are always patient. */
export function moveWaiter(run: Run, waiter: Person): void {
  const { stops, home, pace, linger, id } = waiter.spec;
  if (stops.length === 0) {
    waiter.dueAt = NEVER;
    return;
  }
  if (waiter.leg !== 'starting') {
    if (approach(run, waiter, waiter.leg === 'out' ? stops[waiter.stop]! : home, pace)) return;
    stay(run, waiter, linger);
  }
  if (waiter.leg === 'home') {
    waiter.leg = 'out';
    return;
  }
  if (waiter.leg === 'out') {
    run.servedByWaiters++;
    run.log?.add(run, 'service', `${id} serves one of their own tables.`, waiter.cell);
  }
  waiter.leg = 'home';
  waiter.stop = (waiter.stop + 1 + drawFor(run, waiter, Math.max(1, stops.length - 1))) % stops.length;
}
