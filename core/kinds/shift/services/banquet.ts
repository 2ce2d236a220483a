// A banquet: guests are seated from the start, tables ask in turn, and a guest is served when the order is complete.
import { drawGuest, GuestList, seatedAt } from '../engine/guest-list';
import { ITEM } from '../engine/items';
import type { HallLayout } from '../engine/layout';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import type { Service } from '../engine/service';
import { NEVER } from '../engine/time';
import { arrive, nextArrival } from '../mechanics/arrivals';
import { askAt, countServed } from '../mechanics/orders';
import { clearTable } from '../mechanics/patience';

export const BANQUET: Service<Run> = {
  guestList,
  admit: askAtTable,
  orderPatience: 'requestSeconds',
  tend: () => false,
  onOrderComplete: countServed,
  onPhaseEnd: (run, index) => clearTable(run.tables[index]!),
  endsAtGoal: false,
  showsComingChores: false,
  waitsAt: 'kitchen',
  drawsVips: ({ rules, tables }) =>
    rules.guests.vipPercent > 0 || tables.some(({ guestType }) => guestType === 'vip'),
  needs: ({ menu, orders: { waterPercent: water, mixedPercent: mixed, stepsPercent: steps } }) => [
    [
      !menu?.length && water > 0 && mixed + steps < 100,
      'bar',
      'guests ask for water',
      ['rules', 'orders', 'waterPercent'],
    ],
    [!menu?.length && mixed > 0, 'bar', 'mixed orders have a drink', ['rules', 'orders', 'mixedPercent']],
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

function guestList(hall: HallLayout, seed: number): GuestList {
  const { rules, tables } = hall;
  const byLastRequest = tables.map((_, index) => index);
  return new GuestList((index) => {
    // The table is one of the half that asked longest ago, so that it seldom asks again while it still eats.
    const choices = index === 0 ? tables.length : Math.ceil(tables.length / 2);
    const table = byLastRequest.splice(draw(seed, STREAM.askingTables, index, choices), 1)[0]!;
    byLastRequest.push(table);
    const party = seatedAt(tables[table]!, drawGuest(rules, seed, index, tables[table]!.guestType), rules);
    party.table = table;
    if (party.wants === 0) [party.wants, party.wantsNext] = drawOrder(hall, seed, index);
    return party;
  });
}

function drawOrder({ rules, menu }: HallLayout, seed: number, index: number): [wants: number, next: number] {
  const { mixedPercent, stepsPercent, waterPercent } = rules.orders;
  const kind = draw(seed, STREAM.orderKinds, index, 100);
  const roll = draw(seed, STREAM.orderItems, index, 1 << 30);
  const own = menu.pick(roll);
  if (kind < mixedPercent) return [own ? own | menu.pick(roll >> 12, own) : ITEM.drink | ITEM.dessert, 0];
  if (kind >= 100 - stepsPercent) return [own || ITEM.meat, ITEM.cutlery];
  const usual = roll % 100 < waterPercent ? ITEM.water : roll % 2 === 0 ? ITEM.meat : ITEM.dessert;
  return [own || usual, 0];
}

/** Tables ask in the guest list's order, so one that is still busy holds up those after it, and may run into a lull. */
function askAtTable(run: Run): number {
  const due = nextArrival(run);
  if (due > run.cycle) return due;
  const { kind, until } = run.hall.pacing.at(run.cycle);
  if (kind === 'lull') return until;
  if (run.tables[run.guests.at(run.parties).table]!.phase !== 'free') return NEVER;
  return Math.min(askAt(run, arrive(run)), nextArrival(run));
}
