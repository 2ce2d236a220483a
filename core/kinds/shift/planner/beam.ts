// Beam search over errands. Runs that have done the same number of chores compete, and the best few of them go on.
import type { Shift } from '../../../level/level';
import type { Counts } from '../../../level/solution';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { draw, STREAM } from '../engine/random';
import { FULL_ENERGY, type Run } from '../engine/run';
import { cyclesInTask, restoreRun, type SavedRun, saveRun } from '../engine/saved-run';
import { standUntil, startRun, step } from '../engine/step';
import { NEVER } from '../engine/time';
import type { Input } from '../inputs';
import { compareCounts } from '../replay';
import { type RoutedHall, routedHallOf } from '../routed-hall';
import { Trips, inputsOf, type Node } from './trips';
import { Forecast } from './forecast';

/** What one search values, in cycles added to its forecast of the finish. */
export interface Weights {
  /** For each cycle of the mean time of service, each action, all the energy used, and each heart lost. */
  mean: number;
  action: number;
  energy: number;
  heart: number;
  /** The most that is added at random, and the seed for that. */
  noise: number;
  seed: number;
  everySide: boolean;
}

export interface BeamInput {
  level: Shift;
  /** The search goes on from the end of these, which begin with a move. */
  prefix: Uint8Array;
  /** The run, as far into the prefix as an earlier task has played it. */
  reached?: SavedRun;
  width: number;
  weights: Weights;
  /** Only better wins are wanted. */
  toBeat: Counts | undefined;
  mostWork: number;
}

/** A winning run. */
export interface FoundWin {
  inputs: Uint8Array;
  counts: Counts;
}

export interface BeamOutput {
  work: number;
  win?: FoundWin;
  /** Where the work ran out: what to go on from. */
  unfinished?: Pick<BeamInput, 'prefix' | 'reached'>;
}

/** The forecast looks this many guests past the best run of a layer. */
const HORIZON = 16;
/** Once the goal is met, any way of lasting to the end will do. */
const SURVIVAL_WIDTH = 3;

function countsAtGoal(run: Run): Counts {
  return { cycles: run.goalAt, actions: run.goalActions };
}

class Beam {
  win: Node | undefined = undefined;
  private readonly trips: Trips;
  private readonly forecast: Forecast;
  private ranked = 0;
  private toBeat: Counts | undefined;

  constructor(
    routed: RoutedHall,
    private readonly input: BeamInput,
  ) {
    this.trips = new Trips(routed.routes, input.weights.everySide);
    this.forecast = new Forecast(routed);
    this.toBeat = input.toBeat;
  }

  get work(): number {
    return this.trips.work;
  }

  /** Returns the best run under way if the work runs out first. */
  search(root: Node): Node | undefined {
    const isSurviving = root.run.goalAt !== NEVER;
    const width = Math.min(this.input.width, isSurviving ? SURVIVAL_WIDTH : NEVER);
    const layers: Node[][] = [[root]];
    for (let depth = 0; depth < layers.length; depth++) {
      const layer = this.best(layers[depth]?.filter(({ run }) => this.canImprove(run)) ?? [], width);
      layers[depth] = [];
      if (depth > 0 && layer.length > 0 && this.work > this.input.mostWork) return layer[0];
      const met: Node[] = [];
      for (const node of layer) {
        for (const child of this.trips.after(node)) {
          const { outcome, goalAt, chores } = child.run;
          if (outcome === 'won') this.keep(child);
          else if (outcome !== undefined) continue;
          else if (goalAt !== NEVER && !isSurviving) met.push(child);
          else (layers[depth + Math.max(1, chores - node.run.chores)] ??= []).push(child);
        }
      }
      for (const node of met
        .sort((a, b) => compareCounts(countsAtGoal(a.run), countsAtGoal(b.run)))
        .slice(0, SURVIVAL_WIDTH)) {
        const unfinished = this.survive(node);
        if (unfinished) return unfinished;
      }
    }
    return undefined;
  }

