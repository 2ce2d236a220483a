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
import { type Outing, Travel, type Trip } from './travel';

/** Where to go, and the cycle from which there is something to do there. */
interface Stop {
  area: Area;
  readyAt: number;
  isRisky: boolean;
}

/** The most stops that are tried from one run, and the most cells of each. */
const MOST_STOPS = 7;
const MOST_CELLS = 5;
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
    for (const stop of this.stopsOf(run))
      for (const cell of this.cellsOf(run, stop)) this.goTo(node, stop, cell, children);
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
  private cellsOf({ player, cycle }: Run, { area, readyAt }: Stop): number[] {
    const { routes } = this;
    const nearest = routes.to(area)[player.cell]!;
    if (nearest === 0 && readyAt <= cycle) return [player.cell];
    const wayTo = (cell: number): number => this.fieldTo(cell)[player.cell]!;
    const sides = spread(area.cells, 3 * MOST_CELLS);
    const entry = this.entryTo(area, player.cell);
    if (!sides.includes(entry)) sides.push(entry);
    const ways = sides.map(wayTo);
    const useful = sides.filter((cell, index) => {
      const way = ways[index]!;
      if (way >= NEVER) return false;
      const field = routes.toCell(cell);
      return sides.every(
        (other, at) => other === cell || ways[at]! + field[other]! > way || cycle + ways[at]! < readyAt,
      );
    });
    const chosen = spread(useful, MOST_CELLS);
    return chosen.includes(entry) ? chosen : [entry, ...chosen];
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
    const { routes } = this;
    const field = this.fieldTo(cell);
    return {
      routes,
      field,
      axis: 0,
      leavesAt: 0,
      dueAt,
      sparesEnergy: false,
      wait: 'stand',
      isRisky: false,
      until,
    };
  }

  private goTo(node: Node, { readyAt, isRisky }: Stop, cell: number, children: Node[]): void {
    const { run } = node;
    const { hall, player, cycle } = run;
    const way = this.fieldTo(cell)[player.cell]!;
    const walk = Math.ceil((way * hall.walkCycles) / hall.runCycles);
    const slack = isRisky ? cyclesOf(hall.rules.risks.holdSeconds) + SLACK_CYCLES : SLACK_CYCLES;
    const trip = this.tripTo(cell, readyAt, Math.max(readyAt, cycle + 2 * walk) + slack);
    trip.isRisky = isRisky;
    const attempt = (variant: Trip): Outing => {
      const outing = this.travel.play(node, variant);
      if (outing.isDone) children.push(outing.node);
      return outing;
    };
    const plain = attempt(trip);
    const end = plain.node.run;
    if (plain.wasHindered && plain.arrivedAt > readyAt) {
      const quicker = this.travel.detour(node, trip, plain);
      if (quicker) children.push(quicker);
    }
    // Something else was done on the way, which another way may avoid.
    if (plain.arrivedAt === NEVER || end.coins !== run.coins || plain.wasHindered)
      attempt({ ...trip, axis: 1 });
    const { fewestSteps } = this;
    const thrifty = fewestSteps?.toCell(cell);
    if (thrifty && thrifty[player.cell]! < plain.steps * STEP_COST)
      attempt({ ...trip, routes: fewestSteps!, field: thrifty, dueAt: 0 });
    if (hall.rules.energy && plain.hasRun) {
      attempt({ ...trip, dueAt: NEVER });
      if (isTired(end)) attempt({ ...trip, sparesEnergy: true });
    }
    if (end.caught === run.caught) return;
    const inTime = readyAt - way;
    const later = isRisky ? Math.max(cycle, inTime) + LOOKOUT_CYCLES : readyAt;
    const excuses: [Trip['wait'], leavesAt: number][] = [
      ['stand', inTime],
      ['work', 0],
      ['work', inTime],
      ['pace', 0],
      ['work', later],
    ];
    for (const [wait, leavesAt] of excuses) {
      if (leavesAt !== 0 && (leavesAt <= cycle || (way === 0 && !isRisky))) continue;
      const until = Math.max(trip.until, leavesAt + 2 * walk + slack);
      if (attempt({ ...trip, wait, leavesAt, until }).node.run.caught === run.caught) return;
    }
  }

  /** The last resort: to stay until something changes, in whichever way the boss puts up with. */
  private stay(node: Node, until: number, children: Node[]): void {
    const trip = this.tripTo(node.run.player.cell, NEVER, until);
    for (const wait of ['stand', 'work', 'pace'] as const) {
      const child = this.travel.play(node, { ...trip, wait }).node;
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
