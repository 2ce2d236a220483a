// What a user interface needs to play or replay a shift. view.ts describes what there is to draw.
import { DIRECTIONS } from '../level/grid';
import type { Direction, Point, Shift } from '../level/level';
import { resolveRules, seedOf } from './defaults';
import { Floor } from './engine/floor';
import { Hall } from './engine/hall';
import type { Run } from './engine/run';
import { startRun, step } from './engine/step';
import { type ShiftEvent, Story } from './engine/story';
import { Vision } from './engine/vision';
import { directionOf, INPUT, type Input } from './inputs';
import { type ShiftView, viewOf } from './view';

export type { ShiftEvent } from './engine/story';
export { CYCLES_PER_SECOND } from './engine/time';

/** One run of a level that `check` finds no error in. Call `step` 25 times a second, and draw `view()`. */
export class Play {
  private readonly hall: Hall;
  private run: Run;
  private played: Input[] = [];

  constructor(
    level: Shift,
    readonly seed = seedOf(level),
  ) {
    this.hall = new Hall(level);
    this.run = startRun(this.hall, seed, new Story());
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

  /** One for each cycle so far, for `encodeInputs` or `seek`. */
  get inputs(): readonly Input[] {
    return this.played;
  }

  /** The log so far. The list grows in place. */
  get events(): readonly ShiftEvent[] {
    return this.run.story!.events;
  }

  /** Plays one cycle. Nothing happens before the first move or after the ending. */
  step(input: Input): void {
    step(this.run, input);
    if (this.run.cycle > this.played.length) this.played.push(input);
  }

  /** Goes to any cycle, earlier or later, of the run that `inputs` make; by default, to its ending. Past the inputs, the player waits. */
  seek(inputs: readonly Input[], cycle = Number.POSITIVE_INFINITY): void {
    if (cycle < this.cycle) {
      this.run = startRun(this.hall, this.seed, new Story());
      this.played = [];
    }
    const first = inputs.findIndex((input) => directionOf(input) >= 0);
    if (first < 0) return;
    while (this.cycle < cycle && !this.isOver) this.step(inputs[first + this.cycle] ?? INPUT.wait);
  }

  view(): ShiftView {
    return viewOf(this.run);
  }
}

export type Control = Direction | 'run' | 'fakeWork' | 'risk';

/** Turns keys going down and up into inputs. The last key down wins, and a tap in the middle of a step is kept for its end. */
export class Controls {
  private held: Control[] = [];
  private tapped: Control | undefined;

  /** Repeats of a key that is already down are ignored. */
  press(control: Control): void {
    if (this.held.includes(control)) return;
    this.held.push(control);
    if (control !== 'run') this.tapped = control;
  }

  release(control: Control): void {
    this.held = this.held.filter((other) => other !== control);
  }

  /** For when the window loses the keyboard. */
  releaseAll(): void {
    this.held = [];
    this.tapped = undefined;
  }

  /** The input for the play's next cycle. */
  next(play: Play): Input {
    const control = this.tapped ?? this.held.findLast((other) => other !== 'run');
    if (play.isListening) this.tapped = undefined;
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
