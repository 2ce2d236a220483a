// Which changes a repair tries, in which order, and the account of them that the designer gets.
import { CELLS, isSlippery, isTrap } from '../../../level/cell-kinds';
import type { Cell, Puzzle, Teachable } from '../../../level/level';
import { counted, inWords } from '../../../wording';
import { actionsIn, blocksIn, countActions } from '../program';
import { programPhrase } from '../program-text';
import { withoutFlags } from '../starters';
import { isOffered } from '../teaches';
import { isWalledIn } from './variant';
import type { Judge } from './judge';
import { MOST_GROWTH, type RootKind } from './roots';
import type { Family, Limits, Sweep, Sweeper } from './sweeps';
import { mostLocked, starterSets, type Toolbox, UNCHANGED, withdrawals, withToolbox } from './toolbox';

const MAP_FAMILIES: Family[] = ['cells', 'target', 'start', 'growth', 'larger'];

/** How many of the tightest toolboxes are combined with changes of the map. */
const MOST_TIGHTEST = 3;

/** With all unused blocks withdrawn, each way to lock as much as may be. Whatever repairs with a looser one does with these. */
export function tightestToolboxes(level: Puzzle): Toolbox[] {
  const withdrawn = withdrawals(level).at(-1) ?? [];
  const sets = starterSets(level);
  const most = countActions(sets.at(-1) ?? []);
  const largest = sets.filter((locked) => countActions(locked) === most);
  return (largest.length > 0 ? largest : [[]]).map((locked) => ({ withdrawn, locked }));
}

export class Plan {
  /** For each kind of change, the furthest that it was searched in full, and the next step if that was searched in part. */
  private readonly account = new Map<string, { all?: string; some?: string }>();
  private readonly plain: Cell[];
  private readonly withTrap: Cell[];

  constructor(
    private readonly level: Puzzle,
    teaches: readonly Teachable[],
    private readonly sweeper: Sweeper,
    private readonly judge: Judge,
  ) {
    // Ice and traps are lessons of their own, so a repair brings neither in unless it must.
    const hasIce = teaches.includes('ice') || isOffered(level, 'ice');
    const trap = level.map.flat().find(isTrap) ?? CELLS.findLast(isTrap)!;
    const safe: Cell[] = ['wall', 'ground', ...CELLS.filter((cell) => hasIce && isSlippery(cell))];
    this.withTrap = [...safe, trap];
    this.plain = teaches.includes('trap') && !isOffered(level, 'trap') ? this.withTrap : safe;
  }

  get searched(): string[] {
    return [...this.account.values()].flatMap(({ all, some }) => [
      ...(all ? [all] : []),
      ...(some ? [`${some} (in part)`] : []),
    ]);
  }

  async follow(limits: Limits): Promise<void> {
    const { sweeper, level } = this;
    const upTo = (family: Family, roots: RootKind, edits: number[], kinds = this.plain): Promise<void> =>
      this.deepen({ family, toolbox: UNCHANGED, roots, kinds }, edits, limits);
    await upTo('cells', 'level', [1, 2]);
    if (sweeper.count('cells') === 0 && this.plain !== this.withTrap)
      await upTo('cells', 'level', [1, 2], this.withTrap);
    for (const family of ['target', 'start', 'growth'] as const) await upTo(family, family, [0]);
    const palettes = withdrawals(level).map((withdrawn) => ({ ...UNCHANGED, withdrawn }));
    await this.narrow(
      'palette',
      palettes,
      'withdrawing any of the blocks that the solution does not use',
      limits,
    );
    // Starters give the answer away, so those that are a third only thanks to the start block are a last resort.
    await this.lock(
      Math.min(mostLocked(level), Math.floor(blocksIn(level.optimalSolution ?? []).length / 3)),
      limits,
    );

    // With a shortcut only other counts could help, and those change the solution, which the repairs found keep.
    if (sweeper.found.length > 0 && this.judge.hasShortcut(level)) return;
    const lacks = (wanted: number): boolean => sweeper.count(...MAP_FAMILIES) < wanted;
    if (lacks(2)) await upTo('cells', 'level', [3]);
    if (lacks(3)) await upTo('target', 'target', [1]);
    if (lacks(3)) await upTo('start', 'start', [1]);
    if (lacks(1)) await upTo('growth', 'growth', [1]);
    if (lacks(1)) await upTo('target', 'target', [2]);
    if (lacks(1)) await upTo('cells', 'level', [4]);
    if (lacks(1)) await this.deepen({ family: 'larger', toolbox: UNCHANGED, kinds: this.plain }, [0], limits);
    if (sweeper.found.length === 0) await this.lock(mostLocked(level), limits);
    if (sweeper.found.length === 0) await this.combine(limits);
  }

