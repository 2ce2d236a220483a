// Plays the planner's trips in the real engine with real inputs, so whatever is found replays as it is.
import { occupantsOf, type Run } from '../engine/run';
import { advance, standUntil, step } from '../engine/step';
import { cyclesOf, NEVER } from '../engine/time';
import { INPUT, type Input } from '../inputs';
import { isTired } from '../mechanics/energy';
import { riskOnOffer } from '../mechanics/risks';
import { slownessAt } from '../mechanics/spills';
import { FULL_ENERGY } from '../engine/values';
import type { Routes } from '../routes';
import { fidget, press, standStill, steer } from '../steering';
import { childOf, type Node, record } from './nodes';

/** Going somewhere, and waiting there until something is done. */
export class Trip {
  /** Of equal moves, those along this axis come first. */
  axis = 0;
  /** The player waits where they are until this cycle. */
  leavesAt = 0;
  /** Whether the player also walks where running on would tire them. */
  sparesEnergy = false;
  wait: 'stand' | 'work' | 'pace' = 'stand';
  /** Whether the trip is for a risky act. */
  isRisky = false;

  constructor(
    /** The routes that the trip follows, and their distance field to where it goes. */
    public routes: Routes,
    public field: Int32Array,
    /** The player walks for as long as that gets them there by this cycle. */
    public dueAt: number,
    /** The trip is given up if nothing has come of it by this cycle. */
    public until: number,
  ) {}

  /** A changed copy. One made by spreading would have another shape to V8, which slows every step that reads it. */
  with(changes: Partial<Trip>): Trip {
    const copy = new Trip(this.routes, this.field, this.dueAt, this.until);
    copy.axis = this.axis;
    copy.leavesAt = this.leavesAt;
    copy.sparesEnergy = this.sparesEnergy;
    copy.wait = this.wait;
    copy.isRisky = this.isRisky;
    return Object.assign(copy, changes);
  }
}

/** How a trip went. */
export interface Outing {
  node: Node;
  /** Whether it ended in a chore, a snack, a win, or coins where they count. */
  isDone: boolean;
  /** The cycle at which the player got there, or `NEVER`. */
  arrivedAt: number;
  steps: number;
  hasRun: boolean;
  /** Whether a person or a mishap's spill was in the way. */
  wasHindered: boolean;
}

/** A search for a way round tries this many steps for each one of the straight way. */
const DETOUR_EFFORT = 2;

export class Travel {
  /** Counts the player's moves, other people's, and copies of the run, each roughly by what it costs. */
  work = 0;

  constructor(private readonly countsCoins: boolean) {}

  play(from: Node, trip: Trip): Outing {
    const { routes, field, axis } = trip;
    const node = this.branch(from);
    const { run } = node;
    const { player, hall } = run;
    const outing = { node, isDone: false, arrivedAt: NEVER, steps: 0, hasRun: false, wasHindered: false };
    do {
      const direction = run.cycle < trip.leavesAt ? -1 : steer(run, routes, field, axis, false);
      if (direction < 0) this.wait(node, trip);
      else {
        const next = player.cell + hall.floor.offsets[direction]!;
        const isRunning = shouldRun(run, trip);
        outing.hasRun ||= isRunning;
        outing.wasHindered ||= occupantsOf(run)[next] !== 0 || slownessAt(run, next) > hall.floor.slow[next]!;
        this.hold(node, press(run, direction, isRunning));
        if (player.activity !== 'pushing') outing.steps++;
      }
      if (field[player.cell] === 0)
        outing.arrivedAt = Math.min(outing.arrivedAt, direction < 0 ? from.run.cycle : run.cycle);
      outing.isDone = this.isDone(from.run, run);
    } while (!outing.isDone && run.outcome === undefined && run.cycle < trip.until);
    return outing;
  }

