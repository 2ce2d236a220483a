// Looks for a route on which a program is par, by simulated annealing. A change gives one cell another kind and lays the
// route again. The cost counts the known rivals that still win, and what looks unplanned.
import { pointOf } from '../board';
import type { Dice } from '../../../dice';
import type { Code } from '../flat-code';
import type { Judge } from './judge';
import { type Decide, Extent, type Room, type Route, RouteLayer } from './lay-route';
import { routeKey } from './likeness';
import { clutterAt, GROUND, ICE, isOpen, openSides, type Sketch, TRAP, UNDECIDED, WALL } from './sketch';
import { track } from './walker';

export interface RouteStyle {
  room: Room;
  /** How many cells it should stop on. */
  length: number;
  /** The chance that a cell which a sensor reads is open, and that an open cell is ice. */
  openShare: number;
  iceShare: number;
  mayHaveTrap: boolean;
  /** The keys of the routes that earlier levels have. */
  taken: readonly string[];
  mayRepeat: boolean;
}

interface Candidate extends Route {
  /** The open cells that the program never asks for. They are there to lead rivals astray. */
  extras: number[];
  /** The length at which the route was cut. */
  cutAt: number;
  /** The rivals that win. */
  spoilers: Code[];
  isUsable: boolean;
  cost: number;
}

const COST = {
  unfinished: 40,
  unused: 12,
  rival: 3,
  repeat: 3,
  noSlide: 4,
  clutter: 0.9,
  /** A lone cell of ice. */
  puddle: 0.7,
  extra: 0.35,
  short: 0.45,
  long: 0.15,
  revisit: 0.03,
  emptyCell: 0.03,
};
const TEMPERATURE = 0.7;
/** Past this many winning rivals, more make no difference. */
const MOST_SPOILERS = 4;
/** The changes that are tried before the first proof, and again after each that succeeds. */
const POLISH_STEPS = 120;
const MOST_PROOFS = 3;
/** What laying a route counts as beyond its walk, in loop passes. */
const LAY_WORK = 60;

export class RouteSearch {
  private readonly layer: RouteLayer;
  private current: Candidate;
  private lays = 0;
  /** Whether any route has got past all the rivals that were known at the time. */
  hasPromise = false;

  constructor(
    private readonly judge: Judge,
    private readonly style: RouteStyle,
    private readonly dice: Dice,
  ) {
    this.layer = new RouteLayer(judge.brief.program, style.room);
    this.current = this.candidate(new Uint8Array(), [], style.length, Infinity);
  }

  get work(): number {
    return this.lays * LAY_WORK + this.layer.allCycles / 2;
  }

  /** The neatest sketch that the judge has passed by the time that `isSpent`. */
  find(isSpent: () => boolean): Sketch | undefined {
    this.current = this.rated(this.current, Infinity);
    let passed: Candidate | undefined;
    let steps = POLISH_STEPS;
    for (let proofs = 0; proofs < MOST_PROOFS && !isSpent(); ) {
      const best = this.anneal(steps, passed?.cost ?? Infinity);
      this.hasPromise ||= best !== undefined;
      const verdict = best && this.judge.verdictOn(best.sketch);
      if (verdict === 'unproven') return best!.sketch;
      if (verdict === 'par') passed = best;
      if (passed && verdict !== 'spoilt') proofs++;
      // While rivals are still turning up, the solver is asked often, since each of them guides the changes.
      steps = passed ? POLISH_STEPS : POLISH_STEPS / 6;
      if (verdict === 'spoilt') this.current = this.rated(this.current, Infinity);
    }
    return passed?.sketch;
  }

  /** The cheapest usable candidate that costs less than `most`. */
  private anneal(steps: number, most: number): Candidate | undefined {
    let best: Candidate | undefined;
    for (let step = 0; step < steps; step++) {
      const allowed = this.current.cost - TEMPERATURE * Math.log(1 - this.dice.share());
      const changed = this.changed(allowed);
      if (changed.cost > allowed) continue;
      this.current = changed;
      if (changed.isUsable && changed.cost < (best?.cost ?? most)) best = changed;
    }
    return best;
  }

  private changed(allowed: number): Candidate {
    const { dice, current } = this;
    const { sketch, asked, spoilers } = current;
    const wishes = sketch.cells.slice();
    let { extras, cutAt } = current;
    const roll = dice.share();
    if (roll < 0.12 || asked.length === 0) {
      cutAt = Math.max(1, current.length + dice.pick([-3, -2, -1, 1, 2, 3, 6]));
    } else if (roll < 0.2 && extras.length > 0) {
      extras = extras.toSpliced(dice.below(extras.length), 1);
    } else if (roll < 0.6 && spoilers.length > 0) {
      const looked = track(sketch, dice.pick(spoilers)).looked;
      const unasked = looked.filter((cell) => !asked.includes(cell));
      const cell = dice.pick(unasked.length > 0 && dice.chance(0.7) ? unasked : looked);
      wishes[cell] = this.otherKind(sketch, cell);
      if (!extras.includes(cell)) extras = [...extras, cell];
    } else {
      // Late cells are changed most, since the route up to them stays.
      const index = Math.max(dice.below(asked.length), dice.chance(0.5) ? dice.below(asked.length) : 0);
      wishes[asked[index]!] = this.otherKind(sketch, asked[index]!);
      if (dice.chance(0.4)) for (const cell of asked.slice(index + 1)) wishes[cell] = UNDECIDED;
      cutAt = Math.max(cutAt, dice.chance(0.5) ? this.style.length : 0);
    }
    return this.candidate(wishes, extras, cutAt, allowed);
  }

