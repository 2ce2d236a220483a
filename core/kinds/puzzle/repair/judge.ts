// Proves or refutes variants, and keeps each program that refutes one, so that later variants meet it before any proof.
import type { TaskRunner } from '../../../jobs/task-runner';
import type { Program, Puzzle, Teachable } from '../../../level/level';
import { comparePar, countActions } from '../program';
import { storedWin } from '../replay';
import type { PuzzleWin } from '../search/wins';
import { solve } from '../solve';
import { proveNeed } from '../teaches';
import { compile } from '../flat-code';
import { followsEverywhere } from '../shortcuts/everywhere';
import type { Rival } from './screen';
import { canBuild } from './toolbox';

/** What setting up a proof counts as, in loop passes: for itself, and for each cell of the map. */
const SETUP_WORK = { proof: 10_000, cell: 20 } as const;

export type Verdict =
  | { is: 'par'; win: PuzzleWin; fewestCycles: number }
  | { is: 'beaten'; by: PuzzleWin }
  | { is: 'untaught'; concept: Teachable; by: PuzzleWin }
  | { is: 'losing' | 'unproven' };

export class Judge {
  /** All the work of a repair, the screening's too. */
  spent = 0;
  proofs = 0;
  /** The rivals with fewer blocks that win every map that the solution wins. */
  readonly shortcuts: Program[] = [];
  private readonly rivals = new Map<string, Rival & { program: Program }>();
  /** For each level that was asked about, the rivals that can be built on it, and how many were looked at. */
  private readonly buildable = new WeakMap<Puzzle, { rivals: Rival[]; seen: number }>();

  constructor(
    private readonly solution: Program,
    private readonly teaches: readonly Teachable[],
    private readonly runner: TaskRunner,
  ) {}

  get rivalCount(): number {
    return this.rivals.size;
  }

  /** The rivals that a player can build from this level's palette and starters. */
  rivalsOn(level: Puzzle): Rival[] {
    const { rivals = [], seen = 0 } = this.buildable.get(level) ?? {};
    const later = [...this.rivals.values()].slice(seen).filter(({ program }) => canBuild(level, program));
    const all = [...rivals, ...later.map(({ code, byCycles }) => ({ code, byCycles }))];
    this.buildable.set(level, { rivals: all, seen: this.rivals.size });
    return all;
  }

  /** Whether no map can help with this palette and these starters. */
  hasShortcut(level: Puzzle): boolean {
    return this.shortcuts.some((program) => canBuild(level, program));
  }

  /** Whether the level's stored solution is par and needs all that is taught. `work` is for each search. With `blocksOnly`, cycles do not count. */
  async verdictOn(level: Puzzle, work: number, blocksOnly = false): Promise<Verdict> {
    const win = storedWin(level);
    if (!win) return { is: 'losing' };
    const { runner } = this;
    const setup = SETUP_WORK.proof + SETUP_WORK.cell * level.width * level.height;
    this.proofs++;
    const beats = blocksOnly ? { ...win, cycles: 0 } : win;
    const solved = await solve(level, { runner }, { work, beats });
    this.spent += setup + solved.work;
    if (solved.win && comparePar(solved.win, beats) < 0) {
      this.keep(solved.win.solution, solved.win.actions === win.actions);
      return { is: 'beaten', by: solved.win };
    }
    if (solved.status !== 'proven') return { is: 'unproven' };
    const par = solved.win ?? win;
    for (const concept of this.teaches) {
      const need = await proveNeed(level, concept, comparePar(par, win) < 0 ? par : win, runner, work);
      this.spent += setup + need.work;
      if (need.verdict === 'unknown') return { is: 'unproven' };
      if (need.verdict === 'needed') continue;
      // A program without a block or a shape is so on any map. What it makes of ice and traps depends on the map.
      if (concept !== 'ice' && concept !== 'trap') this.keep(need.win.solution, false);
      return { is: 'untaught', concept, by: need.win };
    }
    return { is: 'par', win, fewestCycles: par.cycles };
  }

  /** Adds a rival. */
  keep(program: Program, byCycles: boolean): void {
    const key = JSON.stringify([program, byCycles]);
    if (this.rivals.has(key)) return;
    this.rivals.set(key, { program, byCycles, code: compile(program) });
    if (countActions(program) < countActions(this.solution) && followsEverywhere(this.solution, program))
      this.shortcuts.push(program);
  }
}
