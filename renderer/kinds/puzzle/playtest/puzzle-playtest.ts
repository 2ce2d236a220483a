// The state of a puzzle's Playtest tab. It is kept with the level's session, so that changing tabs loses nothing.
import { reaction } from 'mobx';
import { addedBlocks } from '../../../../core/kinds/puzzle/blocks/locks';
import type { EditorBlock } from '../../../../core/kinds/puzzle/blocks/paths';
import { asPuzzle } from '../../../../core/kinds/puzzle/kind';
import { withoutFlags } from '../../../../core/kinds/puzzle/starters';
import type { Program, Puzzle, Starter } from '../../../../core/level/level';
import { type History, record, startHistory } from '../../../studio/history';
import { makeState } from '../../../studio/observable';
import type { Session } from '../../../studio/session';
import { Playback, type ProgramToPlay } from './playback';

/** Where the program on show comes from. The panel has a tab for each. */
export type ProgramSource = 'own' | 'stored' | 'par' | 'starters' | 'trade-off' | 'traps' | 'watched';

/** A program chosen from a search's list, or sent by another panel. */
export interface PickedProgram {
  label: string;
  program: Program;
}

function currentBlocks({ steps, at }: History): EditorBlock[] {
  return JSON.parse(steps[at]?.text ?? '[]') as EditorBlock[];
}

export class PuzzlePlaytest {
  readonly playback: Playback;
  picked: Partial<Record<ProgramSource, PickedProgram>> = {};
  /** Set by a command that opens a block editor. The editor takes the focus, and clears it. */
  wantsFocus = false;
  private readonly stopReacting: () => void;
  private chosenSource?: ProgramSource = undefined;
  /** The designer's own program, and the starters that it was built on, all as JSON. */
  private own?: { startersJson: string; history: History } = undefined;

  constructor(readonly session: Session) {
    this.playback = new Playback(session.studio, () => this.toPlay);
    makeState(this);
    this.stopReacting = reaction(
      () => session.document.checked.playable,
      () => this.playback.reset(),
    );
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

  /**
   * When the starters change, the blocks that the designer added move behind the new ones. That is stored only with their
   * next edit, so undoing the change of starters brings the old program back whole.
   */
  get ownHistory(): History {
    const { own, starters } = this;
    if (own?.startersJson === JSON.stringify(starters)) return own.history;
    return startHistory(
      JSON.stringify([...starters, ...(own ? addedBlocks(currentBlocks(own.history)) : [])]),
    );
  }

  get ownProgram(): readonly EditorBlock[] {
    return currentBlocks(this.ownHistory);
  }

  /** The program on show, without the starters' flags. */
  get program(): Program {
    return (this.blocks as readonly Starter[]).map(withoutFlags);
  }

  /** Undefined while the level has errors or the program is empty. */
  get toPlay(): ProgramToPlay | undefined {
    const level = asPuzzle(this.session.document.checked.playable);
    const { program } = this;
    return level && program.length > 0 ? { level, program, isOwn: this.source === 'own' } : undefined;
  }

  show(source: ProgramSource): void {
    this.chosenSource = source;
    this.playback.reset();
  }

  watch(source: ProgramSource, picked: PickedProgram): void {
    this.picked = { ...this.picked, [source]: picked };
    this.show(source);
    this.playback.toggle();
  }

  /** Plays the program that another panel has asked to watch, if there is one. */
  takeWatched(): void {
    const watched = this.session.takeWatched();
    if (watched) this.watch('watched', { label: watched.label, program: watched.solution as Program });
  }

  editOwn(label: string, program: readonly EditorBlock[], merge?: string): void {
    const history = this.ownHistory;
    const text = JSON.stringify(program);
    if (text === history.steps[history.at]?.text) this.show('own');
    else this.setOwnHistory(record(history, { label, text, merge, time: Date.now() }));
  }

  /** Undoes (-1) or redoes (1) an edit of the designer's own program. */
  stepOwnHistory(by: number): void {
    const { steps, at } = this.ownHistory;
    if (steps[at + by]) this.setOwnHistory({ steps, at: at + by });
  }

  setWantsFocus(wantsFocus: boolean): void {
    this.wantsFocus = wantsFocus;
  }

  dispose(): void {
    this.stopReacting();
    this.playback.reset();
  }

  private get blocks(): readonly EditorBlock[] {
    const { source, level, session } = this;
    if (source === 'own') return this.ownProgram;
    if (source === 'starters') return this.starters;
    if (source === 'stored') return level?.optimalSolution ?? [];
    if (source !== 'par') return this.picked[source]?.program ?? [];
    const playable = asPuzzle(session.document.checked.playable);
    return (playable && session.studio.par.of(playable)?.value?.win?.solution) ?? [];
  }

  private setOwnHistory(history: History): void {
    this.own = { startersJson: JSON.stringify(this.starters), history };
    this.show('own');
  }
}
