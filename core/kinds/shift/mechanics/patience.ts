// The phases of a party's visit, and what happens when one runs out.
import { capitalised } from '../../../wording';
import { FIRST_TIMED_NUMBER, type Party } from '../engine/guest-list';
import type { Run, Table } from '../engine/run';
import { AWAY, type Period, type TablePhase } from '../engine/values';
import { cyclesOf, NEVER } from '../engine/time';
import { finishCooking } from './cooking';
import { discardUnwanted } from './hands';

const TYPE_WORDS = { calm: 'calm ', ordinary: '', impatient: 'impatient ', vip: 'VIP ' };
const WAITS: Partial<Record<TablePhase, string>> = {
  ordering: 'to order',
  waiting: 'for its order',
  paying: 'to pay',
};

export function partyName({ type, size, number }: Party): string {
  if (number >= FIRST_TIMED_NUMBER) return `The timeline's ${TYPE_WORDS[type]}guest`;
  return capitalised(`${TYPE_WORDS[type]}${size === 2 ? 'pair' : 'guest'} ${number}`);
}

export function patienceOf(party: Party, seconds: number): number {
  return Math.max(1, cyclesOf((seconds * party.patiencePercent) / 100));
}

/** Whether the party's patience is running. */
export function isWaiting({ phase }: Table): boolean {
  return phase === 'ordering' || phase === 'waiting' || phase === 'paying';
}

/** Adds a wait that has just ended to what sizes the table's tip, and to the run's closest call. */
export function endWait(run: Run, table: Table, { since, until }: Period): void {
  table.waited += run.cycle - since;
  table.patience += until - since;
  run.closestCall = Math.max(run.closestCall, Math.floor((1000 * (run.cycle - since)) / (until - since)));
}

export function enterPhase(run: Run, table: Table, phase: TablePhase, cycles: number): void {
  if (isWaiting(table)) endWait(run, table, table);
  table.phase = phase;
  table.since = run.cycle;
  table.until = run.cycle + cycles;
}

/** Begins a phase in which the party's patience runs, for `seconds` if it is an ordinary party. */
export function startWait(run: Run, table: Table, phase: TablePhase, seconds: number): void {
  enterPhase(run, table, phase, patienceOf(table.party!, seconds));
}

export function clearTable(table: Table): void {
  table.phase = 'free';
  table.party = undefined;
  table.until = NEVER;
  table.since = table.waited = table.patience = table.cookedAt = 0;
  table.cooking = table.wants = table.wantsNext = table.dishesDue = table.dishesInKitchen = 0;
}

function lose(run: Run, party: Party, cell: number, wait: string | undefined): void {
  run.lost += party.size;
  run.hearts = Math.max(0, run.hearts - 1);
  if (run.heat) run.heat.lost[cell]! += party.size;
  run.log?.add(run, 'lost', `${partyName(party)} leaves angry after waiting ${wait}. A heart is lost.`, cell);
}

function endPhase(run: Run, index: number): void {
  const table = run.tables[index]!;
  if (!isWaiting(table)) return run.hall.service.onPhaseEnd(run, index);
  lose(run, table.party!, run.hall.tables[index]!.cell, WAITS[table.phase]);
  clearTable(table);
  discardUnwanted(run);
}

/** Ends the phases and waits that are over. Returns the cycle at which the next one ends, or a dish is cooked. */
export function passTime(run: Run): number {
  const { cycle, tables } = run;
  let due = NEVER;
  for (let index = 0; index < tables.length; index++) {
    const table = tables[index]!;
    if (table.until <= cycle) endPhase(run, index);
    due = Math.min(due, table.until, finishCooking(run, table));
  }
  for (let index = run.queue.length - 1; index >= 0; index--) {
    const { party, until } = run.queue[index]!;
    if (until > cycle) due = Math.min(due, until);
    else {
      lose(run, party, run.hall.entrance.cells[0] ?? AWAY, 'for a table');
      run.queue = run.queue.toSpliced(index, 1);
      if (index === 0) run.player.isLeading = false;
    }
  }
  return due;
}
