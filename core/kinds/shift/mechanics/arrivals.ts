import type { Party } from '../engine/guest-list';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';

/** Starts the wait for the next party once there is room for it, and returns when that wait ends. */
export function nextArrival(run: Run): number {
  if (run.arrivalAt !== NEVER) return run.arrivalAt;
  const { pacing } = run.hall;
  const present = run.arrived - run.served - run.lost;
  if (present + run.guests.at(run.parties).size <= pacing.at(run.cycle).room)
    run.arrivalAt = pacing.arrivalAfter(run.cycle);
  return run.arrivalAt;
}

export function arrive(run: Run): Party {
  const party = run.guests.at(run.parties++);
  run.arrived += party.size;
  run.arrivalAt = NEVER;
  return party;
}

/** Whether coming to the entrance would make the first party of the queue follow the player. */
export function canGreet({ player, queue, tables }: Run): boolean {
  return !player.isLeading && queue.length > 0 && tables.some(({ phase }) => phase === 'free');
}
