// The run on show: one step of the trace after another, each given its time on the canvas.
import { boardOf, type Pose, poseOf } from '../../../../core/kinds/puzzle/board';
import { type Run, simulate } from '../../../../core/kinds/puzzle/simulate';
import { trace, type TraceStep } from '../../../../core/kinds/puzzle/trace';
import type { Point, Program, Puzzle } from '../../../../core/level/level';
import { makeState } from '../../../studio/observable';

export interface ProgramToPlay {
  level: Puzzle;
  program: Program;
  /** Whether the program is the designer's own, whose wins and losses are recorded. */
  isOwn: boolean;
  /** The cycle at which a tester left. The run pauses there. */
  quit?: number;
}

export interface ShownRun extends ProgramToPlay {
  steps: Iterator<TraceStep, Run>;
  /** The trace is read one step ahead, so that the last step leads straight to the outcome. */
  next: IteratorResult<TraceStep, Run>;
  step?: TraceStep;
  /** The pose before `step`. */
  from: Pose;
  /** The pass that each loop was last in, by its path. */
  passes: Readonly<Record<string, number>>;
  /** The moves made before `step`, each once however often it was made. */
  trail: Map<string, readonly [Point, Point]>;
  /** When the motion of `step`, or else of the outcome, begins and ends. Absent once it is over. */
  motion?: { start: number; end: number };
  playing: boolean;
  result?: Run;
}

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16];

const MS = { move: 380, slidCell: 110, turn: 260, decision: 170, outcome: 700 } as const;

/** One speed serves all tabs. */
export class PlaybackSpeed {
  value = 1;

  constructor() {
    makeState(this);
  }

  set(value: number): void {
    this.value = value;
  }

  /** Goes to the next slower (-1) or faster (1) of `SPEEDS`, if there is one. */
  change(by: number): void {
    this.value = SPEEDS[SPEEDS.indexOf(this.value) + by] ?? this.value;
  }
}

function durationOf({ action, slid }: TraceStep): number {
  if (action === 'move-forward') return MS.move + MS.slidCell * slid.length;
  return action === 'turn-left' || action === 'turn-right' ? MS.turn : MS.decision;
}

function startRun(toPlay: ProgramToPlay): ShownRun {
  const board = boardOf(toPlay.level);
  const steps = trace(board, toPlay.program);
  const from = poseOf(board, board.start);
  return { ...toPlay, steps, next: steps.next(), from, passes: {}, trail: new Map(), playing: false };
}

export class Playback {
  run?: ShownRun = undefined;
  private timer?: ReturnType<typeof setTimeout> = undefined;

  constructor(
    private readonly speed: PlaybackSpeed,
    private readonly toPlay: () => ProgramToPlay | undefined,
    private readonly onOutcome?: (played: ProgramToPlay, result: Run) => void,
  ) {
    makeState(this);
  }

  /** Plays or pauses. */
  toggle(): void {
    const run = this.currentOrNewRun();
    if (run?.motion) this.run = { ...run, playing: !run.playing };
    else if (run) this.advance({ ...run, playing: true });
  }

  /** The step in motion still ends, so that the player never rests between cells. */
  pause(): void {
    if (this.run) this.run = { ...this.run, playing: false };
  }

  stepOnce(): void {
    const run = this.currentOrNewRun();
    if (run) this.advance({ ...run, playing: false });
  }

  /** Nested loops can take billions of steps, so the steps between are not walked, and no trail is left. */
  skipToEnd(): void {
    const run = this.currentOrNewRun();
    if (run)
      this.finish({ ...run, step: undefined, trail: new Map() }, simulate(boardOf(run.level), run.program));
  }

  reset(): void {
    clearTimeout(this.timer);
    this.run = undefined;
  }

  private currentOrNewRun(): ShownRun | undefined {
    if (this.run && !this.run.result) return this.run;
    const toPlay = this.toPlay();
    return toPlay && startRun(toPlay);
  }

  private advance(run: ShownRun): void {
    const { steps, next, trail } = run;
    const from = run.step?.pose ?? run.from;
    trail.set([run.from.x, run.from.y, from.x, from.y].join(), [run.from, from]);
    if (next.done) return this.finish(run, next.value);
    const step = next.value;
    const passes = step.pass ? { ...run.passes, [step.path.join()]: step.pass } : run.passes;
    const duration = durationOf(step) / this.speed.value;
    const isAtQuit = run.quit !== undefined && step.cycles >= run.quit && (run.step?.cycles ?? 0) < run.quit;
    this.animate(
      { ...run, step, from, passes, next: steps.next(), playing: run.playing && !isAtQuit },
      duration,
    );
  }

  private finish(run: ShownRun, result: Run): void {
    this.animate({ ...run, playing: false, result }, MS.outcome);
    this.onOutcome?.(run, result);
  }

  private animate(run: ShownRun, duration: number): void {
    const start = performance.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.onMotionEnd(), duration);
    this.run = { ...run, motion: { start, end: start + duration } };
  }

  private onMotionEnd(): void {
    const { run } = this;
    if (run && !run.result && (run.playing || run.next.done)) this.advance(run);
    else if (run) this.run = { ...run, motion: undefined };
  }
}
