// Beam search over trips. Runs that have done the same number of chores make a layer, and the best few of them go on.
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import { playUntil } from '../bots/bot-run';
import { seedOf, tipsGoalOf } from '../defaults';
import { copyRun } from '../engine/copy-run';
import type { Run } from '../engine/run';
import { cyclesInTask } from '../engine/saved-run';
import { startRun, waitForEnding } from '../engine/step';
import { NEVER } from '../engine/time';
import { compareCounts } from '../replay';
import { type Routes, cachedRoutes } from '../routes';
import type { Forecast } from './forecast';
import { greedyBot } from './first-runs';
import { inputsOf, type Node, nodeOf, restoreNode, type SavedNode, saveNode } from './nodes';
import {
  type Candidate,
  candidateOf,
  choose,
  setbacksOf,
  situationOf,
  type Style,
  type Yardstick,
} from './ranking';
import { SERVICE_PLANNING } from './services';
import { SURVIVAL } from './styles';
import { Trips } from './trips';
import { type Aim, canBeat, costOf, type FoundWin, isBetter, type Result, winOf } from './wins';

/** The runs that a search has yet to go on from. */
interface Front<Member> {
  /** The next layer first. */
  layers: Member[][];
  /** The best win's own run, as far as it has been followed. It goes on whatever its rank, so any part of it can be kept. */
  guide?: Member;
  /** The chores done in the next layer, and how often runs have come back to it after a rest, a snack or a tip. */
  chores: number;
  visits: number;
  /** Whether these runs have met the goal of a search for par, and need only last to the end. */
  isSurviving: boolean;
}

export interface BeamInput {
  level: Shift;
  aim: Aim;
  width: number;
  style: Style;
  /** The inputs of the best win when the search began, and the cycle up to which they are kept. */
  guide?: Uint8Array;
  keptCycles: number;
  /** Only better wins are wanted. */
  toBeat: Result | undefined;
  mostWork: number;
  /** Where an earlier task stopped. The last front is searched first. */
  fronts?: Front<SavedNode>[];
}

export interface BeamOutput {
  work: number;
  win?: FoundWin;
  /** Set if the work ran out. */
  fronts?: Front<SavedNode>[];
}

/** The beam's width once the goal is met, and how many of the runs that meet it in one layer get to try. */
const SURVIVAL_WIDTH = 3;
/** Runs that come back to their layer get this share of the width that it had. */
const REVISIT_SHARE = { par: 0.3, tips: 0.5 };
/** After so many visits to a layer the search moves on, if any run has. */
const MOST_VISITS = 3;

/** The forecast looks this many guests past the best run of a layer. */
const HORIZON = 16;
/** A trip that ends this much later than the best win may still beat it by another way. */
const NEAR_MISS_CYCLES = 25;
const GREEDY_TRIES = 8;

class Beam {
  win: FoundWin | undefined = undefined;
  private readonly met: Node[] = [];
  private readonly trips: Trips;
  private readonly forecast: Forecast;
  private toBeat: Result | undefined;

  constructor(
    private readonly routes: Routes,
    private readonly input: BeamInput,
    readonly fronts: Front<Node>[],
  ) {
    const { rules } = routes.hall;
    this.forecast = new SERVICE_PLANNING[rules.service].Forecast(routes);
    this.trips = new Trips(routes, this.forecast, input.aim === 'tips' || tipsGoalOf(rules) > 0);
    this.toBeat = input.toBeat;
  }

  get work(): number {
    return this.trips.travel.work;
  }

  search(): void {
    const { fronts } = this;
    for (let front; (front = fronts.at(-1)) && this.work < this.input.mostWork; ) {
      if (front.layers.length === 0 && !front.guide) fronts.pop();
      else this.searchLayer(front);
      this.survive();
    }
    // Only plain data goes on to the next task, so the other ways of the runs that are kept are played now.
    for (const front of fronts)
      front.layers = front.layers.map((layer) => this.best(front, layer, this.widthOf(front)));
    this.survive();
  }

  private widthOf({ isSurviving }: Front<Node>): number {
    return isSurviving ? SURVIVAL_WIDTH : this.input.width;
  }

