// What a user interface needs to play or replay a shift. view.ts describes what there is to draw.
import { DIRECTIONS } from '../../level/grid';
import type { Direction, InputScript, Point, Shift, StoredRun } from '../../level/level';
import { resolveRules, seedOf } from './defaults';
import { Floor } from './engine/floor';
import { Hall } from './engine/hall';
import { copyRun } from './engine/copy-run';
import type { Run } from './engine/run';
import { startRun, step } from './engine/step';
import { type ShiftEvent, RunLog } from './engine/log';
import { CYCLES_PER_SECOND } from './engine/time';
import { Vision } from './engine/vision';
import { directionOf, encodeInputs, INPUT, type Input } from './inputs';
import { shiftPlayHash } from './play-hash';
import { type ShiftView, viewOf } from './view';

export type { ShiftEvent } from './engine/log';
export { CYCLES_PER_SECOND } from './engine/time';

const CHECKPOINT_CYCLES = 500;
/** The most key presses that are kept for the steps to come. */
const MOST_TAPS = 3;

/** One run of a level that `check` finds no error in. Call `step` 25 times a second, and draw `view()`. */
export class Play {
  private run: Run;
  private played: Input[] = [];
  /** Copies of the run for `seek`: at its start, and at regular times while it plays the `sought` inputs. */
  private readonly checkpoints: Run[];
  private sought: readonly Input[] | undefined;

  constructor(
    private readonly level: Shift,
    readonly seed = seedOf(level),
  ) {
    this.run = startRun(new Hall(level), seed, { log: new RunLog() });
    this.checkpoints = [copyRun(this.run)];
  }

  get cycle(): number {
    return this.run.cycle;
  }

  get isOver(): boolean {
    return this.run.outcome !== undefined;
  }

  /** False in the middle of a step, when the input is ignored. */
  get isListening(): boolean {
    return this.run.cycle >= this.run.player.freeAt;
  }

  /** The input of each cycle so far, for `encodeInputs` or `seek`. */
  get inputs(): readonly Input[] {
    return this.played;
  }

  /** The log so far. The list grows in place. */
  get events(): readonly ShiftEvent[] {
    return this.run.log!.events;
  }

  /** Plays one cycle. Nothing happens before the first move or after the ending. */
  step(input: Input): void {
    this.sought = undefined;
    step(this.run, input);
    if (this.run.cycle > this.played.length) this.played.push(input);
  }

  /**
   * Goes to any cycle, earlier or later, of the run that `inputs` make; by default, to its ending. Past the inputs,
   * the player waits. Pass the same list each time, and only the stretch since the nearest checkpoint is played.
   */
  seek(inputs: readonly Input[], cycle = Number.POSITIVE_INFINITY): void {
    const first = inputs.findIndex((input) => directionOf(input) >= 0);
    const inputAt = (index: number): Input => inputs[first + index] ?? INPUT.wait;
    const isNew = inputs !== this.sought;
    if (isNew) this.checkpoints.length = 1;
    const nearest = this.checkpoints.findLast((run) => run.cycle <= cycle) ?? this.checkpoints[0]!;
    if (isNew || cycle < this.cycle || nearest.cycle > this.cycle) {
      this.run = copyRun(nearest);
      this.played = Array.from({ length: nearest.cycle }, (_, index) => inputAt(index));
    }
    while (first >= 0 && this.cycle < cycle && !this.isOver) {
      this.step(inputAt(this.cycle));
      if (this.cycle === this.checkpoints.length * CHECKPOINT_CYCLES)
        this.checkpoints.push(copyRun(this.run));
    }
    this.sought = inputs;
  }

  view(): ShiftView {
    return viewOf(this.run);
  }

  /** The run so far, for a runs file. One that has not ended counts as quit at this cycle. */
  record(): StoredRun & { solution: InputScript } {
    const { level, seed, cycle } = this;
    return {
      level: level.id,
      playHash: shiftPlayHash(level),
      seed,
      solution: encodeInputs(this.played),
      seconds: cycle / CYCLES_PER_SECOND,
      ...(!this.isOver && { quit: cycle }),
    };
  }
}

export type Control = Direction | 'run' | 'fakeWork' | 'risk';

/** Turns keys going down and up into inputs. The last key down wins, and taps in the middle of a step are kept for its end. */
export class Controls {
  private held: Control[] = [];
  private taps: Control[] = [];

  /** Repeats of a key that is already down are ignored. */
  press(control: Control): void {
    if (this.held.includes(control)) return;
    this.held.push(control);
    if (control !== 'run' && this.taps.length < MOST_TAPS) this.taps.push(control);
  }

  release(control: Control): void {
    this.held = this.held.filter((other) => other !== control);
  }

  /** For when the window loses the keyboard. */
  releaseAll(): void {
    this.held = [];
    this.taps = [];
  }

  /** The input for the play's next cycle. */
  next(play: Pick<Play, 'isListening'>): Input {
    const tap = play.isListening ? this.taps.shift() : this.taps[0];
    const control = tap ?? this.held.findLast((other) => other !== 'run');
    if (!control) return INPUT.wait;
    const runs = this.held.includes('run') && control !== 'fakeWork' && control !== 'risk';
    return INPUT[control] + (runs ? INPUT.run : 0);
  }
}

/** The cells that the boss would see from a cell, for the editor. None where the level has no boss section. */
export function bossCone(level: Shift, from: Point, facing: Direction): Point[] {
  const { boss } = resolveRules(level);
  const floor = new Floor({ ...level, objects: [] });
  const eye = floor.cellOf(from);
  if (!boss || eye === 0) return [];
  const vision = new Vision(floor, boss.rangeCells, boss.angleDegrees);
  return vision.cone(eye, DIRECTIONS.indexOf(facing)).map((cell) => floor.pointOf(cell));
}
