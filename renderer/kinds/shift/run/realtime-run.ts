import { CYCLES_PER_SECOND } from '../../../../core/kinds/shift/engine/time';
import type { Input } from '../../../../core/kinds/shift/inputs';
import { Play } from '../../../../core/kinds/shift/play';
import type { ShiftView } from '../../../../core/kinds/shift/view';
import type { Shift } from '../../../../core/level/level';

const CYCLE_MS = 1000 / CYCLES_PER_SECOND;
/** Time lost to a longer stall is not made up, so that a busy computer costs the player no guest. */
const LONGEST_GAP_MS = 250;
/** How many past cycles are kept for drawing. No animation lasts longer. */
export const RECENT_CYCLES = 30;

/** A moment to draw. It lies `fraction` of the way from the last view but one to the last. */
export interface Frame {
  view: ShiftView;
  /** The views of the last cycles, oldest first, ending with `view`. */
  recent: readonly ShiftView[];
  fraction: number;
}

/** A run in real time: a fixed number of cycles a second, however often it is asked to catch up. */
export class RealtimeRun {
  readonly play: Play;
  private recent: ShiftView[];
  /** When `catchUp` was last called. Undefined while the run is stopped. */
  private caughtUpAt: number | undefined;
  private spareMs = 0;

  constructor(level: Shift, seed?: number) {
    this.play = new Play(level, seed);
    this.recent = [this.play.view()];
  }

  get view(): ShiftView {
    return this.recent.at(-1)!;
  }

  get frame(): Frame {
    const fraction = this.caughtUpAt === undefined ? 1 : this.spareMs / CYCLE_MS;
    return { view: this.view, recent: this.recent, fraction };
  }

  /** Plays the cycles that are due by `now`. After a stop, the first is due at once. */
  catchUp(now: number, nextInput: () => Input, speed = 1): void {
    this.spareMs =
      this.caughtUpAt === undefined
        ? CYCLE_MS
        : this.spareMs + Math.min(now - this.caughtUpAt, LONGEST_GAP_MS) * speed;
    this.caughtUpAt = now;
    for (; this.spareMs >= CYCLE_MS && !this.play.isOver; this.spareMs -= CYCLE_MS) {
      this.play.step(nextInput());
      this.remember();
    }
    if (this.play.isOver || !this.view.started) this.stop();
  }

  stop(): void {
    this.caughtUpAt = undefined;
  }

  /** Shows a cycle of the run that `inputs` make, exactly as if it had been played up to there. */
  seek(inputs: readonly Input[], cycle: number): void {
    this.recent = [];
    for (let each = Math.max(0, cycle - RECENT_CYCLES); each <= cycle; each++) {
      this.play.seek(inputs, each);
      this.remember();
    }
    this.stop();
  }

  private remember(): void {
    if (this.play.cycle !== this.recent.at(-1)?.cycle)
      this.recent = [...this.recent.slice(-RECENT_CYCLES), this.play.view()];
  }
}
