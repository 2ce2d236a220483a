// The stages of a party's visit, and what happens when one runs out.
import { capitalised } from '../../../wording';
import type { Party } from '../engine/guest-list';
import { AWAY, type Run, type TablePhase, type Table } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { discardUnwanted } from './hands';

const TYPE_WORDS = { calm: 'calm ', ordinary: '', impatient: 'impatient ', vip: 'VIP ' };
const WAITS: Partial<Record<TablePhase, string>> = {
  ordering: 'to order',
  waiting: 'for its order',
  paying: 'to pay',
};

export function partyName({ type, size, number }: Party): string {
  return capitalised(`${TYPE_WORDS[type]}${size === 2 ? 'pair' : 'guest'} ${number}`);
}

export function patienceOf(party: Party, seconds: number): number {
  return Math.max(1, cyclesOf((seconds * party.patiencePercent) / 100));
}

/** Whether the party's patience is running. */
export function isWaiting({ phase }: Table): boolean {
  return phase === 'ordering' || phase === 'waiting' || phase === 'paying';
}

export function endWait(run: Run, table: Table, { since, until }: { since: number; until: number }): void {
  table.waited += run.cycle - since;
  table.patience += until - since;
  run.closestCall = Math.max(run.closestCall, Math.floor((1000 * (run.cycle - since)) / (until - since)));
}

/** Begins a stage that lasts `cycles`, or in which patience does. */
export function enterPhase(run: Run, table: Table, phase: TablePhase, cycles: number): void {
  if (isWaiting(table)) endWait(run, table, table);
  table.phase = phase;
  table.since = run.cycle;
  table.until = run.cycle + cycles;
}

export function clearTable(table: Table): void {
  table.phase = 'free';
  table.party = undefined;
  table.until = NEVER;
  table.since = table.waited = table.patience = table.cookedAt = 0;
  table.wants = table.wantsNext = table.dishesDue = table.dishesInKitchen = 0;
}

function lose(run: Run, party: Party, cell: number, wait: string | undefined): void {
  run.lost += party.size;
  run.hearts = Math.max(0, run.hearts - 1);
  if (run.heat) run.heat.lost[cell]! += party.size;
  if (run.log)
    run.tell('lost', `${partyName(party)} leaves angry after waiting ${wait}. A heart is lost.`, cell);
}

function endPhase(run: Run, index: number): void {
  const table = run.tables[index]!;
  const party = table.party!;
  const { rules, isBanquet, tables } = run.hall;
  if (table.phase === 'reading')
    enterPhase(run, table, 'ordering', patienceOf(party, rules.patience.orderSeconds));
  else if (table.phase !== 'eating') {
    lose(run, party, tables[index]!.cell, WAITS[table.phase]);
    clearTable(table);
    discardUnwanted(run);
  } else if (isBanquet) clearTable(table);
  else enterPhase(run, table, 'paying', patienceOf(party, rules.patience.paySeconds));
}

/** Ends the stages that are over, and returns when the next one is, or a dish is cooked. */
export function passTime(run: Run): number {
  const { cycle, tables } = run;
  let due = NEVER;
  for (let index = 0; index < tables.length; index++) {
    const table = tables[index]!;
    if (table.until <= cycle) endPhase(run, index);
    due = Math.min(due, table.until, table.cookedAt > cycle ? table.cookedAt : NEVER);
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