  /**
   * The trip by the quickest way among the people and spills as they will be, if that gets there before the straight
   * way did. It is an A* search over steps, in which a step is played only when its turn comes.
   */
  detour(from: Node, trip: Trip, straight: Outing): Node | undefined {
    const { landings, moveCycles } = trip.routes;
    const { field } = trip;
    const before = Math.min(straight.arrivedAt, straight.node.run.cycle);
    const open: { node: Node; direction: number; rank: number }[] = [];
    const reachedAt = new Map<number, number>();
    const addStepsFrom = (node: Node): void => {
      const { cycle, player } = node.run;
      reachedAt.set(player.cell, cycle);
      for (let direction = 0; direction < 4; direction++) {
        const landing = landings[4 * player.cell + direction]!;
        const arrival = cycle + moveCycles[4 * player.cell + direction]! + field[landing]!;
        // Of equal ways, the one that is nearest its end is tried first.
        if (arrival < before) open.push({ node, direction, rank: arrival + 1 - 1 / (1 + field[landing]!) });
      }
    };
    addStepsFrom(from);
    for (let left = DETOUR_EFFORT * straight.steps + 4; left > 0 && open.length > 0; ) {
      let first = 0;
      for (let index = 1; index < open.length; index++)
        if (open[index]!.rank < open[first]!.rank) first = index;
      const { node: parent, direction } = open[first]!;
      open[first] = open.at(-1)!;
      open.pop();
      const move = 4 * parent.run.player.cell + direction;
      if ((reachedAt.get(landings[move]!) ?? NEVER) <= parent.run.cycle + moveCycles[move]!) continue;
      left--;
      const node = this.branch(parent);
      const { run } = node;
      do this.hold(node, press(run, direction, true));
      while (run.player.activity === 'pushing' && run.outcome === undefined && run.cycle < before);
      if (this.isDone(from.run, run)) return node;
      if (run.outcome !== undefined) continue;
      if (field[run.player.cell] !== 0) addStepsFrom(node);
      else {
        const rest = this.play(node, trip);
        return rest.isDone ? rest.node : undefined;
      }
    }
    return undefined;
  }

  /** Plays on with the inputs of a whole run, until something is done. Past their end, the player waits. */
  follow(from: Node, inputs: Uint8Array): Node {
    const node = this.branch(from);
    const { run } = node;
    do {
      const input = inputs[run.cycle] ?? INPUT.wait;
      step(run, input);
      record(node, input);
    } while (run.outcome === undefined && run.cycle > 0 && !this.isDone(from.run, run));
    this.work += (run.cycle - from.run.cycle) * (4 + run.people.length);
    return node;
  }

  private isDone(before: Run, run: Run): boolean {
    if (run.chores !== before.chores || run.snacksAt !== before.snacksAt) return true;
    return run.outcome === 'won' || (this.countsCoins && run.coins !== before.coins);
  }

  private branch(from: Node): Node {
    this.work += 4 * (30 + from.run.people.length + from.run.tables.length);
    return childOf(from);
  }

  private hold(node: Node, input: Input, until = 0): void {
    const { run } = node;
    const began = run.cycle;
    if (input === INPUT.wait) standUntil(run, until);
    else advance(run, input);
    record(node, input);
    this.work += 30 + (run.cycle - began) * run.people.length;
  }

  private wait(node: Node, { routes, field, leavesAt, wait, isRisky, until }: Trip): void {
    const { run } = node;
    const { cycle, player, hall } = run;
    let end = cycle < leavesAt ? leavesAt : until;
    if (cycle === 0) return this.hold(node, standStill(run, routes));
    if (isRisky && cycle >= leavesAt) {
      if (riskOnOffer(run)) return this.hold(node, INPUT.risk);
      if (player.nextRiskAt > cycle) end = Math.min(end, player.nextRiskAt);
    }
    if (wait === 'work') return this.hold(node, INPUT.fakeWork);
    if (wait === 'stand') return this.hold(node, INPUT.wait, end);
    const movesAt = player.busyAt + cyclesOf(hall.rules.boss?.idleSeconds ?? 0) - 1;
    this.hold(node, cycle >= movesAt ? fidget(run, routes, field) : INPUT.wait, Math.min(end, movesAt));
  }
}

function shouldRun(run: Run, { field, dueAt, sparesEnergy }: Trip): boolean {
  const { player, hall } = run;
  const { energy } = hall.rules;
  if (!energy) return true;
  if (isTired(run) || run.cycle + (field[player.cell]! * hall.walkCycles) / hall.runCycles <= dueAt)
    return false;
  // A step's drain is well under a second's, even in a spill.
  const reserve = energy.lowPercent + (energy.runDrain + energy.workDrain) / 4;
  return !sparesEnergy || player.energy >= (reserve * FULL_ENERGY) / 100;
}