  private otherKind({ cells }: Sketch, cell: number): number {
    const { dice, style } = this;
    if (style.mayHaveTrap && dice.chance(0.25) && !cells.includes(TRAP)) return TRAP;
    if (!isOpen(cells[cell])) return this.openKind();
    return style.iceShare > 0 && dice.chance(0.6) ? GROUND + ICE - Math.min(ICE, cells[cell]!) : WALL;
  }

  private openKind(): number {
    return this.dice.chance(this.style.iceShare) ? ICE : GROUND;
  }

  /** Lays the route with the kinds in `wishes` where it can, and adds those of `extras` that still adjoin it. */
  private candidate(
    wishes: Uint8Array,
    extras: readonly number[],
    cutAt: number,
    allowed: number,
  ): Candidate {
    const { dice, style } = this;
    const decide: Decide = (sketch, cell, asker) => {
      const wish = wishes[cell] ?? UNDECIDED;
      if (asker === 'move') return wish === GROUND || wish === ICE ? wish : this.openKind();
      if (wish !== UNDECIDED) return wish;
      const share = asker === 'slide' ? 0.85 : style.openShare;
      if (asker === 'slide' && dice.chance(0.4)) return ICE;
      return dice.chance(clutterAt(sketch, cell) > 0 ? share / 4 : share) ? this.openKind() : WALL;
    };
    this.lays++;
    const route = this.layer.lay(cutAt, decide);
    const { sketch } = route;
    const extent = this.extentOf(route);
    const kept = extras.filter((cell) => {
      const isFree = sketch.cells[cell] === UNDECIDED && extent.fits(cell) && openSides(sketch, cell) > 0;
      if (!isFree || !isOpen(wishes[cell])) return false;
      sketch.cells[cell] = wishes[cell]!;
      extent.add(cell);
      return true;
    });
    return this.rated({ ...route, extras: kept, cutAt }, allowed, extent);
  }

  private extentOf({ sketch, asked }: Route): Extent {
    const extent = new Extent(this.style.room, sketch.width);
    extent.add(sketch.start);
    for (const cell of asked) if (isOpen(sketch.cells[cell])) extent.add(cell);
    return extent;
  }

  /** Rivals are run only until the cost is known to be above `allowed`. */
  private rated(
    route: Route & Pick<Candidate, 'extras' | 'cutAt'>,
    allowed: number,
    extent = this.extentOf(route),
  ): Candidate {
    const { style } = this;
    let cost = this.costOfLooks(route, extent);
    const unusable = (more: number): Candidate => ({
      ...route,
      spoilers: [],
      isUsable: false,
      cost: cost + more,
    });
    if (route.unused > 0) return unusable(COST.unfinished + COST.unused * route.unused);
    if (cost > allowed) return unusable(0);
    const lacksSlides = style.iceShare > 0 && route.slides === 0;
    const isRepeat =
      style.taken.length > 0 &&
      style.taken.includes(routeKey(route.stops.map((cell) => pointOf(route.sketch, cell))));
    cost += (lacksSlides ? COST.noSlide : 0) + (isRepeat ? COST.repeat : 0);
    const most = Math.min(MOST_SPOILERS, Math.floor((allowed - cost) / COST.rival) + 1);
    const spoilers = this.judge.spoilers(route.sketch, most);
    const isUsable = spoilers.length === 0 && !lacksSlides && (!isRepeat || style.mayRepeat);
    return { ...route, spoilers, isUsable, cost: cost + COST.rival * spoilers.length };
  }

  private costOfLooks(route: Route & Pick<Candidate, 'extras'>, extent: Extent): number {
    const { sketch, asked, extras, length, stops } = route;
    const { cells, width } = sketch;
    let [open, puddles, clutter] = [1, 0, clutterAt(sketch, sketch.start)];
    for (const cell of [...asked, ...extras]) {
      if (!isOpen(sketch.cells[cell])) continue;
      open++;
      if (cells[cell] === ICE && ![-width, -1, 1, width].some((step) => cells[cell + step] === ICE))
        puddles++;
      clutter += clutterAt(sketch, cell);
    }
    const lack = this.style.length - length;
    return (
      COST.clutter * clutter +
      COST.puddle * puddles +
      COST.extra * extras.length +
      (lack > 0 ? COST.short * lack : -COST.long * lack) +
      COST.revisit * (stops.length - length) +
      COST.emptyCell * Math.max(0, extent.area - 2 * open)
    );
  }
}
