// A finished run being watched.
import { createStore, type StoreApi } from 'zustand';
import { clamp } from '../../../core/clamp';
import type { ShiftEvent } from '../../../core/kinds/shift/engine/log';
import type { Point, Shift } from '../../../core/level/level';
import { decodeInputs, directionOf, INPUT, type Input } from '../../../core/kinds/shift/inputs';
import type { ShiftView } from '../../../core/kinds/shift/view';
import { RealtimeRun } from './realtime-run';

interface ReplayState {
  view: ShiftView;
  isPlaying: boolean;
  speed: number;
  /** Where the event that was jumped to happened. */
  spot?: Point;
}

export class Replay {
  readonly state: StoreApi<ReplayState>;
  readonly run: RealtimeRun;
  /** The whole log, and the run's last moment. */
  readonly events: readonly ShiftEvent[];
  readonly last: ShiftView;
  /** From the first move on, so that a cycle's input has its index. */
  private readonly inputs: Input[];

  constructor(
    readonly level: Shift,
    readonly solution: string[],
    seed?: number,
  ) {
    const { inputs } = decodeInputs(solution);
    const firstMove = inputs.findIndex((input) => directionOf(input) >= 0);
    this.inputs = firstMove < 0 ? [] : inputs.slice(firstMove);
    this.run = new RealtimeRun(level, seed);
    const { play } = this.run;
    play.seek(this.inputs);
    this.events = [...play.events];
    this.last = play.view();
    this.run.seek(this.inputs, 0);
    this.state = createStore(() => ({ view: this.run.view, isPlaying: this.last.started, speed: 1 }));
  }

  /** Pauses at a cycle, or at the nearest that the run has. */
  goTo(cycle: number, spot?: Point): void {
    this.run.seek(this.inputs, clamp(cycle, 0, this.last.cycle));
    this.state.setState({ view: this.run.view, isPlaying: false, spot });
  }

  /** From the ending, it plays again from the start. */
  toggle(): void {
    const { isPlaying, view } = this.state.getState();
    if (view.ending) this.goTo(0);
    this.run.stop();
    this.state.setState({ isPlaying: !isPlaying && this.last.started, spot: undefined });
  }

  catchUp(now: number): void {
    const { run, inputs } = this;
    const { isPlaying, speed, view } = this.state.getState();
    if (!isPlaying) return;
    run.catchUp(now, () => inputs[run.play.cycle] ?? INPUT.wait, speed);
    if (run.view !== view) this.state.setState({ view: run.view, isPlaying: !run.view.ending });
  }
}
