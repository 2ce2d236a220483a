// A tester's visit to a puzzle: their program, its run, and the attempts that come of them.
import { dequal } from 'dequal';
import { reaction } from 'mobx';
import type { EditorBlock } from '../../../../core/kinds/puzzle/blocks/paths';
import { withoutFlags } from '../../../../core/kinds/puzzle/starters';
import type { Program, Puzzle, Starter } from '../../../../core/level/level';
import type { Counts } from '../../../../core/level/solution';
import { type History, record, startHistory } from '../../../studio/history';
import { makeState } from '../../../studio/observable';
import type { Visit } from '../../player-view';
import { Playback, PlaybackSpeed, type ShownRun } from '../playtest/playback';
import { Stopwatch } from './stopwatch';

type PuzzleVisit = Pick<Visit<Puzzle>, 'level' | 'draft' | 'keepDraft' | 'beginAttempt'>;

export class PuzzlePlay {
  readonly speed = new PlaybackSpeed();
  readonly playback: Playback;
  history: History;
  /** Whether any run of this visit has won. */
  isWon = false;
  private readonly stopwatch = new Stopwatch();
  private keep: ReturnType<PuzzleVisit['beginAttempt']>;
  /** The run that `keep` is for, as it was last on show. Absent while the next program is being built. */
  private followed?: ShownRun = undefined;
  private hasRun = false;

  constructor(private readonly visit: PuzzleVisit) {
    this.history = startHistory(JSON.stringify(visit.draft ?? this.starters));
    this.keep = visit.beginAttempt();
    this.playback = new Playback(this.speed, () =>
      this.program.length > 0 ? { level: visit.level, program: this.program, isOwn: true } : undefined,
    );
    makeState(this);
  }

  get starters(): readonly Starter[] {
    return this.visit.level.defaultActions ?? [];
  }

  get blocks(): readonly EditorBlock[] {
    const { steps, at } = this.history;
    return JSON.parse(steps[at]!.text) as EditorBlock[];
  }

  get program(): Program {
    return (this.blocks as readonly Starter[]).map(withoutFlags);
  }

  get par(): Counts | undefined {
    const { optimalActionCount: actions, optimalIterations: cycles } = this.visit.level;
    return actions === undefined || cycles === undefined ? undefined : { actions, cycles };
  }

  /** Keeps the attempts, until the function that it returns is called. */
  start(): () => void {
    const stop = reaction(
      () => this.playback.run,
      (run) => this.follow(run),
    );
    return () => {
      stop();
      this.keepUnfinished();
      this.playback.reset();
    };
  }

  edit(label: string, blocks: readonly EditorBlock[], merge?: string): void {
    if (dequal(blocks, this.blocks)) return;
    this.show(record(this.history, { label, text: JSON.stringify(blocks), merge, time: Date.now() }));
  }

  /** Undoes (-1) or redoes (1) an edit. */
  stepHistory(by: number): void {
    const { steps, at } = this.history;
    if (steps[at + by]) this.show({ steps, at: at + by });
  }

  setHidden(isHidden: boolean): void {
    this.stopwatch.setRunning(!isHidden);
    if (!isHidden) return;
    this.playback.pause();
    this.keepUnfinished();
  }

  private show(history: History): void {
    this.history = history;
    this.playback.reset();
    this.visit.keepDraft(this.blocks);
    if (!this.hasRun) this.keepUnfinished();
  }

  /** A run that is under way counts as quit at its cycle. So does a first program that is built and never run, at 0. */
  private keepUnfinished(): void {
    const { followed, stopwatch } = this;
    if (!followed && (this.hasRun || this.history.steps.length === 1)) return;
    const solution = followed?.program ?? this.program;
    // The step on show has not ended, and the last one may be the step that wins.
    const quit = Math.max(0, (followed?.step?.cycles ?? 0) - 1);
    this.keep({ solution, seconds: stopwatch.seconds, quit });
  }

  private follow(run: ShownRun | undefined): void {
    const { followed } = this;
    if (followed && followed.steps !== run?.steps) {
      this.keepUnfinished();
      this.endAttempt();
    }
    // A run stays on show after its outcome, and changes once more when its last motion ends.
    if (!run || (run.result && !run.motion)) return;
    const isNew = !this.followed;
    this.hasRun = true;
    this.followed = run;
    if (run.result) {
      const isWin = run.result.outcome === 'won';
      this.isWon ||= isWin;
      this.keep({ solution: run.program, seconds: this.stopwatch.seconds }, isWin ? {} : undefined);
      this.endAttempt();
    } else if (isNew) this.keepUnfinished();
  }

  private endAttempt(): void {
    this.followed = undefined;
    this.keep = this.visit.beginAttempt();
    this.stopwatch.restart();
  }
}
