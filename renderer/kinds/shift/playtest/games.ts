import { shiftKind } from '../../../../core/kinds/shift/kind';
import type { EndingView } from '../../../../core/kinds/shift/view';
import type { InputScript, Shift } from '../../../../core/level/level';
import { makeState } from '../../../studio/observable';
import { recordPlay } from '../../../studio/play-results';
import type { Services } from '../../../studio/services';

interface OwnRun {
  /** Counts the runs of the level as it plays now. */
  number: number;
  solution: InputScript;
  ending: EndingView;
}

const RECENT_RUNS_KEPT = 20;

/** The designer's games: whether one is on, and their finished runs, which are kept until the studio closes. */
export class Games {
  isOn = false;
  private runs: ReadonlyMap<string, OwnRun[]> = new Map();

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** Newest first. An edit that changes how the level plays hides them, and undoing it brings them back. */
  runsOf(level: Shift): OwnRun[] {
    return this.runs.get(shiftKind.playKey(level)) ?? [];
  }

  keepRun(level: Shift, solution: InputScript, ending: EndingView): void {
    const earlier = this.runsOf(level);
    const run = { number: (earlier[0]?.number ?? 0) + 1, solution, ending };
    // However many losses follow, a win is not pushed out.
    const kept = [run, ...earlier].filter(
      (each, index) => index < RECENT_RUNS_KEPT || each.ending.outcome === 'won',
    );
    this.runs = new Map(this.runs).set(shiftKind.playKey(level), kept);
    recordPlay(this.studio, level, ending.outcome === 'won');
  }

  setOn(isOn: boolean): void {
    this.isOn = isOn;
  }
}
