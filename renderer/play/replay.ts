// A finished run being watched.
import { createStore, type StoreApi } from 'zustand';
import { clamp } from '../../core/clamp';
import type { Point, Shift } from '../../core/level/level';
import { decodeInputs, directionOf, INPUT, type Input } from '../../core/shift/inputs';
import type { ShiftEvent } from '../../core/shift/play';
import type { ShiftView } from '../../core/shift/view';
import { Reel } from './reel';

interface ReplayState {
  view: ShiftView;
  isPlaying: boolean;
  speed: number;
  /** Where the event that was jumped to happened. */
  spot?: Point;
}

export class Replay {
  readonly state: StoreApi<ReplayState>;
  readonly reel: Reel;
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
    this.reel = new Reel(level, seed);
    const { play } = this.reel;
    play.seek(this.inputs);
    this.events = [...play.events];
    this.last = play.view();
    this.reel.seek(this.inputs, 0);
    this.state = createStore(() => ({ view: this.reel.view, isPlaying: this.last.started, speed: 1 }));
  }

  /** Pauses at a cycle, or at the nearest that the run has. */
  goTo(cycle: number, spot?: Point): void {
    this.reel.seek(this.inputs, clamp(cycle, 0, this.last.cycle));
    this.state.setState({ view: this.reel.view, isPlaying: false, spot });
  }

  /** From the ending, it plays again from the start. */
  toggle(): void {
    const { isPlaying, view } = this.state.getState();
    if (view.ending) this.goTo(0);
    this.reel.stop();
    this.state.setState({ isPlaying: !isPlaying && this.last.started, spot: undefined });
  }

  catchUp(now: number): void {
    const { reel, inputs } = this;
    const { isPlaying, speed, view } = this.state.getState();
    if (!isPlaying) return;
    reel.catchUp(now, () => inputs[reel.play.cycle] ?? INPUT.wait, speed);
    if (reel.view !== view) this.state.setState({ view: reel.view, isPlaying: !reel.view.ending });
  }
}