  /** Looks for a change of one or two cells after which nothing beats the solution in blocks, whatever the cycles. */
  async settleForBlocks(limits: Limits): Promise<void> {
    for (const kinds of new Set([this.plain, this.withTrap]))
      for (const edits of [1, 2])
        await this.sweeper.run(
          { family: 'blocks-only', toolbox: UNCHANGED, roots: 'level', edits, kinds },
          limits,
        );
  }

  private lock(most: number, limits: Limits): Promise<void> {
    const toolboxes = starterSets(this.level)
      .filter((locked) => blocksIn(locked).length <= most)
      .map((locked) => ({ ...UNCHANGED, locked }));
    return this.narrow(
      'starters',
      toolboxes,
      `locking up to ${counted(most, 'block')} of the solution`,
      limits,
    );
  }

  /** Changes of the map together with a narrower toolbox. */
  private async combine(limits: Limits): Promise<void> {
    const { level, judge } = this;
    const toolboxes = tightestToolboxes(level)
      .filter(({ withdrawn, locked }) => withdrawn.length + locked.length > 0)
      .sort(
        (a, b) =>
          Number(judge.hasShortcut(withToolbox(level, a))) - Number(judge.hasShortcut(withToolbox(level, b))),
      )
      .slice(0, MOST_TIGHTEST);
    const steps: [RootKind | undefined, number[]][] = [
      ['level', [0, 1, 2]],
      ['target', [0, 1]],
      ['growth', [0]],
      [undefined, [0]],
    ];
    for (const [roots, edits] of steps)
      for (const toolbox of toolboxes)
        await this.deepen({ family: 'larger', toolbox, roots, kinds: this.plain }, edits, limits);
  }

  private async deepen(
    sweep: Omit<Sweep, 'edits'>,
    depths: readonly number[],
    limits: Limits,
  ): Promise<void> {
    const key = this.describe({ ...sweep, edits: 1 });
    for (const edits of depths) {
      if (this.judge.spent >= limits.total) return;
      const entry = this.account.get(key) ?? {};
      const coverage = await this.sweeper.run({ ...sweep, edits }, limits);
      if (coverage === 'enough') return;
      const text = this.describe({ ...sweep, edits });
      // A sweep leaves out what the one before it should have seen, so it is whole only if that one was.
      const isWhole = coverage === 'all' && (!entry.some || entry.some === text);
      this.account.set(key, isWhole ? { all: text } : { ...entry, some: text });
    }
  }

  private async narrow(family: Family, toolboxes: Toolbox[], text: string, limits: Limits): Promise<void> {
    let isWhole = true;
    for (const toolbox of toolboxes) {
      const coverage = await this.sweeper.run(
        { family, toolbox, roots: 'level', edits: 0, kinds: [] },
        limits,
      );
      if (coverage === 'enough') return;
      isWhole &&= coverage === 'all';
      this.account.set(family, isWhole ? { all: text } : { some: text });
    }
  }

  private describe({ roots, edits, kinds, toolbox }: Sweep): string {
    const { level } = this;
    const cells = `up to ${counted(edits, isWalledIn(level) ? 'inner cell' : 'cell')} made ${inWords(kinds, 'disjunction')}`;
    const counts = actionsIn(level.optimalSolution ?? []).has('for')
      ? `, with counts up to ${MOST_GROWTH} higher`
      : '';
    const moved = {
      level: '',
      target: 'the target on each other open cell',
      start: 'the start on each open cell, facing each way',
      growth: `up to ${MOST_GROWTH} copies of a row or a column${counts}`,
      walk: 'a random walk over larger changes of the cells, the target and the size',
    }[roots ?? 'walk'];
    const { withdrawn, locked } = toolbox;
    const narrowed = [
      withdrawn.length > 0 ? 'the unused blocks withdrawn' : '',
      locked.length > 0 ? `starters ${programPhrase(locked.map(withoutFlags))}` : '',
    ];
    return [moved, roots && edits > 0 ? cells : '', ...narrowed].filter((part) => part !== '').join(', and ');
  }
}