  private searchLayer(front: Front<Node>): void {
    const { aim, guide: inputs, keptCycles } = this.input;
    const { layers, guide } = front;
    const width = Math.ceil(this.widthOf(front) * REVISIT_SHARE[aim] ** Math.min(front.visits, 9));
    const parents = this.best(front, layers[0] ?? [], width);
    layers[0] = [];
    if (guide?.run.chores === front.chores) {
      if (guide.run.cycle >= keptCycles) parents.push(guide);
      const next = this.trips.travel.follow(guide, inputs!);
      const goesOn = next.run.outcome === undefined && this.isOpen(next.run);
      front.guide = goesOn && (aim === 'tips' || next.run.goalAt === NEVER) ? next : undefined;
    }
    for (const parent of parents) {
      for (const child of this.sift(front, this.trips.after(parent))) {
        const ahead = Math.max(0, child.run.chores - front.chores);
        while (layers.length <= ahead) layers.push([]);
        layers[ahead]!.push(child);
      }
    }
    front.visits++;
    if (front.visits > MOST_VISITS && layers.some((layer, ahead) => ahead > 0 && layer.length > 0))
      layers[0] = [];
    if (layers[0].length > 0 || front.guide?.run.chores === front.chores) return;
    layers.shift();
    front.chores++;
    front.visits = 0;
  }

  /** Keeps the wins among some runs, and sets aside those that have just met the goal. Returns those that go on. */
  private sift(front: Front<Node>, nodes: Node[]): Node[] {
    const going: Node[] = [];
    const seeksGoal = this.input.aim === 'par' && !front.isSurviving;
    // The loop also takes in the nodes that it adds.
    for (const node of nodes) {
      const { outcome, goalAt, cycle } = node.run;
      const hasMet = seeksGoal && goalAt !== NEVER;
      const isAlive = outcome === undefined && this.isOpen(node.run);
      // A run that joins no layer is never ranked, so its other ways are played now.
      const isNear = cycle < (this.toBeat?.counts.cycles ?? NEVER) + NEAR_MISS_CYCLES;
      if (seeksGoal && (hasMet || !isAlive) && isNear) node.otherWays?.(nodes);
      if (outcome === 'won') this.keep(node.run, () => inputsOf(node));
      else if (isAlive) (hasMet ? this.met : going).push(node);
    }
    return going;
  }

  /**
   * Runs that have met the goal have to last to the end. The best have often left other guests waiting, so ever fewer of
   * the rest are tried too. The best few that fail, and the safest, get a search of their own.
   */
  private survive(): void {
    const met = this.met.splice(0).sort((a, b) => compareCounts(costOf(a.run), costOf(b.run)));
    for (let index = 0; index < met.length && this.isOpen(met[index]!.run); index += 1 + (index >> 1))
      this.tryToLast(met[index]!);
    const open = met.filter(({ run }) => this.isOpen(run));
    const safest = open.toSorted((a, b) => setbacksOf(a.run) - setbacksOf(b.run)).slice(0, 1);
    for (const node of [...new Set([...open.slice(0, SURVIVAL_WIDTH), ...safest])].reverse())
      this.fronts.push({ layers: [[node]], chores: node.run.chores, visits: 0, isSurviving: true });
  }

  /** Keeps the win if the player lasts to the end by standing still, or else by greedy play with one of a few habits. */
  private tryToLast(node: Node): void {
    const { hall, cycle, people } = node.run;
    const isShort = hall.timeLimit - cycle < cyclesInTask(hall) / GREEDY_TRIES;
    for (let tries = -1; tries < (isShort ? GREEDY_TRIES : 0); tries++) {
      const run = copyRun(node.run);
      const inputs = Array.from(inputsOf(node));
      if (tries < 0) waitForEnding(run);
      else playUntil(greedyBot(run, this.routes, tries, tries), NEVER, inputs);
      this.trips.travel.work += (run.cycle - cycle) * (10 + people.length);
      if (run.outcome === 'won') return this.keep(run, () => inputs);
    }
  }

