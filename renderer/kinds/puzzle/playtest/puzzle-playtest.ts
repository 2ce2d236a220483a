// The state of a puzzle's Playtest tab. It is kept with the level's session, so that changing tabs loses nothing.
import { dequal } from 'dequal';
import { reaction } from 'mobx';
import { folderOf } from '../../../../core/campaign/paths';
import { formatMinified } from '../../../../core/json/format';
import { withNumberTexts } from '../../../../core/json/number-texts';
import { addedBlocks, withLocks } from '../../../../core/kinds/puzzle/blocks/locks';
import type { EditorBlock } from '../../../../core/kinds/puzzle/blocks/paths';
import { asPuzzle } from '../../../../core/kinds/puzzle/kind';
import { puzzlePlayHash } from '../../../../core/kinds/puzzle/play-hash';
import { replayAttempts } from '../../../../core/kinds/puzzle/runs';
import { withoutFlags } from '../../../../core/kinds/puzzle/starters';
import type { Action, Program, Puzzle, Starter } from '../../../../core/level/level';
import { record, startHistory } from '../../../studio/history';
import { makeState } from '../../../studio/observable';
import { OwnRuns } from '../../../studio/runs/own-runs';
import type { Session } from '../../../studio/session';
import { keepProgram, keptProgram } from './kept-programs';
import { Playback, PlaybackSpeed, type ProgramToPlay } from './playback';

/** Where the program on show comes from. The panel has a tab for each. */
export type ProgramSource = 'own' | 'stored' | 'par' | 'starters' | 'trade-off' | 'traps' | 'watched';

/** A program chosen from a search's list, or sent by another panel. */
export interface PickedProgram {
  label: string;
  program: Program;
  /** The cycle at which a tester left. */
  quit?: number;
}

/** A step of the designer's own program, with the starters that it was built on. */
interface OwnStep {
  starters: readonly Starter[];
  blocks: readonly EditorBlock[];
}

function plain(blocks: readonly EditorBlock[]): Program {
  return (blocks as readonly Starter[]).map(withoutFlags);
}

/**
 * The step on today's starters. New locks leave every block where it is; a program that breaks them keeps its old
 * flags, so that it can be mended. After any other change, the designer's blocks follow the new starters.
 */
function fitted(step: OwnStep, starters: readonly Starter[]): OwnStep {
  if (dequal(step.starters, starters)) return step;
  if (!dequal(plain(step.starters), plain(starters)))
    return { starters, blocks: [...starters, ...addedBlocks(step.blocks)] };
  const blocks = withLocks(plain(step.blocks), starters);
  return blocks ? { starters, blocks } : step;
}

export class PuzzlePlaytest {
  readonly playback: Playback;
  picked: Partial<Record<ProgramSource, PickedProgram>> = {};
  /** A command's request that the block editor take the focus, and add a block if one is given. The editor clears it. */
  editorRequest?: { add?: Action } = undefined;
  /** Each text is an `OwnStep`. None is rewritten, so undoing a change of starters brings the old program back whole. */
  ownHistory = startHistory(JSON.stringify({ starters: [], blocks: [] }));
  private readonly stops: (() => void)[];
  private chosenSource?: ProgramSource = undefined;

  constructor(readonly session: Session) {
    const { studio } = session;
    this.playback = new Playback(
      studio.part(PlaybackSpeed),
      () => this.toPlay,
      (played) => this.keepRun(played),
    );
    makeState(this);
    this.stops = [
      reaction(
        () => this.levelId,
        () => this.restoreOwn(),
        { fireImmediately: true },
      ),
      reaction(
        () => session.document.checked.playable,
        () => this.playback.reset(),
      ),
      reaction(
        () => this.source === 'par' && JSON.stringify(this.program),
        () => this.followPar(),
      ),
    ];
  }

  get level(): Puzzle | undefined {
    return asPuzzle(this.session.document.checked.level);
  }

  get starters(): readonly Starter[] {
    return this.level?.defaultActions ?? [];
  }

  get source(): ProgramSource {
    return this.chosenSource ?? (this.level?.optimalSolution?.length ? 'stored' : 'par');
  }

