// Beam search over trips. Runs that have done the same number of chores make a layer, and the best few of them go on.
import type { Shift } from '../../../level/level';
import type { Task } from '../../../jobs/task-runner';
import { seedOf, tipsGoalOf } from '../defaults';
import { copyRun } from '../engine/copy-run';
import type { Run } from '../engine/run';
import { startRun, waitForEnding } from '../engine/step';
import { NEVER } from '../engine/time';
import { compareCounts } from '../replay';
import { type Routes, cachedRoutes } from '../routes';
import type { Forecast } from './forecast';
import { inputsOf, type Node, restoreNode, type SavedNode, saveNode } from './nodes';
import { choose, HORIZON, type Style, type Yardstick } from './ranking';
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
  /** Whether any layer had to leave out a run for lack of width. */
  wasFull: boolean;
  /** Set if the work ran out. */
  fronts?: Front<SavedNode>[];
}

/** The beam's width once the goal is met, and how many of the runs that meet it in one layer get to try. */
const SURVIVAL_WIDTH = 3;
/** Runs that come back to their layer get this share of the width that it had. */
const REVISIT_SHARE = { par: 0.3, tips: 0.6 };

class Beam {
  win: FoundWin | undefined = undefined;
  wasFull = false;
  private readonly trips: Trips;
  private readonly forecast: Forecast;
  private toBeat: Result | undefined;

  constructor(
    routes: Routes,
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
    }
    for (const front of fronts)
      front.layers = front.layers.map((layer) => this.best(front, layer, this.widthOf(front)));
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
      front.guide = next.run.outcome === undefined && this.isOpen(next.run) ? next : undefined;
    }
    const met: Node[] = [];
    for (const parent of parents) {
      for (const child of this.trips.after(parent)) {
        const { outcome, goalAt, chores } = child.run;
        if (outcome === 'won') this.keep(child);
        else if (outcome !== undefined || !this.isOpen(child.run)) continue;
        else if (goalAt !== NEVER && aim === 'par' && !front.isSurviving) met.push(child);
        else {
          while (layers.length <= chores - front.chores) layers.push([]);
          layers[chores - front.chores]!.push(child);
        }
      }
    }
    front.visits++;
    if (layers[0].length === 0 && front.guide?.run.chores !== front.chores) {
      layers.shift();
      front.chores++;
      front.visits = 0;
    }
    this.survive(met);
  }

  /** Starts a search for a way to last to the end, from each of the best runs that have met the goal and from the safest. */
  private survive(met: Node[]): void {
    met.sort((a, b) => compareCounts(costOf(a.run), costOf(b.run)));
    const safety = ({ run }: Node): number => run.hearts - run.warnings;
    const tried = met.slice(0, SURVIVAL_WIDTH);
    const safest = met.reduce((best, node) => (safety(node) > safety(best) ? node : best), met[0]!);
    if (met.length > 0 && !tried.includes(safest)) tried.push(safest);
    for (const node of tried.reverse()) {
      const run = waitForEnding(copyRun(node.run));
      this.trips.travel.work += (run.cycle - node.run.cycle) * (4 + run.people.length);
      if (run.outcome === 'won') this.keep({ ...node, run });
      else this.fronts.push({ layers: [[node]], chores: node.run.chores, visits: 0, isSurviving: true });
    }
  }

  private isOpen(run: Run): boolean {
    return this.input.aim === 'tips' || canBeat(run, this.toBeat?.counts);
  }

  private keep(node: Node): void {
    const { run } = node;
    if (!isBetter(this.input.aim, { counts: costOf(run), coins: run.coins }, this.toBeat)) return;
    this.toBeat = this.win = winOf(run, inputsOf(node));
  }

  private best({ isSurviving }: Front<Node>, layer: readonly Node[], width: number): Node[] {
    const nodes = layer.filter(({ run }) => this.isOpen(run));
    if (nodes.length < 2) return nodes;
    const { run } = nodes[0]!;
    const yardstick = this.yardstickFor(run, isSurviving);
    const chosen = choose(nodes, width, this.forecast, yardstick, isSurviving ? SURVIVAL : this.input.style);
    const guests = Math.min(HORIZON, Math.max(0, yardstick.guests - run.served));
    this.trips.travel.work += nodes.length * (40 + (4 + guests) * (4 + run.tables.length));
    this.wasFull ||= !isSurviving && chosen.length === width;
    return chosen;
  }

  private yardstickFor({ hall }: Run, isSurviving: boolean): Yardstick {
    const { rules, timeLimit, service } = hall;
    const { toBeat } = this;
    if (this.input.aim === 'par') {
      const deadline = toBeat?.counts.cycles ?? timeLimit;
      const coins = tipsGoalOf(rules);
      return {
        deadline,
        guests: isSurviving ? NEVER : rules.goal,
        coins,
        coinCycles: deadline / (coins || 1),
      };
    }
    const coins = Math.max(1, toBeat?.coins ?? 0);
    const guests = service.endsAtGoal ? rules.goal : NEVER;
    return { deadline: timeLimit, guests, coins: 100 * (coins + 10), coinCycles: timeLimit / (coins + 10) };
  }
}

function mapFront<From, To>(front: Front<From>, change: (member: From) => To): Front<To> {
  const { layers, guide } = front;
  return { ...front, layers: layers.map((layer) => layer.map(change)), guide: guide && change(guide) };
}

function firstFront({ hall }: Routes, { level, guide }: BeamInput): Front<Node> {
  const root = { run: startRun(hall, seedOf(level)), presses: [], parent: undefined };
  const start = { chores: 0, visits: 0, isSurviving: false };
  return guide ? { ...start, layers: [], guide: root } : { ...start, layers: [[root]] };
}

export const beamTask: Task<BeamInput, BeamOutput> = {
  name: 'shift-beam',
  run: (input) => {
    const routes = cachedRoutes(input.level);
    const restored = input.fronts?.map((front) => mapFront(front, (node) => restoreNode(routes.hall, node)));
    const beam = new Beam(routes, input, restored ?? [firstFront(routes, input)]);
    beam.search();
    const { work, win, wasFull, fronts } = beam;
    const saved = fronts.map((front) => mapFront(front, saveNode));
    return { work, win, wasFull, fronts: saved.length > 0 ? saved : undefined };
  },
};
