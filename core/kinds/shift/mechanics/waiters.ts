import type { Person, Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { approach, choose, stay } from './crowd';

/** A waiter fetches a dish for one of their tables, carries it there, and begins again. Their guests are always patient. */
export function moveWaiter(run: Run, waiter: Person): void {
  const { stops, home, pace, linger, id } = waiter.part;
  if (stops.length === 0) {
    waiter.dueAt = NEVER;
    return;
  }
  if (waiter.errand !== 'starting') {
    if (approach(run, waiter, waiter.errand === 'out' ? stops[waiter.stop]! : home, pace)) return;
    stay(run, waiter, linger);
  }
  if (waiter.errand === 'home') {
    waiter.errand = 'out';
    return;
  }
  if (waiter.errand === 'out') {
    run.servedByWaiters++;
    if (run.story) run.tell('service', `${id} serves one of their own tables.`, waiter.cell);
  }
  waiter.errand = 'home';
  waiter.stop = (waiter.stop + 1 + choose(run, waiter, Math.max(1, stops.length - 1))) % stops.length;
}
