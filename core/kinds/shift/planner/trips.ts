// The planner's move is a trip: going to a fixture, and waiting there until something is done. This file chooses the
// trips. Each is first played the plain way, and then in other ways only where that showed a reason to.
import { memoizeWeak } from '../../../memoize';
import { choresOf } from '../chores';
import type { Area } from '../engine/floor';
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { FULL_ENERGY } from '../engine/values';
import { isTired, wouldEat } from '../mechanics/energy';
import { Routes } from '../routes';
import type { Forecast, Target } from './forecast';
import type { Node } from './nodes';
import { type Outing, Travel, Trip } from './travel';

/** Where to go, and the cycle from which there is something to do there. */
interface Stop {
  area: Area;
  readyAt: number;
  isRisky: boolean;
}

/** The most stops that are tried from one run, and the most cells of each. */
const MOST_STOPS = 7;
const MOST_CELLS = 4;
/** The extra time that a trip is allowed for people, spills and frights on the way. */
const SLACK_CYCLES = cyclesOf(3);
/** With less than this much energy above `lowPercent`, a rest of `REST_CYCLES` is tried. */
const WEARY_PERCENT = 10;
const REST_CYCLES = cyclesOf(0.6);
/** How long the boss is given to go by, before a risky act that he would see. */
const LOOKOUT_CYCLES = cyclesOf(1.5);

/** In the routes of fewest steps, a step costs this much more, so that its time only breaks ties. */
const STEP_COST = 4096;

/** Undefined where the quickest way always has the fewest steps: in a hall without ice or placed spills. */
const fewestStepRoutes = memoizeWeak(({ hall, moveCycles }: Routes): Routes | undefined => {
  if (moveCycles.every((cycles) => cycles === 0 || cycles === hall.runCycles)) return undefined;
  const routes = new Routes(hall);
  routes.moveCycles.set(moveCycles.map((cycles) => cycles + STEP_COST));
  return routes;
});

export class Trips {
  readonly travel: Travel;
  private readonly fewestSteps: Routes | undefined;
  /** The cells whose distance fields have been counted as work. */
  private readonly ends = new Set<number>();

  constructor(
    private readonly routes: Routes,
    private readonly forecast: Forecast,
    private readonly countsCoins: boolean,
  ) {
    this.travel = new Travel(countsCoins);
    this.fewestSteps = fewestStepRoutes(routes);
  }

  /** Each sensible thing to do next, played until something has been done. There is always at least one. */
  after(node: Node): Node[] {
    const { run } = node;
    const children: Node[] = [];
    for (const stop of this.stopsOf(run)) this.visit(node, stop, children);
    const { energy } = run.hall.rules;
    const restEnds = Math.min(
      run.cycle + cyclesOf(energy?.pauseSeconds ?? 0) + REST_CYCLES,
      run.hall.timeLimit,
    );
    if (!children.some(({ run: { outcome } }) => outcome === undefined || outcome === 'won'))
      this.stay(node, Math.min(run.serviceDue, run.hall.timeLimit), children);
    else if (energy && 100 * run.player.energy < (energy.lowPercent + WEARY_PERCENT) * FULL_ENERGY)
      children.push(this.travel.play(node, this.tripTo(run.player.cell, NEVER, restEnds)).node);
    return children;
  }

  private stopsOf(run: Run): Stop[] {
    const { hall, player, cycle, tables } = run;
    const targets: Target[] = choresOf(run);
    for (const stop of this.forecast.firstStops(run))
      if (!targets.some(({ fixture }) => fixture === stop.fixture)) targets.push(stop);
    for (const fixture of 2 * player.energy < FULL_ENERGY ? hall.fixtures : [])
      if (fixture.kind === 'snack' && wouldEat(run, fixture.index)) targets.push({ fixture, readyAt: 0 });
    const reachedAt = (area: Area): number => cycle + this.routes.to(area)[player.cell]!;
    const stops = targets.map(({ fixture, readyAt }) => ({ area: fixture.area, readyAt, isRisky: false }));
    if (this.countsCoins) {
      for (const [index, { tip, tipAt, tipUntil }] of tables.entries()) {
        const { area } = hall.tables[index]!;
        if (tip > 0 && reachedAt(area) < tipUntil) stops.push({ area, readyAt: tipAt, isRisky: false });
      }
      if (hall.rules.risks.bonusCoins > 0)
        stops.push({ area: hall.riskArea, readyAt: player.nextRiskAt, isRisky: true });
    }
    const soonest = ({ area, readyAt }: Stop): number => Math.max(reachedAt(area), readyAt);
    const open = stops.filter((stop) => soonest(stop) < NEVER);
    return open.length > MOST_STOPS
      ? open.sort((a, b) => soonest(a) - soonest(b)).slice(0, MOST_STOPS)
      : open;
  }

  /** The sides to come to a stop from. One that is reached by way of another matters only with time to spare. */
  private otherSides({ player, cycle }: Run, { area, readyAt }: Stop, entry: number): number[] {
    const { routes } = this;
    const nearest = routes.to(area)[player.cell]!;
    if (nearest === 0 && readyAt <= cycle) return [];
    const wayTo = (cell: number): number => this.fieldTo(cell)[player.cell]!;
    const sides = spread(area.cells, 3 * MOST_CELLS);
    if (!sides.includes(entry)) sides.push(entry);
    const ways = sides.map(wayTo);
    const useful = sides.filter((cell, index) => {
      const way = ways[index]!;
      if (way >= NEVER || cell === entry) return false;
      const field = routes.toCell(cell);
      return sides.every(
        (other, at) => other === cell || ways[at]! + field[other]! > way || cycle + ways[at]! < readyAt,
      );
    });
    return spread(useful, MOST_CELLS);
  }

