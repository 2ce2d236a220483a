// A finished run being watched.
import { clamp } from '../../../../core/clamp';
import type { ShiftEvent } from '../../../../core/kinds/shift/engine/log';
import { decodeInputs, directionOf, INPUT, type Input } from '../../../../core/kinds/shift/inputs';
import type { ShiftView } from '../../../../core/kinds/shift/view';
import type { InputScript, Point, Shift } from '../../../../core/level/level';
import { makeState } from '../../../studio/observable';
import { RealtimeRun } from '../run/realtime-run';

export class Replay {
  /** The run's latest view. Unlike the run itself, it is observable. */
  view: ShiftView;
  isPlaying: boolean;
  speed = 1;
  /** The cell of the event that was jumped to. */
  markedCell?: Point = undefined;
  readonly run: RealtimeRun;
  /** The whole log, and the run's last moment. */
  readonly events: readonly ShiftEvent[];
  readonly last: ShiftView;
  /** The inputs from the first move on, which starts the clock, so that an input's index is its cycle. */
  private readonly inputs: Input[];

  constructor(
    readonly level: Shift,
    readonly solution: InputScript,
    seed?: number,
    /** The cycle at which the player left. The replay ends there. */
    quit?: number,
  ) {
    const { inputs } = decodeInputs(solution);
    const firstMove = inputs.findIndex((input) => directionOf(input) >= 0);
    this.inputs = firstMove < 0 ? [] : inputs.slice(firstMove);
    this.run = new RealtimeRun(level, seed);
    const { play } = this.run;
    play.seek(this.inputs, quit);
    this.events = [...play.events];
    this.last = play.view();
    this.run.seek(this.inputs, 0);
    this.view = this.run.view;
    this.isPlaying = this.last.started;
    makeState(this);
  }

  /** Pauses at a cycle, or at the nearest that the run has. */
  goTo(cycle: number, markedCell?: Point): void {
    this.run.seek(this.inputs, clamp(cycle, 0, this.last.cycle));
    this.view = this.run.view;
    this.isPlaying = false;
    this.markedCell = markedCell;
  }

  /** Plays or pauses. At the ending, it plays again from the start. */
  toggle(): void {
    if (this.view.cycle >= this.last.cycle) this.goTo(0);
    this.run.stop();
    this.isPlaying = !this.isPlaying && this.last.started;
    this.markedCell = undefined;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  catchUp(now: number): void {
    const { run, inputs } = this;
    if (!this.isPlaying) return;
    run.catchUp(now, () => inputs[run.play.cycle] ?? INPUT.wait, this.speed);
    this.view = run.view;
    if (run.view.cycle > this.last.cycle) this.goTo(this.last.cycle);
    this.isPlaying = this.view.cycle < this.last.cycle;
  }
}
