import type { Point } from '../../../level/level';

export interface ShiftEvent {
  cycle: number;
  topic: 'guests' | 'service' | 'lost' | 'tips' | 'boss' | 'player' | 'chaos' | 'hint' | 'ending';
  /** A sentence in a designer's words. */
  text: string;
  at?: Point;
}

/** What a run tells someone who watches it. Bots and the planner play without one, and it never changes a run. */
export class RunLog {
  events: ShiftEvent[] = [];
  hintsShown = new Set<string>();
  hint: { text: string; until: number } | undefined;
  /** The boss's last words. */
  scolding: { response: string; text: string; until: number } | undefined;

  copy(): RunLog {
    return Object.assign(new RunLog(), this, {
      events: [...this.events],
      hintsShown: new Set(this.hintsShown),
    });
  }
}

/**
 * Totals for each cell over many runs. One unit is: `walked`, a step into the cell; `blocked`, a cycle spent pushing
 * against someone; `caught`, a response of the boss; `lost`, a guest. A report's `watched` is cycles in a boss's cone.
 */
export class Heat {
  readonly walked: Int32Array;
  readonly blocked: Int32Array;
  readonly caught: Int32Array;
  readonly lost: Int32Array;
  /** The cycles that a boss spent in each cell, for each of the four ways that he can face. */
  readonly gaze: Int32Array;

  constructor(cells: number) {
    this.walked = new Int32Array(cells);
    this.blocked = new Int32Array(cells);
    this.caught = new Int32Array(cells);
    this.lost = new Int32Array(cells);
    this.gaze = new Int32Array(4 * cells);
  }
}
