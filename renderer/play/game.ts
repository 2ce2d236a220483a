// One sitting at the keyboard: a campaign's shifts in turn, from a start screen to victory or game over.
import { createStore, type StoreApi } from 'zustand';
import type { Shift } from '../../core/level/level';
import { encodeInputs } from '../../core/shift/inputs';
import { type Control, Controls } from '../../core/shift/play';
import type { EndingView, ShiftView } from '../../core/shift/view';
import type { Booking, Lineup } from './lineup';
import { Reel } from './reel';
import { type Stage, stageOf } from './stage';

type Phase = 'start' | 'playing' | 'paused' | 'won' | 'failed' | 'game-over' | 'victory';

export class Game {
  readonly state: StoreApi<{ phase: Phase; view: ShiftView }>;
  /** The last moment of each shift won so far. */
  readonly wins: ShiftView[] = [];
  reel: Reel;
  private index = 0;
  private readonly controls = new Controls();
  /** By key, since two keys can mean the same control. */
  private readonly held = new Map<string, Control>();

  constructor(
    readonly lineup: Lineup,
    private readonly onEnding: (level: Shift, solution: string[], ending: EndingView) => void,
  ) {
    this.reel = new Reel(this.booking.level);
    this.state = createStore(() => ({ phase: 'start' as Phase, view: this.reel.view }));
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
    this.reel.stop();
    this.held.clear();
    this.controls.releaseAll();
    this.state.setState({ phase, view: this.reel.view });
  }

  pause(): void {
    if (this.phase === 'playing') this.enter('paused');
  }

  retry(): void {
    this.reel = new Reel(this.booking.level);
    this.enter('playing');
  }

  /** From a win to the next level's start screen, or to victory. */
  goOn(): void {
    this.wins.push(this.reel.view);
    if (this.isLastLevel) return this.enter('victory');
    this.index++;
    this.reel = new Reel(this.booking.level);
    this.enter('start');
  }

  /** The cycles due before a key are played first, so that it counts from its own moment whatever the frame rate. */
  press(key: string, control: Control, now: number): void {
    this.catchUp(now);
    if (this.phase !== 'playing') return;
    this.held.set(key, control);
    this.controls.press(control);
    if (!this.reel.view.started) this.catchUp(now);
  }

  release(key: string, now: number): void {
    this.catchUp(now);
    const control = this.held.get(key);
    this.held.delete(key);
    if (control && ![...this.held.values()].includes(control)) this.controls.release(control);
  }

  catchUp(now: number): void {
    if (this.phase !== 'playing') return;
    const { reel } = this;
    reel.catchUp(now, () => this.controls.next(reel.play));
    const { view } = reel;
    if (view.ending) {
      this.onEnding(this.booking.level, encodeInputs(reel.play.inputs), view.ending);
      this.enter(view.ending.outcome === 'won' ? 'won' : 'failed');
    } else if (view !== this.state.getState().view) this.state.setState({ view });
  }
}