  /** The cell at which the quickest way enters an area. */
  private entryTo(area: Area, from: number): number {
    const { landings, moveCycles } = this.routes;
    const field = this.routes.to(area);
    let cell = from;
    while (field[cell] !== 0) {
      let move = 4 * cell;
      while (field[landings[move]!]! + moveCycles[move]! !== field[cell]) move++;
      cell = landings[move]!;
    }
    return cell;
  }

  private fieldTo(cell: number): Int32Array {
    if (!this.ends.has(cell)) this.travel.work += 2 * this.routes.hall.floor.size;
    this.ends.add(cell);
    return this.routes.toCell(cell);
  }

  private tripTo(cell: number, dueAt: number, until: number): Trip {
    return new Trip(this.routes, this.fieldTo(cell), dueAt, until);
  }

  /** Goes to the nearest side of a stop. Its other sides are among the other ways. */
  private visit(node: Node, stop: Stop, children: Node[]): void {
    const entry = this.entryTo(stop.area, node.run.player.cell);
    const last = this.goTo(node, stop, entry, children);
    if (!last) return;
    const { otherWays } = last;
    last.otherWays = (others) => {
      otherWays?.(others);
      for (const cell of this.otherSides(node.run, stop, entry)) this.goTo(node, stop, cell, others);
    };
  }

  /** The plain way and, for as long as the boss objects, other ways of waiting. Returns the last run that it added. */
  private goTo(node: Node, { readyAt, isRisky }: Stop, cell: number, children: Node[]): Node | undefined {
    const { hall, player, cycle, caught } = node.run;
    const field = this.fieldTo(cell);
    const way = field[player.cell]!;
    const slack = SLACK_CYCLES + (isRisky ? cyclesOf(hall.rules.risks.holdSeconds) : 0);
    const longest = 2 * Math.ceil((way * hall.walkCycles) / hall.runCycles) + slack;
    let trip = new Trip(this.routes, field, readyAt, Math.max(readyAt + slack, cycle + longest));
    trip.isRisky = isRisky;
    let outing = this.travel.play(node, trip);
    let last: Node | undefined;
    if (outing.isDone) children.push((last = outing.node));
    if (outing.node.run.caught !== caught) {
      const inTime = readyAt - way;
      const excuses: [Trip['wait'], leavesAt: number][] = [
        ['stand', inTime],
        ['work', 0],
        ['work', inTime],
        ['pace', 0],
        ['work', isRisky ? Math.max(cycle, inTime) + LOOKOUT_CYCLES : readyAt],
      ];
      for (const [wait, leavesAt] of excuses) {
        if (leavesAt !== 0 && (leavesAt <= cycle || (way === 0 && !isRisky))) continue;
        const excused = trip.with({ wait, leavesAt, until: Math.max(trip.until, leavesAt + longest) });
        const again = this.travel.play(node, excused);
        if (again.isDone) children.push((last = again.node));
        if (again.node.run.caught !== caught) continue;
        trip = excused;
        outing = again;
        break;
      }
    }
    if (last && way > 0) last.otherWays = (others) => this.otherWays(node, trip, cell, outing, others);
    return last;
  }

  private otherWays(node: Node, trip: Trip, cell: number, plain: Outing, children: Node[]): void {
    const { hall, player, coins } = node.run;
    const { fewestSteps, travel } = this;
    const end = plain.node.run;
    const variants: Trip[] = [];
    // Someone was in the way, or something else was done on it, which another way may avoid.
    if (plain.wasHindered || plain.arrivedAt === NEVER || end.coins !== coins)
      variants.push(trip.with({ axis: 1 }));
    const field = fewestSteps?.toCell(cell);
    if (fewestSteps && field && field[player.cell]! < plain.steps * STEP_COST)
      variants.push(trip.with({ routes: fewestSteps, field, dueAt: 0 }));
    if (hall.rules.energy && plain.hasRun) {
      variants.push(trip.with({ dueAt: NEVER }));
      if (isTired(end)) variants.push(trip.with({ sparesEnergy: true }));
    }
    for (const variant of variants) {
      const outing = travel.play(node, variant);
      if (outing.isDone) children.push(outing.node);
    }
    const quicker = plain.wasHindered && plain.arrivedAt > trip.dueAt && travel.detour(node, trip, plain);
    if (quicker) children.push(quicker);
  }

  /** The last resort: to stay until something changes, in whichever way the boss puts up with. */
  private stay(node: Node, until: number, children: Node[]): void {
    const trip = this.tripTo(node.run.player.cell, NEVER, until);
    for (const wait of ['stand', 'work', 'pace'] as const) {
      const child = this.travel.play(node, trip.with({ wait })).node;
      children.push(child);
      if (child.run.caught === node.run.caught) return;
    }
  }
}

/** At most so many of some cells, evenly spaced. */
function spread(cells: readonly number[], most: number): number[] {
  if (cells.length <= most) return [...cells];
  return Array.from(
    { length: most },
    (_, index) => cells[Math.round((index * (cells.length - 1)) / (most - 1))]!,
  );
}
