// The planner's moves. An errand is played in the real engine with real inputs, so whatever is found replays as it is.
import { choresOf } from '../chores';
import type { Fixture } from '../engine/hall';
import { FULL_ENERGY, type Run } from '../engine/run';
import { advance, standUntil } from '../engine/step';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { wouldEat } from '../mechanics/energy';
import { hasFreeHand } from '../mechanics/hands';
import type { Routes } from '../routes';
import { fidget, press, standStill, steer } from '../steering';

/** A run, and how it came about. `presses` has an input and the cycle at which it ends, for each since the parent. */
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
  /** It is given up if nothing has come of it by this cycle. */
  until: number;
  axis: number;
  isRunning: boolean;
}

/** Ways to wait. The later ones are tried only if the boss objects to those before. */
const WAITS = ['stand', 'work', 'pace'] as const;

const MOST_CHORES = 5;
const MOST_CELLS = 4;
/** What an errand is allowed for people, spills and frights on the way. */
const SLACK_CYCLES = cyclesOf(3);

export class Trips {
  /** Counts the player's moves, other people's, and copies of the run, each roughly by what it costs. */
  work = 0;

  /** With `everySide`, each side of a thing is tried even when there is no time to spare. */
  constructor(
    private readonly routes: Routes,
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
    this.attempt(
      run,
      parent,
      { field: this.routes.toCell(run.player.cell), until, axis: 0, isRunning: false },
      children,
      true,
    );
    return children;
  }

  private tripsOf(run: Run): Trip[] {
    const { routes } = this;
    const { hall, player, cycle } = run;
    const wayTo = (fixture: Fixture): number => routes.to(fixture.area)[player.cell]!;
    const targets: { fixture: Fixture; readyAt: number }[] = choresOf(run);
    this.addComing(run, targets);
    const soonest = ({ fixture, readyAt }: (typeof targets)[number]): number =>
      Math.max(cycle + wayTo(fixture), readyAt);
    if (targets.length > MOST_CHORES) targets.sort((a, b) => soonest(a) - soonest(b)).length = MOST_CHORES;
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

  /** Unlike a player, the planner knows who comes next, and can be there first. It also thinks of snacks. */
  private addComing(run: Run, targets: { fixture: Fixture; readyAt: number }[]): void {
    const { hall, player } = run;
    const party = run.guests.at(run.parties);
    const table = run.tables[party.table]!;
    const readyAt =
      hall.isBanquet && table.phase !== 'free' ? Math.max(run.arrivalAt, table.until) : run.arrivalAt;
    const isComing = readyAt < NEVER && !(hall.isBanquet && table.phase === 'waiting');
    for (const fixture of hall.fixtures) {
      if (fixture.kind === 'snack') {
        if (2 * player.energy < FULL_ENERGY && wouldEat(run, fixture.index))
          targets.push({ fixture, readyAt: 0 });
        continue;
      }
      const isFirstStop = hall.isBanquet
        ? (fixture.stock & party.wants && hasFreeHand(run)) ||
          (fixture === hall.fixtures[party.table] && player.hands.some((item) => item & party.wants))
        : fixture.kind === 'entrance' &&
          run.queue.length === 0 &&
          run.tables.some(({ phase }) => phase === 'free');
      if (isComing && isFirstStop && !targets.some((target) => target.fixture === fixture))
        targets.push({ fixture, readyAt });
    }
  }

  private attempt(from: Run, parent: Trail, trip: Trip, children: Node[], isLastResort: boolean): void {
    for (const wait of WAITS) {
      const node = { run: from.copy(), presses: [], parent };
      const isDone = this.play(node, trip, wait);
      if (isDone || isLastResort) children.push(node);
      if (node.run.caught === from.caught) return;
    }
  }

  private play(
    { run, presses }: Node,
    { field, until, axis, isRunning }: Trip,
    wait: (typeof WAITS)[number],
  ): boolean {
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
