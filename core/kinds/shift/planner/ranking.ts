// Which runs of a layer go on. No one formula suits every hall, nor both counts, so several take turns to choose.
import type { Run } from '../engine/run';
import { FULL_ENERGY } from '../engine/values';
import type { Forecast } from './forecast';
import type { Node } from './nodes';

/** What is known or forecast of a run. Less is better in each. */
interface Outlook {
  /** The forecast's cycles, and by how many its finish misses the deadline. */
  finish: number;
  mean: number;
  late: number;
  /** The cycle at which the player would be done if there were never a wait. */
  busy: number;
  /** The actions so far, and the steps to come. */
  actions: number;
  /** The share of the energy that is used up. */
  tiredness: number;
  /** Hearts lost and warnings had. */
  setbacks: number;
  /** The coins that are still wanted, in the cycles that it takes to earn them. */
  coins: number;
}

/** What each part of a run's outlook costs. */
export type Weights = Outlook;

export interface Style {
  formulas: readonly Weights[];
  /** Whether a run is dropped for another that does the same things sooner, though it meets other people on its way. */
  prefersSooner: boolean;
}

/** What the runs are ranked against. */
export interface Yardstick {
  deadline: number;
  /** How many guests and coins are wanted, and the cycles that a coin is worth. */
  guests: number;
  coins: number;
  coinCycles: number;
}

/** The forecast looks this many guests past the best run of a layer. */
export const HORIZON = 16;
/** How much a tip that still lies on its table counts. */
const LYING_TIP_SHARE = 0.7;
/** Runs whose energy differs by less than this share are as fresh as each other. */
const SAME_TIREDNESS = 0.02;

function outlookOf(run: Run, forecast: Forecast, guests: number, yardstick: Yardstick): Outlook {
  const { hall, player } = run;
  forecast.make(run, guests);
  const { finish, mean, walk } = forecast;
  let lying = 0;
  for (const { tip } of run.tables) lying += tip;
  const missing = Math.max(0, yardstick.coins - run.coins);
  return {
    finish,
    mean,
    late: guests === yardstick.guests ? Math.max(0, finish - yardstick.deadline) : 0,
    busy: run.cycle + walk,
    actions: run.actions + walk / hall.runCycles,
    tiredness: 1 - player.energy / FULL_ENERGY,
    setbacks: hall.rules.hearts - run.hearts + run.warnings,
    coins: (missing - LYING_TIP_SHARE * Math.min(missing, lying)) * yardstick.coinCycles,
  };
}

function costOf(outlook: Outlook, weights: Weights): number {
  return (
    weights.finish * outlook.finish +
    weights.mean * outlook.mean +
    weights.late * outlook.late +
    weights.busy * outlook.busy +
    weights.actions * outlook.actions +
    weights.tiredness * outlook.tiredness +
    weights.setbacks * outlook.setbacks +
    weights.coins * outlook.coins
  );
}

/** The same for runs that stand on one cell with the same things to do. Where two share one by chance, one may be lost. */
function situationOf({ player, tables, served, parties, lost }: Run): number {
  let hash = player.cell + (player.isLeading ? 1 << 20 : 0);
  const add = (value: number): number => (hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value);
  add(served + 1024 * lost);
  add(parties);
  for (const item of player.hands) hash += Math.imul(item, item + 0x9e3779b1);
  for (const { party, wants, wantsNext, dishesDue, phase } of tables) {
    add(
      party
        ? party.number + 4096 * dishesDue + (phase === 'reading' || phase === 'ordering' ? 1 << 16 : 0)
        : 0,
    );
    add(wants + wantsNext);
  }
  return hash >> 2;
}

/** The indexes of some costs, least first. Each index is packed under its cost, since plain numbers sort much faster. */
function orderOf(outlooks: readonly Outlook[], weights: Weights): Float64Array {
  const count = outlooks.length;
  const packed = new Float64Array(count);
  for (let index = 0; index < count; index++)
    packed[index] = Math.round(64 * Math.min(1e8, costOf(outlooks[index]!, weights))) * count + index;
  return packed.sort();
}

/** The best few of some runs, without any that another matches in every way. */
export function choose(
  nodes: readonly Node[],
  width: number,
  forecast: Forecast,
  yardstick: Yardstick,
  { formulas, prefersSooner }: Style,
): Node[] {
  const served = nodes.reduce((most, { run }) => Math.max(most, run.served), 0);
  const guests = Math.min(yardstick.guests, served + HORIZON);
  const outlooks = nodes.map(({ run }) => outlookOf(run, forecast, guests, yardstick));
  const outdoes = (one: number, other: number): boolean => {
    const [a, b] = [outlooks[one]!, outlooks[other]!];
    const [first, second] = [nodes[one]!.run, nodes[other]!.run];
    return (
      (prefersSooner ? first.cycle <= second.cycle : first.cycle === second.cycle) &&
      first.actions <= second.actions &&
      a.finish <= b.finish &&
      a.mean <= b.mean &&
      a.tiredness <= b.tiredness + SAME_TIREDNESS &&
      a.setbacks <= b.setbacks &&
      a.coins <= b.coins
    );
  };
  const orders = formulas.slice(0, width).map((weights) => orderOf(outlooks, weights));
  const cursors = orders.map(() => 0);
  const isSeen = new Uint8Array(nodes.length);
  const rivals = new Map<number, number[]>();
  const chosen: Node[] = [];
  for (let seen = 0; seen < nodes.length && chosen.length < width; ) {
    const turn = chosen.length % orders.length;
    const index = orders[turn]![cursors[turn]!++]! % nodes.length;
    if (isSeen[index]) continue;
    isSeen[index] = 1;
    seen++;
    const situation = situationOf(nodes[index]!.run);
    const alike = rivals.get(situation) ?? [];
    if (alike.some((rival) => outdoes(rival, index))) continue;
    alike.push(index);
    rivals.set(situation, alike);
    chosen.push(nodes[index]!);
  }
  return chosen;
}
