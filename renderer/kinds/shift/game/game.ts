// One game: the shifts of a playlist in turn, from a start screen to victory or game over.
import { encodeInputs } from '../../../../core/kinds/shift/inputs';
import { type Control, Controls } from '../../../../core/kinds/shift/play';
import type { EndingView, ShiftView } from '../../../../core/kinds/shift/view';
import type { Catalogue } from '../../../../core/level/catalogue';
import { DIRECTIONS } from '../../../../core/level/grid';
import type { Shift } from '../../../../core/level/level';
import { makeState } from '../../../studio/observable';
import { type HallInfo, hallInfoOf } from '../run/hall-info';
import { RealtimeRun } from '../run/realtime-run';

type Phase = 'start' | 'playing' | 'paused' | 'won' | 'failed' | 'game-over' | 'victory';

export interface PlaylistEntry {
  path: string;
  name: string;
  /** The language of `name`, as attributes of its element. */
  language?: { lang: string; dir: string };
  level: Shift;
  catalogue?: Catalogue;
  /** The cycles of the best win known now: a search may go on during the game. */
  parCycles?: () => number | undefined;
  /** The names of the levels just before it that are skipped for their errors. */
  skipped: string[];
}

export interface Playlist {
  entries: PlaylistEntry[];
  /** The names of the skipped levels that come after the last entry. */
  skipped: string[];
}

export class Game {
  phase: Phase = 'start';
  /** The run's latest view. Unlike the run itself, it is observable. */
  view: ShiftView;
  /** The last view of each shift won so far. */
  wins: readonly ShiftView[] = [];
  run: RealtimeRun;
  private index = 0;
  private readonly controls = new Controls();
  /** The controls held, by key, since two keys can mean the same control. */
  private readonly held = new Map<string, Control>();

  constructor(
    readonly playlist: Playlist,
    private readonly onEnding?: (level: Shift, solution: string[], ending: EndingView) => void,
  ) {
    this.run = new RealtimeRun(this.entry.level);
    this.view = this.run.view;
    makeState(this);
  }

  get entry(): PlaylistEntry {
    return this.playlist.entries[this.index]!;
  }

  get hall(): HallInfo {
    return hallInfoOf(this.entry.level, this.entry.catalogue);
  }

  get isLastLevel(): boolean {
    return this.index === this.playlist.entries.length - 1;
  }

  enter(phase: Phase): void {
    this.run.stop();
    this.controls.releaseAll();
    // A held direction is let go, so that it does not start the next clock. Any other control lasts while its key is down.
    for (const [key, control] of this.held) {
      if (DIRECTIONS.some((direction) => direction === control)) this.held.delete(key);
      else this.controls.press(control);
    }
    this.phase = phase;
    this.view = this.run.view;
  }

  pause(): void {
    if (this.phase === 'playing') this.enter('paused');
  }

  /** The window has lost the keyboard, so the keys that are down will not be seen to come up. */
  loseKeyboard(): void {
    this.held.clear();
    this.pause();
  }

  retry(): void {
    this.run = new RealtimeRun(this.entry.level);
    this.enter('playing');
  }

  /** From a win to the next level's start screen, or to victory. */
  goOn(): void {
    this.wins = [...this.wins, this.view];
    if (this.isLastLevel) return this.enter('victory');
    this.index++;
    this.run = new RealtimeRun(this.entry.level);
    this.enter('start');
  }

  /** The cycles due before a key are played first, so that it counts from its own moment whatever the frame rate. */
  press(key: string, control: Control, now: number): void {
    this.catchUp(now);
    this.held.set(key, control);
    if (this.phase !== 'playing') return;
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
      this.onEnding?.(this.entry.level, encodeInputs(run.play.inputs), view.ending);
      this.enter(view.ending.outcome === 'won' ? 'won' : 'failed');
    } else this.view = view;
  }
}
