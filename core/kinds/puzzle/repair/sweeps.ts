// Sweeps: each tries one family of changes, within a budget, and keeps those that prove to be repairs.
import type { Task } from '../../../jobs/task-runner';
import { overlaps } from '../../../level/grid';
import type { Cell, Puzzle } from '../../../level/level';
import type { KindRepairSearch } from '../../../level/repair';
import { actionsIn } from '../program';
import { changeOf, repairOf, type SizedRepair } from './describe';
import { changedCells, type Variant, variantOf, levelOf } from './variant';
import { fewCellsTask } from './few-cells';
import type { Judge } from './judge';
import type { RootKind } from './roots';
import type { Screened, Screening } from './screen';
import { type Toolbox, withToolbox } from './toolbox';
import { wanderTask } from './wander';

/** Work is counted in the solver's loop passes. A task takes some tens of milliseconds. */
const TASK_WORK = 200_000;
const SWEEP_WORK = 4_000_000;
/** A random walk gets so many times the budget of another sweep. */
const WANDER_SHARE = 3;

/** Repairs of one family are alike, so few of each are offered. */
export type Family =
  | 'cells'
  | 'target'
  | 'start'
  | 'growth'
  | 'palette'
  | 'starters'
  | 'larger'
  | 'blocks-only';

export interface Sweep {
  family: Family;
  toolbox: Toolbox;
  /** Without `roots`, it is a random walk. */
  roots?: RootKind;
  edits: number;
  kinds: readonly Cell[];
}

/** `all`: none of the changes is a further repair. `some`: the work ran out. `enough`: the family has its repairs. */
export type Coverage = 'all' | 'some' | 'enough';

export interface Limits {
  /** For one proof. */
  proof: number;
  /** No task or proof begins once the judge has spent this much. */
  total: number;
  /** Whether the work of proofs counts toward a sweep's own budget. */
  countsProofs: boolean;
}

export class Sweeper {
  found: (SizedRepair & { family: Family })[] = [];
  variants = 0;
  /** Variants that no rival beat, but whose proof ran out of work. */
  unproven = 0;
  private readonly judged = new Set<string>();

  constructor(
    private readonly level: Puzzle,
    private readonly search: KindRepairSearch,
    private readonly judge: Judge,
    private readonly mostCycles: number,
    private readonly onFound: () => void,
  ) {}

  count(...families: Family[]): number {
    return this.found.filter(({ family }) => families.includes(family)).length;
  }

  run(sweep: Sweep, limits: Limits): Promise<Coverage> {
    const { roots, edits } = sweep;
    const { work = SWEEP_WORK } = this.search;
    return roots
      ? this.drive(sweep, limits, work, fewCellsTask, { roots, edits })
      : this.drive(sweep, limits, WANDER_SHARE * work, wanderTask, {});
  }

  private async drive<Extra, State>(
    sweep: Sweep,
    limits: Limits,
    budget: number,
    task: Task<Screening & Extra & { state?: State }, Screened<State>>,
    extra: Extra,
  ): Promise<Coverage> {
    const { judge, search, mostCycles } = this;
    const { family, kinds, roots } = sweep;
    const { runner, occupied, teaches } = search;
    const level = withToolbox(this.level, sweep.toolbox);
    const mayRecount = (roots ?? 'growth') === 'growth' && actionsIn(level.optimalSolution ?? []).has('for');
    let state: State | undefined;
    for (let spent = 0; spent < budget && judge.spent < limits.total; ) {
      // A random walk goes on for up to half its budget, in search of a smaller repair than its first.
      if (this.count(family) > 0 && !roots && spent > budget / 2) return 'enough';
      if (roots && this.count(family) >= (family === 'cells' ? 2 : 1)) return 'enough';
      if (!mayRecount && judge.hasShortcut(level)) return 'all';
      const rivals = judge.rivalsOn(level).filter(({ byCycles }) => !byCycles || family !== 'blocks-only');
      const input = {
        level,
        occupied,
        teaches,
        rivals,
        kinds,
        mostCycles,
        quota: Math.min(TASK_WORK, budget),
        state,
        ...extra,
      };
      const result = await runner.run(task, input);
      const before = (judge.spent += result.work);
      this.variants += result.variants;
      // The next variant is much like one that could not be proven, and would fare the same.
      if (result.survivor && !(await this.consider(sweep, result.survivor, limits.proof))) return 'some';
      spent += result.work + (limits.countsProofs ? judge.spent - before : 0);
      state = result.state;
      if (!state) return 'all';
    }
    return 'some';
  }

  /** Resolves with false if the variant could be neither proven nor refuted. */
  private async consider({ family, toolbox }: Sweep, variant: Variant, work: number): Promise<boolean> {
    const { level, judge } = this;
    const key = JSON.stringify([
      toolbox,
      variant.stride,
      variant.cells.join(''),
      variant.start,
      variant.target,
      variant.solution,
    ]);
    if (this.judged.has(key) || this.isOutdone(family, toolbox, variant)) return true;
    const verdict = await judge.verdictOn(
      levelOf(withToolbox(level, toolbox), variant),
      work,
      family === 'blocks-only',
    );
    if (verdict.is === 'unproven') {
      this.unproven++;
      return false;
    }
    this.judged.add(key);
    if (verdict.is !== 'par' || (await this.movesNeedlessly(family, variant, work))) return true;
    const loosest = family === 'larger' ? await this.loosened(toolbox, variant, work) : toolbox;
    const others = this.found.filter((one) => family !== 'larger' || one.family !== family);
    this.found = [...others, { ...repairOf(level, loosest, variant, verdict), family }];
    this.onFound();
    return true;
  }

  /** Whether its family has a repair that changes the same spot or, for a larger change, one that is no larger. */
  private isOutdone(family: Family, toolbox: Toolbox, variant: Variant): boolean {
    const { size, changed } = changeOf(this.level, toolbox, variant);
    const around = changed.map(({ x, y }) => ({ x: x - 1, y: y - 1, width: 3, height: 3 }));
    return this.found.some(
      (one) =>
        one.family === family &&
        (family === 'larger'
          ? one.size <= size
          : one.changed.some((rect) => around.some((spot) => overlaps(rect, spot)))),
    );
  }

  /** Whether the variant's cells are a repair without its move of the start or the target. */
  private async movesNeedlessly(family: Family, variant: Variant, work: number): Promise<boolean> {
    const origin = variantOf(this.level);
    if ((family !== 'start' && family !== 'target') || changedCells(variant, origin).length === 0)
      return false;
    return (
      (await this.judge.verdictOn(levelOf(this.level, { ...origin, cells: variant.cells }), work)).is ===
      'par'
    );
  }

  /** Gives back each part of the toolbox that the repair can do without taking. */
  private async loosened(tightest: Toolbox, variant: Variant, work: number): Promise<Toolbox> {
    let toolbox = tightest;
    const keepIfPar = async (looser: Toolbox): Promise<void> => {
      const verdict = await this.judge.verdictOn(levelOf(withToolbox(this.level, looser), variant), work);
      if (verdict.is === 'par') toolbox = looser;
    };
    if (toolbox.locked.length > 0) await keepIfPar({ ...toolbox, locked: [] });
    for (const action of tightest.withdrawn)
      await keepIfPar({ ...toolbox, withdrawn: toolbox.withdrawn.filter((other) => other !== action) });
    return toolbox;
  }
}
