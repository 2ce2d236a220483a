// Tries every change of exactly so many cells that could be a repair. A variant that fails does so by one run, and only a
// change to a cell which that run depends on can help, so only those are tried.
import type { Task } from '../../../jobs/task-runner';
import { CELLS, canStandOn } from '../../../level/cell-kinds';
import { type Variant, freeCells, WALL } from './variant';
import { type RootKind, rootsOf } from './roots';
import { ENTERED, READ, Screen, type Screened, type Screening } from './screen';

/** An edit is `cell * KINDS + kind`. */
const KINDS = 8;

/** The edits that may follow `made`. Each in turn is tried, and then left out of those after it, so that no set comes twice. */
interface Choice {
  made: number[];
  options: number[];
  next: number;
}

export interface FewCellsState {
  root: number;
  choices: Choice[];
}

interface FewCellsInput extends Screening {
  roots: RootKind;
  edits: number;
  state?: FewCellsState;
}

const cellIn = (edit: number): number => Math.floor(edit / KINDS);

class FewCells {
  private readonly screen: Screen;
  private free: { growth: Variant['growth']; cells: Uint8Array } | undefined;

  constructor(private readonly task: FewCellsInput) {
    this.screen = new Screen(task);
  }

  run(): Screened<FewCellsState> {
    const { screen, task } = this;
    const roots = rootsOf(task, task.roots);
    screen.machine.charge(roots.count + 50 * task.level.width * task.level.height);
    const state = copyOf(task.state);
    for (; state.root < roots.count; state.root++) {
      const root = roots.at(state.root);
      screen.machine.charge(root.cells.length);
      if (task.edits === 0) {
        if (screen.passes(root)) return screen.result({ root: state.root + 1, choices: [] }, root);
      } else {
        if (state.choices.length === 0) state.choices.push(this.choiceAfter(root, [], []));
        const survivor = this.explore(root, state.choices);
        if (state.choices.length > 0) return screen.result(state, survivor);
      }
      if (!screen.hasWorkLeft) return screen.result({ root: state.root + 1, choices: [] });
    }
    return screen.result<FewCellsState>(undefined);
  }

  /** Goes on until a variant passes, the work is spent, or no choice is left. */
  private explore(root: Variant, choices: Choice[]): Variant | undefined {
    const { screen, task } = this;
    const variant = { ...root, cells: root.cells.slice() };
    for (let choice = choices.at(-1); choice; choice = choices.at(-1)) {
      const option = choice.options[choice.next++];
      if (option === undefined) {
        choices.pop();
        continue;
      }
      const made = [...choice.made, option];
      for (const edit of made) variant.cells[cellIn(edit)] = edit % KINDS;
      if (made.length < task.edits) choices.push(this.choiceAfter(variant, made, choices));
      else if (screen.passes(variant)) return variant;
      for (const edit of made) variant.cells[cellIn(edit)] = root.cells[cellIn(edit)]!;
      if (!screen.hasWorkLeft) break;
    }
    return undefined;
  }

  private choiceAfter(variant: Variant, made: number[], earlier: readonly Choice[]): Choice {
    const { screen, task } = this;
    if (this.free?.growth !== variant.growth) {
      this.free = { growth: variant.growth, cells: freeCells(task, variant) };
      screen.machine.charge(20 * variant.cells.length);
    }
    const free = this.free.cells;
    // A variant that no run is in the way of was tried with fewer edits. If it does not teach what it should, any cell may help.
    const cells =
      screen.culprits(variant) ??
      (task.teaches.length > 0 ? Array.from(free.keys(), (cell) => [cell, ENTERED] as const) : []);
    const tried = new Set(earlier.flatMap(({ options, next }) => options.slice(0, next)));
    const options: number[] = [];
    for (const [cell, how] of cells) {
      if (!free[cell] || made.some((edit) => cellIn(edit) === cell)) continue;
      const now = variant.cells[cell]!;
      const holdsFigure = cell === variant.target || cell === variant.start >> 2;
      for (const kind of screen.kinds) {
        const matters = how === READ ? (kind === WALL) !== (now === WALL) : kind !== now;
        const fits = !holdsFigure || canStandOn(CELLS[kind]);
        if (matters && fits && !tried.has(cell * KINDS + kind)) options.push(cell * KINDS + kind);
      }
    }
    screen.machine.charge(10 * (options.length + tried.size));
    return { made, options, next: 0 };
  }
}

/** A task leaves its input as it was. */
function copyOf({ root, choices }: FewCellsState = { root: 0, choices: [] }): FewCellsState {
  return { root, choices: choices.map((choice) => ({ ...choice })) };
}

export const fewCellsTask: Task<FewCellsInput, Screened<FewCellsState>> = {
  name: 'puzzle-repair-cells',
  run: (task) => new FewCells(task).run(),
};