  private isOpen(run: Run): boolean {
    return this.input.aim === 'tips' || canBeat(run, this.toBeat?.counts);
  }

  private keep(run: Run, inputs: () => ArrayLike<number>): void {
    if (isBetter(this.input.aim, { counts: costOf(run), coins: run.coins }, this.toBeat))
      this.toBeat = this.win = winOf(run, inputs());
  }

  /** The best runs of a layer. The other ways of those that are chosen are played, and compete in their turn. */
  private best(front: Front<Node>, layer: readonly Node[], width: number): Node[] {
    let fresh = layer.filter(({ run }) => this.isOpen(run));
    if (fresh.length === 0) return [];
    const { run } = fresh[0]!;
    const served = fresh.reduce((most, node) => Math.max(most, node.run.served), 0);
    const settled = fresh.reduce((least, node) => Math.min(least, node.run.served), served);
    const yardstick = this.yardstickFor(run.hall, front, settled, served + HORIZON);
    const style = front.isSurviving ? SURVIVAL : this.input.style;
    const workEach = 110 + (4 + Math.max(0, yardstick.guests - served)) * (4 + run.tables.length);
    let chosen: Candidate[] = [];
    while (fresh.length > 0) {
      this.trips.travel.work += workEach * fresh.length + 20 * chosen.length;
      const candidates = fresh.map((node) => candidateOf(node, this.forecast, yardstick));
      const choice = choose(chosen.concat(candidates), width, style);
      chosen = choice.chosen;
      const others: Node[] = [];
      for (const { node } of chosen.concat(choice.outdone)) {
        node.otherWays?.(others);
        node.otherWays = undefined;
      }
      fresh = this.sift(front, others);
    }
    return chosen.map(({ node }) => node);
  }

  private yardstickFor(
    { rules, timeLimit, service }: Run['hall'],
    { isSurviving, guide }: Front<Node>,
    settled: number,
    horizon: number,
  ): Yardstick {
    const { toBeat } = this;
    const isForPar = this.input.aim === 'par';
    const end = (isForPar && toBeat?.counts.cycles) || timeLimit;
    const seesGoal = (isForPar ? !isSurviving : service.endsAtGoal) && rules.goal <= horizon;
    const time = seesGoal ? { guests: rules.goal, deadline: end } : { guests: horizon, deadline: NEVER };
    if (guide) {
      // The best win is in time, so a run whose forecast is no later than its own does not count as late.
      this.forecast.make(guide.run, time.guests, settled);
      time.deadline = Math.max(time.deadline, this.forecast.finish);
    }
    const coins = isForPar ? tipsGoalOf(rules) : 10 + (toBeat?.coins ?? 0);
    // A search for tips wants more than it could ever find.
    return {
      guests: time.guests,
      deadline: time.deadline,
      settled,
      coins: isForPar ? coins : 100 * coins,
      coinCycles: end / (coins || 1),
      situation: guide && situationOf(guide.run),
    };
  }
}

function mapFront<From, To>(front: Front<From>, change: (member: From) => To): Front<To> {
  const { layers, guide } = front;
  return { ...front, layers: layers.map((layer) => layer.map(change)), guide: guide && change(guide) };
}

function firstFront(run: Run, { guide }: BeamInput): Front<Node> {
  const root = nodeOf(run);
  const start = { chores: 0, visits: 0, isSurviving: false };
  return guide ? { ...start, layers: [], guide: root } : { ...start, layers: [[root]] };
}

export const beamTask: Task<BeamInput, BeamOutput> = {
  name: 'shift-beam',
  run: (input) => {
    const routes = cachedRoutes(input.level);
    const start = startRun(routes.hall, seedOf(input.level));
    const restored = input.fronts?.map((front) => mapFront(front, (node) => restoreNode(start, node)));
    const beam = new Beam(routes, input, restored ?? [firstFront(start, input)]);
    beam.search();
    const { work, win, fronts } = beam;
    const saved = fronts.map((front) => mapFront(front, saveNode));
    return { work, win, fronts: saved.length > 0 ? saved : undefined };
  },
};
