// Looks for a larger change by a seeded random walk over maps, toward those on which fewer rivals beat the solution.
import type { Task } from '../../../jobs/task-runner';
import { CELLS, canStandOn, isTrap } from '../../../level/cell-kinds';
import { Dice } from '../../../dice';
import { changedCells, type Variant, variantOf, freeCells, GROUND, WALL } from './variant';
import { LOSES } from './machine';
import { MOST_GROWTH, placesToGrow, raisedCounts } from './roots';
import { Screen, type Screened, type Screening } from './screen';

export interface WanderState {
  /** Each task has a seed of its own. */
  seed: number;
  /** How many walks were begun, and where the latest has got to. */
  walks: number;
  variant?: Variant;
  /** The last survivor. Unless a new rival beats it, its walk is over. */
  offered?: Variant;
}

interface WanderInput extends Screening {
  state?: WanderState;
}

/** A walk that has not got better for so many steps is given up. */
const PATIENCE = 400;
/** The most walls that one step knocks through to let the solution go on. */
const MOST_DUG = 8;

class Wander {
  private readonly screen: Screen;
  private readonly dice: Dice;
  private readonly state: WanderState;
  private free: Uint8Array = new Uint8Array(0);

  constructor(private readonly task: WanderInput) {
    const { seed = 0, walks = 0, variant, offered } = task.state ?? {};
    this.screen = new Screen(task);
    this.state = {
      seed: seed + 1,
      walks,
      variant: offered && this.screen.passes(offered) ? undefined : variant,
    };
    this.dice = new Dice(seed, 0);
  }

  run(): Screened<WanderState> {
    const { screen, state, task } = this;
    while (screen.hasWorkLeft) {
      const from = state.variant ?? this.setOut(state.walks++);
      const origin = variantOf(task.level, from.growth);
      this.free = freeCells(task, origin);
      screen.machine.charge(50 * origin.cells.length);
      state.variant = this.walk(from, origin);
      if (!state.variant || !screen.passes(state.variant)) continue;
      const offered = this.shrunk(state.variant, origin);
      return screen.result({ ...state, offered }, offered);
    }
    return screen.result(state);
  }

  /** Every other walk is on a grown map, and half of those have other counts. */
  private setOut(walk: number): Variant {
    const { task, dice } = this;
    if (walk % 2 === 0) return variantOf(task.level);
    const growth = (['x', 'y'] as const)
      .map((axis) => placesToGrow(task, axis))
      .filter((places) => places.length > 0 && dice.chance(0.8))
      .map((places) => ({ ...dice.pick(places), count: dice.between(1, MOST_GROWTH) }));
    const raised = growth.length > 0 && walk % 4 === 3 ? raisedCounts(task.level) : [];
    const variant = variantOf(task.level, growth);
    return raised.length > 0 ? { ...variant, solution: dice.pick(raised) } : variant;
  }

  /** Ends on a variant that no rival beats, or where the work runs out. Undefined if it is given up. */
  private walk(from: Variant, origin: Variant): Variant | undefined {
    const { screen } = this;
    let variant = from;
    let count = screen.rivalCount(variant, Infinity);
    for (let idle = 0; count > 0 && screen.hasWorkLeft; idle++) {
      if (idle > PATIENCE) return undefined;
      const next = this.stepFrom(variant, origin);
      const nextCount = screen.rivalCount(next, count);
      if (nextCount < count) idle = 0;
      if (nextCount <= count && nextCount < Infinity) [variant, count] = [next, nextCount];
    }
    return variant;
  }

  private stepFrom(from: Variant, origin: Variant): Variant {
    const { screen, dice, free } = this;
    const variant = { ...from, cells: from.cells.slice() };
    screen.machine.charge(200 + variant.cells.length / 4);
    const culprits = [...(screen.culprits(variant) ?? free).keys()];
    const { stride } = variant;
    let cell = culprits.length > 0 ? dice.pick(culprits) : variant.start >> 2;
    do {
      const kind = dice.chance(0.2) ? origin.cells[cell]! : dice.pick(screen.kinds);
      const holdsFigure = cell === variant.target || cell === variant.start >> 2;
      const isSecondTrap = isTrap(CELLS[kind]) && variant.cells.some((other) => isTrap(CELLS[other]));
      if (free[cell] && !holdsFigure && !isSecondTrap) variant.cells[cell] = kind;
      cell += dice.pick([-stride, 1, stride, -1]);
    } while (dice.chance(0.4));
    if (dice.chance(0.05)) variant.start = variant.start - (variant.start & 3) + dice.below(4);
    return screen.runSolution(variant) === LOSES || dice.chance(0.15) ? this.retargeted(variant) : variant;
  }

  /** Lets the solution run on with no target, through some walls, and puts the target on a late cell of its way. */
  private retargeted(variant: Variant): Variant {
    const { screen, dice, free } = this;
    const { machine } = screen;
    const aimless = { ...variant, target: -1 };
    let trail: number[] = [];
    for (let digs = dice.below(MOST_DUG + 1); digs >= 0; digs--) {
      const stops: number[] = (trail = []);
      machine.watcher = { onStop: (cell) => stops.push(cell) };
      screen.runSolution(aimless);
      machine.watcher = undefined;
      if (digs === 0 || !free[machine.blockedBy]) break;
      variant.cells[machine.blockedBy] = GROUND;
    }
    const cells = [...new Set(trail)].filter((cell) => free[cell] && cell !== variant.start >> 2);
    machine.charge(10 * trail.length);
    return cells.length > 0
      ? { ...variant, target: cells.at(-1 - dice.below(dice.between(1, cells.length)))! }
      : variant;
  }

  /** Takes back each change that the known rivals do not call for. */
  private shrunk(from: Variant, origin: Variant): Variant {
    const { screen } = this;
    let variant = from;
    for (let before: Variant | undefined; before !== variant; ) {
      before = variant;
      const undoings = [
        (now: Variant) => now.start !== origin.start && { ...now, start: origin.start },
        (now: Variant) => now.target !== origin.target && { ...now, target: origin.target },
        ...changedCells(variant, origin).map((cell) => (now: Variant) => ({
          ...now,
          cells: now.cells.with(cell, origin.cells[cell]!),
        })),
      ];
      for (const undo of undoings) {
        const next = undo(variant);
        if (next && canStandOn(CELLS[next.cells[next.target] ?? WALL]) && screen.passes(next)) variant = next;
      }
    }
    return variant;
  }
}

export const wanderTask: Task<WanderInput, Screened<WanderState>> = {
  name: 'puzzle-repair-wander',
  run: (task) => new Wander(task).run(),
};
