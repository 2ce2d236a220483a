import { itemsText } from '../engine/items';
import type { Run } from '../engine/run';
import { NEVER } from '../engine/time';
import { arrive, nextArrival } from './arrivals';
import { enterPhase, partyName, patienceOf } from './patience';

/** Tables ask in the guest list's order: one that is still busy holds up those after it. Returns when to look again. */
export function askAtTables(run: Run): number {
  const due = nextArrival(run);
  if (due > run.cycle) return due;
  const index = run.guests.at(run.parties).table;
  const table = run.tables[index]!;
  if (table.phase !== 'free') return NEVER;
  const party = arrive(run);
  table.party = party;
  table.wants = party.wants;
  table.wantsNext = party.wantsNext;
  enterPhase(run, table, 'waiting', patienceOf(party, run.hall.rules.patience.requestSeconds));
  const { id, cell } = run.hall.tables[index]!;
  if (run.log) run.tell('guests', `${partyName(party)} at ${id} asks for ${itemsText(party.wants)}.`, cell);
  return Math.min(table.until, nextArrival(run));
}
