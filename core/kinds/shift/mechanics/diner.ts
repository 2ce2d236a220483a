// The queue, seating, taking orders and payment. A party follows the player from the entrance to a table.
import type { Run } from '../engine/run';
import { cyclesOf } from '../engine/time';
import { arrive, nextArrival } from './arrivals';
import { countServed } from './orders';
import { clearTable, endWait, enterPhase, partyName, patienceOf } from './patience';

/** Returns when to look again. */
export function admitParty(run: Run): number {
  const due = nextArrival(run);
  if (due > run.cycle) return due;
  const party = arrive(run);
  const until = run.cycle + patienceOf(party, run.hall.rules.patience.queueSeconds);
  run.queue = [...run.queue, { party, since: run.cycle, until }];
  if (run.log) run.tell('guests', `${partyName(party)} joins the queue.`, run.hall.entrance.cells[0]);
  return Math.min(until, nextArrival(run));
}

export function canGreet({ player, queue, tables }: Run): boolean {
  return !player.isLeading && queue.length > 0 && tables.some(({ phase }) => phase === 'free');
}

export function greet(run: Run): boolean {
  if (!canGreet(run)) return false;
  run.player.isLeading = true;
  if (run.log) run.tell('service', `${partyName(run.queue[0]!.party)} follows the player.`, run.player.cell);
  return true;
}

/** Seats a party, takes its order or collects its payment. */
export function tendTable(run: Run, index: number): boolean {
  const table = run.tables[index]!;
  const { rules, tables } = run.hall;
  const { id, cell } = tables[index]!;
  if (table.phase === 'free' && run.player.isLeading) {
    const { party } = run.queue[0]!;
    endWait(run, table, run.queue[0]!);
    run.queue = run.queue.slice(1);
    run.player.isLeading = false;
    table.party = party;
    enterPhase(run, table, 'reading', cyclesOf(rules.guests.menuSeconds));
    if (run.log) run.tell('service', `${partyName(party)} sits down at ${id}.`, cell);
  } else if (table.phase === 'ordering') {
    const party = table.party!;
    table.wants = party.wants;
    table.dishesDue = table.dishesInKitchen = party.size;
    table.cookedAt = run.cycle + cyclesOf(rules.kitchen.cookSeconds);
    enterPhase(run, table, 'waiting', patienceOf(party, rules.patience.foodSeconds));
    if (run.log) run.tell('service', `The player takes the order at ${id}.`, cell);
  } else if (table.phase === 'paying') {
    enterPhase(run, table, 'free', 0);
    countServed(run, table, cell);
    clearTable(table);
  } else return false;
  return true;
}
