// Beam search over trips. Runs that have done the same number of chores compete, and the best few of them go on.
import type { Shift } from '../../../level/level';
import type { Counts } from '../../../level/solution';
import type { Task } from '../../../jobs/task-runner';
import { seedOf } from '../defaults';
import { draw, STREAM } from '../engine/random';
import { copyRun, type Run } from '../engine/run';
import { FULL_ENERGY } from '../engine/values';
import { cyclesInTask, restoreRun, type SavedRun, saveRun } from '../engine/saved-run';
import { startRun, step, waitForEnding } from '../engine/step';
import { NEVER } from '../engine/time';
import type { Input } from '../inputs';
import { compareCounts } from '../replay';
import { type Routes, cachedRoutes } from '../routes';
import { Trips, inputsOf, type Node } from './trips';
import type { Forecast } from './forecast';
import { SERVICE_PLANNING } from './services';
import { canBeat, costOf, type FoundWin } from './wins';

/** How one search ranks runs. Each weight is in cycles, which are added to the forecast of the finish. */
export interface Weights {
  /** The cost of each cycle of the mean time of service, each action, all the energy used, and each heart lost. */
  mean: number;
  action: number;
  energy: number;
  heart: number;
  /** The most that is added at random, and the seed for that. */
  noise: number;
  seed: number;
  /** Whether trips try every side of a fixture, even with no time to spare. */
  everySide: boolean;
}

export interface BeamInput {
  level: Shift;
  /** The inputs that the search goes on from. They begin with a move. */
  prefix: Uint8Array;
  /** The run, as far into the prefix as an earlier task has played it. */
  reached?: SavedRun;
  width: number;
  weights: Weights;
  /** Only better wins are wanted. */
  toBeat: Counts | undefined;
  mostWork: number;
}

export interface BeamOutput {
  work: number;
  win?: FoundWin;
  /** Set if the work ran out: what the next task should go on from. */
  unfinished?: Pick<BeamInput, 'prefix' | 'reached'>;
}

/** The forecast looks this many guests past the best run of a layer. */
const HORIZON = 16;
/** The beam's width once the goal is met, when any way of lasting to the end will do. */
const SURVIVAL_WIDTH = 3;

class Beam {
  win: Node | undefined = undefined;
  private readonly trips: Trips;
  private readonly forecast: Forecast;
  private ranked = 0;
  private toBeat: Counts | undefined;

  constructor(
    routes: Routes,
    private readonly input: BeamInput,
  ) {
    this.forecast = new SERVICE_PLANNING[routes.hall.rules.service].Forecast(routes);
    this.trips = new Trips(routes, this.forecast, input.weights.everySide);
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
      const layer = this.best(layers[depth]?.filter(({ run }) => canBeat(run, this.toBeat)) ?? [], width);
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
      met.sort((a, b) => compareCounts(costOf(a.run), costOf(b.run)));
      for (const node of met.slice(0, SURVIVAL_WIDTH)) {
        const unfinished = this.survive(node);
        if (unfinished) return unfinished;
      }
    }
    return undefined;
  }

  private survive(node: Node): Node | undefined {
    if (!canBeat(node.run, this.toBeat)) return undefined;
    const run = waitForEnding(copyRun(node.run));
    this.trips.work += (run.cycle - node.run.cycle) * (4 + run.people.length);
    if (run.outcome === 'won') this.keep({ ...node, run });
    return this.search(node);
  }

  private keep(node: Node): void {
    if (!canBeat(node.run, this.toBeat)) return;
    this.win = node;
    this.toBeat = costOf(node.run);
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
      // The key is a hash. Where two runs share one by chance, the search only loses one of them.
      const timeAndEnergy = run.cycle * 16 + (run.player.energy >> 13);
      const key = draw(Math.round(64 * outlook), run.player.cell, timeAndEnergy, 1 << 30);
      const cost =
        weights.action * run.actions -
        (weights.energy * run.player.energy) / FULL_ENERGY -
        weights.heart * (run.hearts - run.warnings) +
        (weights.noise * draw(weights.seed, STREAM.planner, this.ranked++, 1000)) / 1000;
      return { node, key, score: outlook + cost };
    });
    this.trips.work += nodes.length * 8 * (HORIZON + first.run.tables.length);
    const kept = new Map<number, Node>();
    scored.sort((a, b) => a.score - b.score || a.node.run.cycle - b.node.run.cycle);
    for (const { node, key } of scored) {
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
    const routes = cachedRoutes(level);
    const run = reached ? restoreRun(routes.hall, reached) : startRun(routes.hall, seedOf(level));
    const isPlayed = playPrefix(run, prefix);
    const replayed = (run.cycle - (reached?.cycle ?? 0)) * (4 + run.people.length);
    if (!isPlayed) return { work: replayed, unfinished: { prefix, reached: saveRun(run) } };
    const beam = new Beam(routes, input);
    const last = run.outcome === undefined ? beam.search(rootOf(run, prefix)) : undefined;
    return {
      work: beam.work + replayed,
      win: beam.win && { inputs: Uint8Array.from(inputsOf(beam.win)), counts: costOf(beam.win.run) },
      unfinished: last && { prefix: Uint8Array.from(inputsOf(last)), reached: saveRun(last.run) },
    };
  },
};
