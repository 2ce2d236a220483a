// A diner: parties queue at the entrance, follow the player to a table, order, eat and pay.
import { drawGuest, GuestList, seatedAt } from '../engine/guest-list';
import { DISHES } from '../engine/items';
import { draw, STREAM } from '../engine/random';
import type { Run } from '../engine/run';
import type { Service } from '../engine/service';
import { cyclesOf } from '../engine/time';
import { arrive, canGreet, nextArrival } from '../mechanics/arrivals';
import { countServed, placeOrder } from '../mechanics/orders';
import { clearTable, endWait, enterPhase, partyName, patienceOf, startWait } from '../mechanics/patience';

export const DINER: Service<Run> = {
  guestList: ({ rules, menu }, seed) =>
    new GuestList((index) => {
      const party = drawGuest(rules, seed, index);
      const { maxActive, pairPercent } = rules.guests;
      if (maxActive > 1 && draw(seed, STREAM.pairs, index, 100) < pairPercent) party.size = 2;
      party.dish = menu.pick(draw(seed, STREAM.orderItems, index, 1 << 30)) || DISHES;
      return party;
    }),
  admit: joinQueue,
  orderPatience: 'foodSeconds',
  tend: (run, { kind, index }) => (kind === 'entrance' ? greet(run) : tendTable(run, index)),
  onOrderComplete: () => {},
  onPhaseEnd(run, index) {
    const table = run.tables[index]!;
    const { orderSeconds, paySeconds } = run.hall.rules.patience;
    if (table.phase === 'reading') startWait(run, table, 'ordering', orderSeconds);
    else startWait(run, table, 'paying', paySeconds);
  },
  endsAtGoal: true,
  showsComingChores: true,
  waitsAt: 'entrance',
  drawsVips: ({ rules }) => rules.guests.vipPercent > 0,
  needs: () => [[true, 'entrance', "a diner's guests queue at it", ['objects']]],
  unused: {},
  whyNoPairs: ({ guests }) => (guests.maxActive === 1 ? 'no pair can come while maxActive is 1' : undefined),
  concepts: ({ guests }) => ({ pairs: guests.pairPercent > 0, VIPs: guests.vipPercent > 0 }),
};

function joinQueue(run: Run): number {
  const due = nextArrival(run);
  if (due > run.cycle) return due;
  const party = arrive(run);
  const until = run.cycle + patienceOf(party, run.hall.rules.patience.queueSeconds);
  run.queue = [...run.queue, { party, since: run.cycle, until }];
  run.log?.add(run, 'guests', `${partyName(party)} joins the queue.`, run.hall.entrance.cells[0]);
  return Math.min(until, nextArrival(run));
}

function greet(run: Run): boolean {
  if (!canGreet(run)) return false;
  run.player.isLeading = true;
  run.log?.add(run, 'service', `${partyName(run.queue[0]!.party)} follows the player.`, run.player.cell);
  return true;
}

/** Seats a party, takes its order or collects its payment. */
function tendTable(run: Run, index: number): boolean {
  const table = run.tables[index]!;
  const { rules, tables } = run.hall;
  const { id, cell } = tables[index]!;
  if (table.phase === 'free' && run.player.isLeading) {
    const { party } = run.queue[0]!;
    endWait(run, table, run.queue[0]!);
    run.queue = run.queue.slice(1);
    run.player.isLeading = false;
    table.party = seatedAt(tables[index]!, party, rules);
    enterPhase(run, table, 'reading', cyclesOf(rules.guests.menuSeconds));
    run.log?.add(run, 'service', `${partyName(party)} sits down at ${id}.`, cell);
  } else if (table.phase === 'ordering') {
    placeOrder(run, table);
    run.log?.add(run, 'service', `The player takes the order at ${id}.`, cell);
  } else if (table.phase === 'paying') {
    enterPhase(run, table, 'free', 0);
    countServed(run, index);
    clearTable(table);
  } else return false;
  return true;
}
