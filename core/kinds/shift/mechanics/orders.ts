// Ordering, fetching and delivering, which diners and banquets share.
import type { Party } from '../engine/guest-list';
import { dishFor } from '../engine/items';
import type { Run, Table } from '../engine/run';
import { cyclesOf } from '../engine/time';
import { cookDishes, finishCooking } from './cooking';
import { countHeld, hasFreeHand } from './hands';
import { enterPhase, partyName, startWait } from './patience';
import { leaveTip } from './tips';

/** The order of the table's party goes to the kitchen, and the wait for it begins. */
export function placeOrder(run: Run, table: Table): void {
  const { menu, rules, service } = run.hall;
  const { wants, wantsNext, dish, size } = table.party!;
  table.cooking = wants & menu.slowItems;
  table.wants = wants & ~menu.slowItems;
  table.wantsNext = wantsNext;
  if (dish !== 0) {
    table.dishesDue = size;
    cookDishes(run, table, size);
  }
  startWait(run, table, 'waiting', rules.patience[service.orderPatience]);
}

/** A guest who is already seated asks for something. Returns the cycle at which that table next changes by itself. */
export function askAt(run: Run, party: Party): number {
  const table = run.tables[party.table]!;
  const { menu, tables } = run.hall;
  const { id, cell } = tables[party.table]!;
  table.party = party;
  placeOrder(run, table);
  run.log?.add(
    run,
    'guests',
    `${partyName(party)} at ${id} asks for ${menu.text(party.dish | party.wants)}.`,
    cell,
  );
  return Math.min(table.until, finishCooking(run, table));
}

/** What a hand holds, as an item of the menu. */
export function itemIn(run: Run, held: number): number {
  return held < 0 ? run.tables[~held]!.party!.dish : held;
}

/** What can be fetched now for a table. Items already carried count for the tables with the least time left. */
export function unfetched(run: Run, index: number): number {
  const { tables } = run;
  const table = tables[index]!;
  let items = table.dishesInKitchen > 0 && run.cycle >= table.cookedAt ? table.party!.dish : 0;
  for (let left = table.wants; left !== 0; left &= left - 1) {
    const item = left & -left;
    let held = countHeld(run, item);
    for (let other = 0; held > 0 && other < tables.length; other++) {
      const { wants, until } = tables[other]!;
      if (wants & item && (until < table.until || (until === table.until && other < index))) held--;
    }
    if (held === 0) items |= item;
  }
  return items;
}

/** Picks up one thing from a counter, for the table with the least time left. */
export function fetchFrom(run: Run, stock: number): boolean {
  if (!hasFreeHand(run)) return false;
  const { tables, player } = run;
  let first = -1;
  for (let index = 0; index < tables.length; index++) {
    const { phase, until } = tables[index]!;
    if (phase !== 'waiting' || (first >= 0 && until >= tables[first]!.until)) continue;
    if (unfetched(run, index) & stock) first = index;
  }
  if (first < 0) return false;
  const items = unfetched(run, first) & stock;
  const item = items === tables[first]!.party!.dish ? dishFor(first) : items & -items;
  if (item < 0) tables[first]!.dishesInKitchen--;
  player.hands = [...player.hands, item];
  const { id } = run.hall.tables[first]!;
  run.log?.add(
    run,
    'service',
    `The player picks up ${run.hall.menu.text(itemIn(run, item))} for ${id}.`,
    player.cell,
  );
  return true;
}

/** The first hand that holds something for a table, or -1. */
export function handFor(run: Run, index: number): number {
  const { hands } = run.player;
  const { wants } = run.tables[index]!;
  for (let hand = 0; hand < hands.length; hand++) {
    const item = hands[hand]!;
    if (item < 0 ? item === dishFor(index) : item & wants) return hand;
  }
  return -1;
}

/** Gives a table one thing that it wants, if the player holds any. */
export function deliver(run: Run, index: number): boolean {
  const hand = handFor(run, index);
  if (hand < 0) return false;
  const { player, hall } = run;
  const table = run.tables[index]!;
  const item = player.hands[hand]!;
  const { id, cell } = hall.tables[index]!;
  player.hands = player.hands.toSpliced(hand, 1);
  if (item < 0) table.dishesDue--;
  else table.wants &= ~item;
  run.log?.add(run, 'service', `The player brings ${hall.menu.text(itemIn(run, item))} to ${id}.`, cell);
  if (table.wants !== 0 || table.cooking !== 0 || table.dishesDue > 0) return true;
  if (table.wantsNext !== 0) {
    table.wants = table.wantsNext;
    table.wantsNext = 0;
    startWait(run, table, 'waiting', hall.rules.patience.requestSeconds);
    run.log?.add(run, 'guests', `${partyName(table.party!)} now needs ${hall.menu.text(table.wants)}.`, cell);
  } else {
    enterPhase(run, table, 'eating', cyclesOf(hall.rules.guests.eatSeconds));
    hall.service.onOrderComplete(run, index);
  }
  return true;
}

export function countServed(run: Run, index: number): void {
  const table = run.tables[index]!;
  const party = table.party!;
  const { rules, tables } = run.hall;
  run.served += party.size;
  leaveTip(run, table);
  run.log?.add(
    run,
    'service',
    `${partyName(party)} is served: ${run.served} of ${rules.goal}.`,
    tables[index]!.cell,
  );
}

/** Empties the player's hands. A diner's dishes then have to be cooked again. */
export function dropAll(run: Run): void {
  for (const item of run.player.hands) {
    if (item >= 0) continue;
    const table = run.tables[~item]!;
    cookDishes(run, table, 1);
    run.serviceDue = Math.min(run.serviceDue, table.cookedAt);
  }
  run.player.hands = [];
}