  get ownProgram(): readonly EditorBlock[] {
    return this.ownStep.blocks;
  }

  get hasEditor(): boolean {
    return this.source === 'own' || this.source === 'starters';
  }

  /** The program on show, without the starters' flags. */
  get program(): Program {
    return plain(this.blocks);
  }

  /** Undefined while the level has errors or the program is empty. */
  get toPlay(): ProgramToPlay | undefined {
    const level = asPuzzle(this.session.document.checked.playable);
    const { program } = this;
    return level && program.length > 0
      ? { level, program, isOwn: this.source === 'own', quit: this.picked[this.source]?.quit }
      : undefined;
  }

  show(source: ProgramSource): void {
    this.chosenSource = source;
    this.playback.reset();
  }

  watch(source: ProgramSource, picked: PickedProgram): void {
    this.picked = { ...this.picked, [source]: picked };
    this.show(source);
    if (picked.quit !== 0) this.playback.toggle();
  }

  /** Plays the program that another panel has asked to watch, if there is one. */
  takeWatched(): void {
    const watched = this.session.takeWatched();
    if (watched)
      this.watch('watched', {
        label: watched.label,
        program: watched.solution as Program,
        quit: watched.quit,
      });
  }

  editOwn(label: string, program: readonly EditorBlock[], merge?: string): void {
    const text = formatMinified({ ...this.ownStep, blocks: program });
    if (!dequal(program, this.ownProgram))
      this.ownHistory = record(this.ownHistory, { label, text, merge, time: Date.now() });
    this.keepOwn();
    this.show('own');
  }

  /** Undoes (-1) or redoes (1) an edit of the designer's own program. */
  stepOwnHistory(by: number): void {
    const { steps, at } = this.ownHistory;
    if (steps[at + by]) this.ownHistory = { steps, at: at + by };
    this.keepOwn();
    this.show('own');
  }

  askEditor(request: PuzzlePlaytest['editorRequest']): void {
    this.editorRequest = this.hasEditor ? request : undefined;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    this.playback.reset();
  }

  private get blocks(): readonly EditorBlock[] {
    const { source, level, session } = this;
    if (source === 'own') return this.ownProgram;
    if (source === 'starters') return this.starters;
    if (source === 'stored') return level?.optimalSolution ?? [];
    if (source !== 'par') return this.picked[source]?.program ?? [];
    return (level && (session.bestWin?.solution as Program | undefined)) ?? [];
  }

  /** From the last layout, so that a mistake in the level's text does not part it from its program. */
  private get levelId(): string | undefined {
    const id = this.session.document.lastLayout?.value.id;
    return typeof id === 'string' ? id : undefined;
  }

  private get ownStep(): OwnStep {
    const { steps, at } = this.ownHistory;
    const { text } = steps[at]!;
    return fitted(withNumberTexts(JSON.parse(text), text) as OwnStep, this.starters);
  }

  /** A program that has been edited in this tab is never replaced. */
  private restoreOwn(): void {
    const text = this.levelId && keptProgram(this.session.studio.preferences, this.levelId);
    if (text && this.ownHistory.steps.length === 1) this.ownHistory = startHistory(text);
  }

  private keepOwn(): void {
    const { steps, at } = this.ownHistory;
    const text = dequal(this.ownProgram, this.starters) ? undefined : steps[at]!.text;
    if (this.levelId) keepProgram(this.session.studio.preferences, this.levelId, text);
  }

  /** Only the designer's own program makes a run, and only if it is more than the starters, and a player could have built it. */
  private keepRun({ isOwn, level, program }: ProgramToPlay): void {
    if (!isOwn || dequal(program, plain(this.starters))) return;
    const { studio, document } = this.session;
    const run = { level: level.id, playHash: puzzlePlayHash(level), solution: [...program] };
    if (replayAttempts(level, [run]).results[0]?.fault === undefined)
      void studio.part(OwnRuns).keep(folderOf(document.path), run);
  }

  /** A run of a par that has been beaten gives way to the new par. */
  private followPar(): void {
    const { run } = this.playback;
    if (this.source !== 'par' || !run || dequal(run.program, this.program)) return;
    this.playback.reset();
    if (run.playing) this.playback.toggle();
  }
}
