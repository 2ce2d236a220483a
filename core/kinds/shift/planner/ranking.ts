// Which runs of a layer go on. No one formula suits every hall, nor both counts, so several take turns to choose.
import type { Run } from '../engine/run';
import { CYCLES_PER_SECOND } from '../engine/time';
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
  /** The energy that is lacking for the running to come, as a share of full energy. */
  tiredness: number;
  /** Hearts lost and warnings had. */
  setbacks: number;
  /** The coins that are still wanted, in the cycles that it takes to earn them. */
  coins: number;
  /** 0 if the run has the same things to do as the best win had at this point, and otherwise 1. */
  astray: number;
}

/** What each part of a run's outlook costs. */
export type Weights = Outlook;

export interface Style {
  formulas: readonly Weights[];
  /** Whether a run is dropped for another that does the same things sooner, though it meets other people on its way. */
  prefersSooner: boolean;
  /** Whether the runs in any one situation get only a few places. */
  seeksVariety: boolean;
}

/** What the runs are ranked against. */
export interface Yardstick {
  /** The forecast goes on until so many guests are served, which should be by the deadline. */
  guests: number;
  deadline: number;
  /** Every run of the layer has served this many guests. */
  settled: number;
  /** How many coins are wanted, and the cycles that one is worth. */
  coins: number;
  coinCycles: number;
  /** The best win's situation in this layer. */
  situation: number | undefined;
}

/** Runs in one situation get at most this many places, times the square root of the width, while others wait. */
const ALIKE = 1.5;
/** How much a tip that still lies on its table counts. */
const LYING_TIP_SHARE = 0.7;
/** Runs whose energy differs by less than this share are as fresh as each other. */
const SAME_TIREDNESS = 0.05;

export function setbacksOf({ hall, hearts, warnings }: Run): number {
  return hall.rules.hearts - hearts + warnings;
}

function tirednessOf({ hall, player }: Run, walk: number): number {
  const { energy } = hall.rules;
  if (!energy) return 0;
  const needed = energy.lowPercent + ((energy.runDrain + energy.workDrain) * walk) / CYCLES_PER_SECOND;
  return Math.max(0, Math.min(1, needed / 100) - player.energy / FULL_ENERGY);
}

function outlookOf(run: Run, situation: number, forecast: Forecast, yardstick: Yardstick): Outlook {
  const { hall } = run;
  forecast.make(run, yardstick.guests, yardstick.settled);
  const { finish, mean, walk } = forecast;
  let lying = 0;
  for (const { tip } of run.tables) lying += tip;
  const missing = Math.max(0, yardstick.coins - run.coins);
  return {
    finish,
    mean,
    late: Math.max(0, finish - yardstick.deadline),
    busy: run.cycle + walk,
    actions: run.actions + walk / hall.runCycles,
    tiredness: tirednessOf(run, walk),
    setbacks: setbacksOf(run),
    coins: (missing - LYING_TIP_SHARE * Math.min(missing, lying)) * yardstick.coinCycles,
    astray: situation === yardstick.situation ? 0 : 1,
  };
}

function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + value;
}

/** The same for runs that have the same things to do. Where two share one by chance, at worst one run is lost. */
export function situationOf({ player, tables, served, lost }: Run): number {
  let hash = mixed(served + 1024 * lost, player.isLeading ? 1 : 0);
  for (const item of player.hands) hash += Math.imul(item, item + 0x9e3779b1);
  for (const { party, wants, cooking, wantsNext, dishesDue, phase } of tables) {
    const hasOrdered = phase !== 'reading' && phase !== 'ordering';
    hash = mixed(hash, party ? 8 * party.number + 2 * dishesDue + (hasOrdered ? 1 : 0) : 0);
    hash = mixed(hash, wants + cooking + wantsNext);
  }
  return hash >> 2;
}

export interface Candidate {
  node: Node;
  outlook: Outlook;
  situation: number;
}

/** Whether one run is as good as another in the same situation, in every way. */
function outdoes(one: Candidate, other: Candidate, prefersSooner: boolean): boolean {
  const { run: first } = one.node;
  const { run: second } = other.node;
  const { outlook: a } = one;
  const { outlook: b } = other;
  return (
    first.player.cell === second.player.cell &&
    (prefersSooner ? first.cycle <= second.cycle : first.cycle === second.cycle) &&
    first.actions <= second.actions &&
    a.finish <= b.finish &&
    a.mean <= b.mean &&
    a.tiredness <= b.tiredness + SAME_TIREDNESS &&
    a.setbacks <= b.setbacks &&
    a.coins <= b.coins
  );
}

/** More than a layer has runs. It is a power of two, so that a mask takes an index out of a packed number. */
const INDEXES = 1 << 20;

/** The indexes of some runs, best first. Each index is packed under its cost, since plain numbers sort much faster. */
function orderOf(candidates: readonly Candidate[], weights: Weights): Float64Array {
  const count = candidates.length;
  const packed = new Float64Array(count);
  const { finish, mean, late, busy, actions, tiredness, setbacks, coins, astray } = weights;
  for (let index = 0; index < count; index++) {
    const { outlook } = candidates[index]!;
    const cost =
      finish * outlook.finish +
      mean * outlook.mean +
      late * outlook.late +
      busy * outlook.busy +
      actions * outlook.actions +
      tiredness * outlook.tiredness +
      setbacks * outlook.setbacks +
      coins * outlook.coins +
      astray * outlook.astray;
    packed[index] = Math.round(64 * Math.min(1e8, cost)) * INDEXES + index;
  }
  return packed.sort();
}

export function candidateOf(node: Node, forecast: Forecast, yardstick: Yardstick): Candidate {
  const situation = situationOf(node.run);
  return { node, outlook: outlookOf(node.run, situation, forecast, yardstick), situation };
}

/**
 * The best few of some runs, and apart from them those that ranked as well but are outdone.
 * No one situation may fill the beam while others wait.
 */
export function choose(
  candidates: readonly Candidate[],
  width: number,
  style: Style,
): { chosen: Candidate[]; outdone: Candidate[] } {
  const { formulas, prefersSooner } = style;
  const mostAlike = style.seeksVariety ? Math.ceil(ALIKE * Math.sqrt(width)) : width;
  const orders = formulas.slice(0, width).map((weights) => orderOf(candidates, weights));
  const cursors = orders.map(() => 0);
  const isSeen = new Uint8Array(candidates.length);
  const bySituation = new Map<number, Candidate[]>();
  const chosen: Candidate[] = [];
  const outdone: Candidate[] = [];
  const spare: Candidate[] = [];
  for (let seen = 0; seen < candidates.length && chosen.length < width; ) {
    const turn = chosen.length % orders.length;
    const index = orders[turn]![cursors[turn]!++]! & (INDEXES - 1);
    if (isSeen[index]) continue;
    isSeen[index] = 1;
    seen++;
    const candidate = candidates[index]!;
    const alike = bySituation.get(candidate.situation) ?? [];
    if (alike.some((rival) => outdoes(rival, candidate, prefersSooner))) outdone.push(candidate);
    else (alike.push(candidate) > mostAlike ? spare : chosen).push(candidate);
    bySituation.set(candidate.situation, alike);
  }
  return { chosen: chosen.concat(spare.slice(0, width - chosen.length)), outdone };
}
