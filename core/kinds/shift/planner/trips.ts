// The planner's move is a trip: going to a fixture, and waiting there until something is done. Trips are played in the
// real engine with real inputs, so whatever is found replays as it is.
import { choresOf } from '../chores';
import type { Fixture } from '../engine/layout';
import { copyRun, type Run } from '../engine/run';
import { FULL_ENERGY } from '../engine/values';
import { advance, standUntil } from '../engine/step';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { wouldEat } from '../mechanics/energy';
import type { Routes } from '../routes';
import { fidget, press, standStill, steer } from '../steering';
import type { Forecast, Target } from './forecast';

/** A run, and how it came about. `presses` lists the inputs since the parent, each followed by the cycle at which it ends. */
export interface Node {
  run: Run;
  presses: number[];
  parent: Trail | undefined;
}

/** A node without its run, so that a long line of ancestors takes little memory. */
type Trail = Pick<Node, 'presses' | 'parent'>;

export function inputsOf(trail: Trail): Input[] {
  const stretches: number[][] = [];
  for (let each: Trail | undefined = trail; each; each = each.parent) stretches.push(each.presses);
  const inputs: Input[] = [];
  for (const presses of stretches.reverse())
    for (let index = 0; index < presses.length; index += 2)
      while (inputs.length < presses[index + 1]!) inputs.push(presses[index]!);
  return inputs;
}

interface Trip {
  field: Int32Array;
  /** The trip is given up if nothing has come of it by this cycle. */
  until: number;
  axis: number;
  isRunning: boolean;
}

/** Ways to wait. The later ones are tried only if the boss objects to those before. */
const WAITS = ['stand', 'work', 'pace'] as const;

/** The most fixtures that are tried from one run, and the most cells beside each. */
const MOST_TARGETS = 5;
const MOST_CELLS = 4;
/** The extra time that a trip is allowed for people, spills and frights on the way. */
const SLACK_CYCLES = cyclesOf(3);

export class Trips {
  /** Counts the player's moves, other people's, and copies of the run, each roughly by what it costs. */
  work = 0;

  constructor(
    private readonly routes: Routes,
    private readonly forecast: Forecast,
    private readonly everySide: boolean,
  ) {}

  /** Each sensible thing to do next, played until something has been done. There is always at least one. */
  after(node: Node): Node[] {
    const { run } = node;
    const parent = { presses: node.presses, parent: node.parent };
    const children: Node[] = [];
    for (const trip of this.tripsOf(run)) this.attempt(run, parent, trip, children, false);
    if (children.length > 0) return children;
    const until = Math.min(run.serviceDue, run.hall.timeLimit);
    const stay = { field: this.routes.toCell(run.player.cell), until, axis: 0, isRunning: false };
    this.attempt(run, parent, stay, children, true);
    return children;
  }

  private tripsOf(run: Run): Trip[] {
    const { routes } = this;
    const { hall, player, cycle } = run;
    const wayTo = (fixture: Fixture): number => routes.to(fixture.area)[player.cell]!;
    const targets: Target[] = choresOf(run);
    for (const stop of this.forecast.firstStops(run))
      if (!targets.some(({ fixture }) => fixture === stop.fixture)) targets.push(stop);
    for (const fixture of 2 * player.energy < FULL_ENERGY ? hall.fixtures : [])
      if (fixture.kind === 'snack' && wouldEat(run, fixture.index)) targets.push({ fixture, readyAt: 0 });
    const soonest = ({ fixture, readyAt }: Target): number => Math.max(cycle + wayTo(fixture), readyAt);
    if (targets.length > MOST_TARGETS) targets.sort((a, b) => soonest(a) - soonest(b)).length = MOST_TARGETS;
    const trips: Trip[] = [];
    for (const { fixture, readyAt } of targets) {
      const way = wayTo(fixture);
      if (way >= NEVER) continue;
      const walk = Math.ceil((way * hall.walkCycles) / hall.runCycles);
      const until = Math.max(readyAt, cycle + 2 * walk) + SLACK_CYCLES;
      const field = routes.to(fixture.area);
      // Running is no use where it only makes the wait longer, and costs energy.
      const isRunning = !hall.rules.energy || cycle + 2 * walk > readyAt;
      trips.push({ field, until, axis: 0, isRunning });
      if (way > 0) trips.push({ field, until, axis: 1, isRunning });
      if (isRunning && way > 0 && hall.rules.energy) trips.push({ field, until, axis: 0, isRunning: false });
      if (cycle + way >= readyAt && !this.everySide) continue;
      // With time to spare, the side to wait on matters for what comes after.
      const { cells } = fixture.area;
      const every = Math.max(1, (cells.length - 1) / (MOST_CELLS - 1));
      for (let index = 0; Math.round(index) < cells.length; index += every)
        trips.push({ field: routes.toCell(cells[Math.round(index)]!), until, axis: 0, isRunning });
    }
    return trips;
  }

  private attempt(from: Run, parent: Trail, trip: Trip, children: Node[], isLastResort: boolean): void {
    for (const wait of WAITS) {
      const node = { run: copyRun(from), presses: [], parent };
      const isDone = this.play(node, trip, wait);
      if (isDone || isLastResort) children.push(node);
      if (node.run.caught === from.caught) return;
    }
  }

  private play({ run, presses }: Node, trip: Trip, wait: (typeof WAITS)[number]): boolean {
    const { field, until, axis, isRunning } = trip;
    const { routes } = this;
    const { player, chores, snacksAt } = run;
    const idle = cyclesOf(run.hall.rules.boss?.idleSeconds ?? 0);
    const began = run.cycle;
    let steps = 0;
    do {
      const direction = steer(run, routes, field, axis, true);
      let input: Input = direction >= 0 ? press(run, direction, isRunning) : standStill(run, routes);
      if (input === INPUT.wait && wait === 'work') input = INPUT.fakeWork;
      if (input === INPUT.wait && wait === 'pace' && run.cycle + 1 - player.busyAt >= idle)
        input = fidget(run, routes, field);
      if (input !== INPUT.wait) advance(run, input);
      else standUntil(run, wait === 'pace' ? Math.min(until, player.busyAt + idle - 1) : until);
      if (presses.at(-2) === input) presses[presses.length - 1] = run.cycle;
      else presses.push(input, run.cycle);
      steps++;
    } while (
      run.chores === chores &&
      run.snacksAt === snacksAt &&
      run.outcome === undefined &&
      run.cycle < until
    );
    this.work +=
      12 * steps + (run.cycle - began) * run.people.length + 20 * (6 + run.people.length + run.tables.length);
    return run.chores !== chores || run.snacksAt !== snacksAt || run.outcome === 'won';
  }
}
