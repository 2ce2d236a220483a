import { reaction } from 'mobx';
import { asShift, shiftKind } from '../../../../core/kinds/shift/kind';
import type { InputScript, Shift } from '../../../../core/level/level';
import { makeState } from '../../../studio/observable';
import type { Session, Watched } from '../../../studio/session';
import { Replay } from '../replay/replay';

export const PAR = 'Par';
export const STORED = 'Stored solution';

export function isSame(a: readonly unknown[] = [], b: readonly unknown[] = []): boolean {
  return a.join(' ') === b.join(' ');
}

/** A shift's replay on show. It belongs to the tab, so a request to watch is never lost while the panel is away. */
export class Replays {
  /** `number` counts the replays shown, so that each gets a new view. */
  shown?: Watched & { replay: Replay; number: number } = undefined;
  readonly dispose: () => void;

  constructor(private readonly session: Session) {
    makeState(this);
    this.dispose = reaction(
      () => [session.watched, session.document.checked.playable, session.bestWin],
      () => this.update(),
      { fireImmediately: true },
    );
  }

  close(): void {
    this.shown = undefined;
  }

  /** Takes a new request, closes a replay that an edit has outdated, and moves on from a par that is beaten. */
  private update(): void {
    const { session, shown } = this;
    const level = asShift(session.document.checked.playable);
    if (!level) return this.close();
    const watched = session.takeWatched();
    if (watched) return this.show(level, watched);
    if (!shown) return;
    const par = session.bestWin?.solution;
    if (shiftKind.playKey(shown.replay.level) !== shiftKind.playKey(level)) this.close();
    else if (shown.label === STORED && !isSame(shown.solution, level.optimalSolution)) this.close();
    else if (shown.label === PAR && !par) this.close();
    else if (shown.label === PAR && par && !isSame(shown.solution, par))
      this.show(level, { label: PAR, solution: par });
  }

  private show(level: Shift, watched: Watched): void {
    const replay = new Replay(level, watched.solution as InputScript, watched.seed);
    this.shown = { ...watched, replay, number: (this.shown?.number ?? 0) + 1 };
  }
}