  private survive(node: Node): Node | undefined {
    if (!this.canImprove(node.run)) return undefined;
    const run = node.run.copy();
    while (run.outcome === undefined) standUntil(run, NEVER);
    this.trips.work += (run.cycle - node.run.cycle) * (4 + run.people.length);
    if (run.outcome === 'won') this.keep({ ...node, run });
    return this.search(node);
  }

  private canImprove(run: Run): boolean {
    if (!this.toBeat) return true;
    return run.goalAt === NEVER
      ? run.cycle < this.toBeat.cycles
      : compareCounts(countsAtGoal(run), this.toBeat) < 0;
  }

  private keep(node: Node): void {
    if (!this.canImprove(node.run)) return;
    this.win = node;
    this.toBeat = countsAtGoal(node.run);
  }

  /** Of runs that stand on the same cell at the same time with the same forecast, one is enough. */
  private best(nodes: Node[], width: number): Node[] {
    const [first] = nodes;
    if (!first) return nodes;
    const { forecast } = this;
    const { weights } = this.input;
    const { goal } = first.run.hall.rules;
    const ahead = HORIZON + nodes.reduce((most, { run }) => Math.max(most, run.served), 0);
    const target = first.run.goalAt === NEVER ? Math.min(goal, ahead) : ahead;
    const scored = nodes.map((node) => {
      const { run } = node;
      forecast.make(run, target);
      const outlook = forecast.finish + weights.mean * forecast.mean;
      // A hash. Where two runs share one by chance, the search only loses one of them.
      const key = draw(
        Math.round(64 * outlook),
        run.player.cell,
        run.cycle * 16 + (run.player.energy >> 13),
        1 << 30,
      );
      const cost =
        weights.action * run.actions -
        (weights.energy * run.player.energy) / FULL_ENERGY -
        weights.heart * (run.hearts - run.warnings) +
        (weights.noise * draw(weights.seed, STREAM.planner, this.ranked++, 1000)) / 1000;
      return { node, key, score: outlook + cost };
    });
    this.trips.work += nodes.length * 8 * (HORIZON + first.run.tables.length);
    const kept = new Map<number, Node>();
    for (const { node, key } of scored.sort(
      (a, b) => a.score - b.score || a.node.run.cycle - b.node.run.cycle,
    )) {
      if (!kept.has(key)) kept.set(key, node);
      if (kept.size === width) break;
    }
    return [...kept.values()];
  }
}

/** Plays a prefix, and on to the end of any step that it stops in. False if that is too much for one task. */
function playPrefix(run: Run, prefix: Uint8Array): boolean {
  const pauseAt = run.cycle + cyclesInTask(run.hall);
  while (run.outcome === undefined && (run.cycle < prefix.length || run.cycle < run.player.freeAt)) {
    if (run.cycle >= pauseAt) return false;
    step(run, prefix[run.cycle] ?? prefix.at(-1)!);
  }
  return true;
}

function rootOf(run: Run, prefix: Uint8Array): Node {
  const presses: Input[] = [];
  for (let cycle = 0; cycle < run.cycle; cycle++) presses.push(prefix[cycle] ?? prefix.at(-1)!, cycle + 1);
  return { run, presses, parent: undefined };
}

export const beamTask: Task<BeamInput, BeamOutput> = {
  name: 'shift-beam',
  run: (input) => {
    const { level, prefix, reached } = input;
    const routed = routedHallOf(level);
    const run = reached ? restoreRun(routed.hall, reached) : startRun(routed.hall, seedOf(level));
    const isPlayed = playPrefix(run, prefix);
    const replayed = (run.cycle - (reached?.cycle ?? 0)) * (4 + run.people.length);
    if (!isPlayed) return { work: replayed, unfinished: { prefix, reached: saveRun(run) } };
    const beam = new Beam(routed, input);
    const last = run.outcome === undefined ? beam.search(rootOf(run, prefix)) : undefined;
    return {
      work: beam.work + replayed,
      win: beam.win && { inputs: Uint8Array.from(inputsOf(beam.win)), counts: countsAtGoal(beam.win.run) },
      unfinished: last && { prefix: Uint8Array.from(inputsOf(last)), reached: saveRun(last.run) },
    };
  },
};
