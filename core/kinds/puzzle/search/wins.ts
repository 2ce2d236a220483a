import type { Program } from '../../../level/level';
import type { Counts } from '../../../level/solution';
import { isStorable, MOST } from '../program';

export interface PuzzleWin extends Counts {
  solution: Program;
}

/** The cheapest win known for each number of blocks. Of two that tie, the first stays. */
export class Wins {
  /** Whether a win was turned away for its cycles alone. */
  sawTooManyCycles = false;
  private readonly byActions: (PuzzleWin | undefined)[] = [];

  add(win: PuzzleWin): void {
    if (!isStorable(win)) this.sawTooManyCycles ||= win.actions <= MOST.actions;
    else if (win.cycles < (this.within(win.actions)?.cycles ?? Infinity)) this.byActions[win.actions] = win;
  }

  /** The win with the fewest blocks. */
  get par(): PuzzleWin | undefined {
    return this.byActions.find((win) => win !== undefined);
  }

  /** The win with the fewest cycles, among those with at most so many blocks. */
  within(actions: number): PuzzleWin | undefined {
    return this.byActions
      .slice(0, actions + 1)
      .reduce((best, win) => (win && win.cycles < (best?.cycles ?? Infinity) ? win : best), undefined);
  }
}
