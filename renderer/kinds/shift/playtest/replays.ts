import { reaction } from 'mobx';
import { asShift, shiftKind } from '../../../../core/kinds/shift/kind';
import type { InputScript, Shift } from '../../../../core/level/level';
import { tipsText } from '../../../../core/par/search';
import { makeState } from '../../../studio/observable';
import type { Session, Watched } from '../../../studio/session';
import { Replay } from '../replay/replay';
import { BestScoreSearch } from './best-score';

export const PAR = 'Par';
export const BEST_SCORE = 'Best score';
export const STORED = 'Stored solution';

export function isSame(a: readonly unknown[] = [], b: readonly unknown[] = []): boolean {
  return a.join(' ') === b.join(' ');
}

/** A shift's replay on show. It belongs to the tab, so a request to watch is never lost while the panel is away. */
export class Replays {
  /** `number` counts the replays shown, so that each gets a new view. */
  shown?: Watched & { replay: Replay; number: number } = undefined;
  readonly bestScore: BestScoreSearch;
  private readonly stopUpdates: () => void;

  constructor(private readonly session: Session) {
    this.bestScore = new BestScoreSearch(session.studio);
    makeState(this);
    this.stopUpdates = reaction(
      () => [session.watched, session.document.checked.playable, session.bestWin],
      () => this.update(),
      { fireImmediately: true },
    );
  }

  close(): void {
    this.shown = undefined;
  }

  /** Shows the win with the most tips once it is found, unless the level is edited or another run is asked for first. */
  watchBestScore(level: Shift): void {
    this.bestScore.start(level, (solution, tips) =>
      this.show(level, { label: `${BEST_SCORE}: ${tipsText(tips)}`, solution }),
    );
  }

  dispose(): void {
    this.stopUpdates();
    this.bestScore.cancel();
  }

  /** Takes a new request, closes a replay that an edit has outdated, and moves on from a par that is beaten. */
  private update(): void {
    const { session, shown } = this;
    const level = asShift(session.document.checked.playable);
    const playKey = level && shiftKind.playKey(level);
    if (session.watched || this.bestScore.running?.playKey !== playKey) this.bestScore.cancel();
    if (!level) return this.close();
    const watched = session.takeWatched();
    if (watched) return this.show(level, watched);
    if (!shown) return;
    const par = session.bestWin?.solution;
    if (shiftKind.playKey(shown.replay.level) !== playKey) this.close();
    else if (shown.label === STORED && !isSame(shown.solution, level.optimalSolution)) this.close();
    else if (shown.label === PAR && !par) this.close();
    else if (shown.label === PAR && par && !isSame(shown.solution, par))
      this.show(level, { label: PAR, solution: par });
  }

  private show(level: Shift, watched: Watched): void {
    const replay = new Replay(level, watched.solution as InputScript, watched.seed, watched.quit);
    this.shown = { ...watched, replay, number: (this.shown?.number ?? 0) + 1 };
  }
}
