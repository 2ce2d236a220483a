import type { Point } from '../../../level/level';
import type { HallLayout } from './layout';
import type { Stretch } from './pacing';
import { AWAY } from './values';

export interface ShiftEvent {
  cycle: number;
  topic: 'guests' | 'pacing' | 'service' | 'lost' | 'tips' | 'boss' | 'player' | 'chaos' | 'hint' | 'ending';
  /** A sentence in a designer's words. */
  text: string;
  at?: Point;
}

/** The events and messages of a run, for someone who watches it. Bots and the planner play without a log. */
export class RunLog {
  events: ShiftEvent[] = [];
  hintsShown = new Set<string>();
  /** The wave or lull that was last told of. */
  stretch: Stretch['kind'];
  hint: { text: string; until: number } | undefined;
  /** What the boss said last, and until when it is shown. */
  scolding: { response: string; text: string; until: number } | undefined;

  /** Call it as `run.log?.add(...)`, so that a run without a log builds no text. */
  add(run: { hall: HallLayout; cycle: number }, topic: ShiftEvent['topic'], text: string, cell = AWAY): void {
    const at = cell === AWAY ? undefined : run.hall.floor.pointOf(cell);
    this.events.push({ cycle: run.cycle, topic, text, at });
  }

  copy(): RunLog {
    return Object.assign(new RunLog(), this, {
      events: [...this.events],
      hintsShown: new Set(this.hintsShown),
    });
  }
}

/**
 * Totals for each cell over many runs: steps `walked` into it, cycles `blocked` by someone, times `caught` by the boss,
 * and guests `lost`. `gaze` has four for each cell: the cycles that a boss spent there, facing each way.
 */
export type Heat = Readonly<Record<'walked' | 'blocked' | 'caught' | 'lost' | 'gaze', Int32Array>>;
