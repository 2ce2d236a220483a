// One sitting at the keyboard: a campaign's shifts in turn, from a start screen to victory or game over.
import { createStore, type StoreApi } from 'zustand';
import type { Shift } from '../../../core/level/level';
import { encodeInputs } from '../../../core/kinds/shift/inputs';
import { type Control, Controls } from '../../../core/kinds/shift/play';
import type { EndingView, ShiftView } from '../../../core/kinds/shift/view';
import type { Booking, Lineup } from './lineup';
import { RealtimeRun } from './realtime-run';
import { type Stage, stageOf } from './stage';

type Phase = 'start' | 'playing' | 'paused' | 'won' | 'failed' | 'game-over' | 'victory';

export class Game {
  readonly state: StoreApi<{ phase: Phase; view: ShiftView }>;
  /** The last moment of each shift won so far. */
  readonly wins: ShiftView[] = [];
  run: RealtimeRun;
  private index = 0;
  private readonly controls = new Controls();
  /** By key, since two keys can mean the same control. */
  private readonly held = new Map<string, Control>();

  constructor(
    readonly lineup: Lineup,
    private readonly onEnding: (level: Shift, solution: string[], ending: EndingView) => void,
  ) {
    this.run = new RealtimeRun(this.booking.level);
    this.state = createStore(() => ({ phase: 'start' as Phase, view: this.run.view }));
  }

  get booking(): Booking {
    return this.lineup.bookings[this.index]!;
  }

  get stage(): Stage {
    return stageOf(this.booking.level);
  }

  get phase(): Phase {
    return this.state.getState().phase;
  }

  get isLastLevel(): boolean {
    return this.index === this.lineup.bookings.length - 1;
  }

  enter(phase: Phase): void {
    this.run.stop();
    this.held.clear();
    this.controls.releaseAll();
    this.state.setState({ phase, view: this.run.view });
  }

  pause(): void {
    if (this.phase === 'playing') this.enter('paused');
  }

  retry(): void {
    this.run = new RealtimeRun(this.booking.level);
    this.enter('playing');
  }

  /** From a win to the next level's start screen, or to victory. */
  goOn(): void {
    this.wins.push(this.run.view);
    if (this.isLastLevel) return this.enter('victory');
    this.index++;
    this.run = new RealtimeRun(this.booking.level);
    this.enter('start');
  }

  /** The cycles due before a key are played first, so that it counts from its own moment whatever the frame rate. */
  press(key: string, control: Control, now: number): void {
    this.catchUp(now);
    if (this.phase !== 'playing') return;
    this.held.set(key, control);
    this.controls.press(control);
    if (!this.run.view.started) this.catchUp(now);
  }

  release(key: string, now: number): void {
    this.catchUp(now);
    const control = this.held.get(key);
    this.held.delete(key);
    if (control && ![...this.held.values()].includes(control)) this.controls.release(control);
  }

  catchUp(now: number): void {
    if (this.phase !== 'playing') return;
    const { run } = this;
    run.catchUp(now, () => this.controls.next(run.play));
    const { view } = run;
    if (view.ending) {
      this.onEnding(this.booking.level, encodeInputs(run.play.inputs), view.ending);
      this.enter(view.ending.outcome === 'won' ? 'won' : 'failed');
    } else if (view !== this.state.getState().view) this.state.setState({ view });
  }
}
