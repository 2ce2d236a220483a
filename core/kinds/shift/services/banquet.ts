// A banquet: guests are seated from the start, tables ask in turn, and a guest is served when the order is complete.
import { drawGuest, GuestList } from '../engine/guest-list';
import { ITEM, itemsText } from '../engine/items';
import type { HallLayout } from '../engine/layout';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import type { Service } from '../engine/service';
import { NEVER } from '../engine/time';
import { arrive, nextArrival } from '../mechanics/arrivals';
import { countServed } from '../mechanics/orders';
import { clearTable, partyName, startWait } from '../mechanics/patience';

export const BANQUET: Service<Run> = {
  guestList,
  admit: askAtTable,
  tend: () => false,
  onOrderComplete: countServed,
  onPhaseEnd: (run, index) => clearTable(run.tables[index]!),
  endsAtGoal: false,
  showsComingChores: false,
  waitsAt: 'kitchen',
  needs: ({ orders: { waterPercent: water, mixedPercent: mixed, stepsPercent: steps } }) => [
    [water > 0 && mixed + steps < 100, 'bar', 'guests ask for water', ['rules', 'orders', 'waterPercent']],
    [mixed > 0, 'bar', 'mixed orders have a drink', ['rules', 'orders', 'mixedPercent']],
    [steps > 0, 'cutlery station', 'orders in steps need cutlery', ['rules', 'orders', 'stepsPercent']],
  ],
  unused: { entrance: "is not used, since a banquet's guests are seated" },
  whyNoPairs: () => 'a banquet has no pairs',
  concepts: ({ guests, orders }) => ({
    VIPs: guests.vipPercent > 0,
    'mixed orders': orders.mixedPercent > 0,
    'orders in steps': orders.stepsPercent > 0,
  }),
};

function guestList({ rules, tables }: HallLayout, seed: number): GuestList {
  const { mixedPercent, stepsPercent, waterPercent } = rules.orders;
  const byLastRequest = tables.map((_, index) => index);
  return new GuestList((index) => {
    const party = drawGuest(rules, seed, index);
    // The table is one of the half that asked longest ago, so that it seldom asks again while it still eats.
    const choices = index === 0 ? tables.length : Math.ceil(tables.length / 2);
    party.table = byLastRequest.splice(draw(seed, STREAM.askingTables, index, choices), 1)[0] ?? 0;
    byLastRequest.push(party.table);
    if (party.wants !== 0) return party;
    const kind = draw(seed, STREAM.orderKinds, index, 100);
    const item = draw(seed, STREAM.orderItems, index, 100);
    if (kind < mixedPercent) party.wants = ITEM.drink | ITEM.dessert;
    else if (kind >= 100 - stepsPercent) [party.wants, party.wantsNext] = [ITEM.meat, ITEM.cutlery];
    else party.wants = item < waterPercent ? ITEM.water : item % 2 === 0 ? ITEM.meat : ITEM.dessert;
    return party;
  });
}

/** Tables ask in the guest list's order, so one that is still busy holds up those after it. */
function askAtTable(run: Run): number {
  const due = nextArrival(run);
  if (due > run.cycle) return due;
  const index = run.guests.at(run.parties).table;
  const table = run.tables[index]!;
  if (table.phase !== 'free') return NEVER;
  const party = arrive(run);
  table.party = party;
  table.wants = party.wants;
  table.wantsNext = party.wantsNext;
  startWait(run, table, 'waiting', run.hall.rules.patience.requestSeconds);
  const { id, cell } = run.hall.tables[index]!;
  run.log?.add(run, 'guests', `${partyName(party)} at ${id} asks for ${itemsText(party.wants)}.`, cell);
  return Math.min(table.until, nextArrival(run));
}
