// The run on show: one step of the trace after another, each given its time on the canvas.
import { create } from 'zustand';
import { asPuzzle } from '../../../core/kinds/puzzle/kind';
import type { Point, Program, Puzzle } from '../../../core/level/level';
import { boardOf, type Pose, poseOf } from '../../../core/kinds/puzzle/board';
import { type Run, simulate } from '../../../core/kinds/puzzle/simulate';
import { type TraceStep, trace } from '../../../core/kinds/puzzle/trace';
import { activeDocument, useDocuments } from '../../state/documents';
import { recordPlay } from '../../state/play-results';
import { programOf, useBenches, viewOf } from './bench';

export interface Playback {
  level: Puzzle;
  program: Program;
  /** Whether the program is the designer's own, whose results are tallied. */
  isOwn: boolean;
  steps: Iterator<TraceStep, Run>;
  /** Read one ahead, so that the last step leads straight to the outcome. */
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

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16] as const;

const MS = { move: 380, slidCell: 110, turn: 260, decision: 170, outcome: 700 } as const;

export const usePlayback = create<{ playback?: Playback; speed: number }>(() => ({ speed: 1 }));

let timer: ReturnType<typeof setTimeout> | undefined;

function current(): Playback | undefined {
  return usePlayback.getState().playback;
}

function animate(playback: Playback, duration: number): void {
  const start = performance.now();
  clearTimeout(timer);
  timer = setTimeout(onMotionEnd, duration);
  usePlayback.setState({ playback: { ...playback, motion: { start, end: start + duration } } });
}

function onMotionEnd(): void {
  const playback = current();
  if (!playback) return;
  if (!playback.result && (playback.playing || playback.next.done)) advance(playback);
  else usePlayback.setState({ playback: { ...playback, motion: undefined } });
}

function durationOf({ action, slid }: TraceStep): number {
  if (action === 'move-forward') return MS.move + MS.slidCell * slid.length;
  return action === 'turn-left' || action === 'turn-right' ? MS.turn : MS.decision;
}

function finish(playback: Playback, result: Run): void {
  animate({ ...playback, playing: false, result }, MS.outcome);
  if (playback.isOwn) recordPlay(playback.level, result.outcome === 'won');
}

function advance(playback: Playback): void {
  const { steps, next, trail } = playback;
  const from = playback.step?.pose ?? playback.from;
  trail.set([playback.from.x, playback.from.y, from.x, from.y].join(), [playback.from, from]);
  if (next.done) return finish(playback, next.value);
  const step = next.value;
  const passes = step.pass ? { ...playback.passes, [step.path.join()]: step.pass } : playback.passes;
  animate(
    { ...playback, step, from, passes, next: steps.next() },
    durationOf(step) / usePlayback.getState().speed,
  );
}

/** The run under way, or else a new one, if there is something to play. */
function resumed(): Playback | undefined {
  const playback = current();
  if (playback && !playback.result) return playback;
  const document = activeDocument();
  const level = asPuzzle(document?.checked.playable);
  const program = document && programOf(document);
  if (!document || !level || !program?.length) return undefined;
  const board = boardOf(level);
  const steps = trace(board, program);
  return {
    level,
    program,
    isOwn: viewOf(document) === 'own',
    steps,
    next: steps.next(),
    from: poseOf(board, board.start),
    passes: {},
    trail: new Map(),
    playing: false,
  };
}

export function canPlay(): boolean {
  const document = activeDocument();
  return asPuzzle(document?.checked.playable) !== undefined && !!document && programOf(document).length > 0;
}

export function play(): void {
  const playback = resumed();
  if (playback?.motion) usePlayback.setState({ playback: { ...playback, playing: true } });
  else if (playback) advance({ ...playback, playing: true });
}

/** The step in motion still ends, so that the player never rests between cells. */
export function pause(): void {
  const playback = current();
  if (playback) usePlayback.setState({ playback: { ...playback, playing: false } });
}

export function stepOnce(): void {
  const playback = resumed();
  if (playback) advance({ ...playback, playing: false });
}

/** Nested loops can take billions of steps, so the steps between are not walked, and no trail is left. */
export function skipToEnd(): void {
  const playback = resumed();
  if (playback)
    finish(
      { ...playback, step: undefined, trail: new Map() },
      simulate(boardOf(playback.level), playback.program),
    );
}

export function reset(): void {
  clearTimeout(timer);
  if (current()) usePlayback.setState({ playback: undefined });
}

export function setSpeed(speed: number): void {
  usePlayback.setState({ speed });
}

useBenches.subscribe(reset);
useDocuments.subscribe(() => {
  if (activeDocument()?.checked.playable !== current()?.level) reset();
});
