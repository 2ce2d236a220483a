import { runInAction } from 'mobx';
import pLimit from 'p-limit';
import { type CheckedLevel, checkLevel } from '../../core/check/check-level';
import { NOTHING } from '../../core/edit/things';
import { type VersionedEdit, versionedEdit } from '../../core/edit/versioned-edit';
import type { ProjectPath, StoredFile } from '../../core/host/host';
import { isObject, type JsonObject } from '../../core/json/value';
import type { Catalogue } from '../../core/level/catalogue';
import type { Layout } from '../../core/level/layout';
import type { Level } from '../../core/level/level';
import type { SearchResult, Win } from '../../core/level/solution';
import { hideNamesakes } from '../../core/level/versions';
import { withPar } from '../../core/par/save-plan';
import { type History, record, selectionAtStep, startHistory } from './history';
import { makeState } from './observable';
import type { ParSearch } from './par-searches';
import { renameQuestion } from './rename-question';
import type { Services } from './services';

type FileFields = 'path' | 'base' | 'lastBase' | 'hasFile';

/** An open level. Its text is the one source of truth, and every change to it is a method here. */
export class LevelDocument {
  /** Its saves, reloads and renames run one at a time, so that each starts from what the last one left. */
  readonly enqueue = pLimit(1);
  history: History;
  /** False once its file is gone from the disk. */
  hasFile: boolean;
  /** `base`, or what that was before the file went. */
  lastBase: StoredFile | null;
  /** What is selected on the map. Undo and redo restore it with the text. */
  selection = NOTHING;
  /** What the canvas shows: the layout of the text or, while the text has none, the last that it had. */
  lastLayout: Layout | undefined;
  /** The authored solution, as JSON, that the designer chose to keep although it is beaten. */
  keptSolution?: string = undefined;
  /** The search that its Save is waiting for. */
  awaitedSearch?: ParSearch = undefined;
  /** Whether an edit is waiting for the designer to agree to a rename. */
  private isAsking = false;

  constructor(
    private readonly studio: Pick<Services, 'questions' | 'notices'>,
    /** Where its file lives now. */
    public path: ProjectPath,
    /** The file that the edits are made on. Null once that is gone. */
    public base: StoredFile | null,
    /** The text, and all that follows from it. */
    public checked: CheckedLevel,
    /** Its identity, which stays the same whatever happens to its file. */
    readonly id: string = crypto.randomUUID(),
  ) {
    this.hasFile = base !== null;
    this.lastBase = base;
    this.history = startHistory(checked.text);
    this.lastLayout = checked.layout;
    makeState(this);
  }

  get text(): string {
    return this.checked.text;
  }

  get isUnsaved(): boolean {
    return this.text !== this.base?.text;
  }

  /** Replaces the text as one undo step. Edits with the same `merge` key, in quick succession, share a step. */
  editText(label: string, text: string, merge?: string): void {
    if (text === this.text) return;
    this.history = record(this.history, { label, text, merge, time: Date.now(), before: this.selection });
    this.setText(text);
  }

  /**
   * Changes the parsed level, by the smallest edit of its text. `label` is a verb and its object, such as "Paint wall".
   * It does nothing while the text does not parse.
   *
   * `change` is given the level with its namesakes hidden. If it writes a new key, the same step raises `formatVersion`.
   * Where a namesake must be renamed for that, the edit waits for the designer's answer. `onMade` runs once it is made.
   */
  edit(label: string, change: (value: JsonObject) => JsonObject, merge?: string, onMade?: () => void): void {
    const { text, value, schema } = this.checked;
    if (!isObject(value)) return;
    const edit = versionedEdit(schema, text, value, change(hideNamesakes(schema, value)));
    const make = (): void => {
      this.editText(label, edit.text, merge);
      onMade?.();
    };
    if (edit.renames.size === 0) make();
    else if (!this.isAsking) this.studio.notices.attempt(() => this.askToRename(edit, make));
  }

  /** `edit`, for an edit of core/edit. It does nothing while the text has no map. */
  editLayout(label: string, change: (layout: Layout) => Layout, merge?: string, onMade?: () => void): void {
    const { layout } = this.checked;
    if (layout) this.edit(label, () => change(layout).value, merge, onMade);
  }

  /** Stores a win as the level's solution. Without the status of a search, it is stored as authored. */
  adopt(win: Win, status?: SearchResult['status']): void {
    const label = status ? 'Adopt solution' : 'Store solution';
    if (this.checked.level) this.edit(label, (level) => withPar(level as unknown as Level, win, status));
  }

  /** Takes the text that Save made. It is a step that can be undone, but it leaves the steps that can be redone. */
  updatePar(text: string): void {
    const undone = this.history.steps.slice(this.history.at + 1);
    if (text === this.text) return;
    this.editText('Update par', text);
    this.history = { ...this.history, steps: [...this.history.steps, ...undone] };
  }

  /** Undoes or redoes until the history stands at step `at`. */
  goToStep(at: number): void {
    const step = this.history.steps[at];
    if (!step) return;
    this.selection = selectionAtStep(this.history, at) ?? this.selection;
    this.history = { ...this.history, at };
    this.setText(step.text);
  }

  /** Changes the text and every step of its history, so that no undo takes the change back. */
  rewriteHistory(change: (text: string) => string): void {
    const steps = this.history.steps.map((step) => ({ ...step, text: change(step.text) }));
    this.history = { ...this.history, steps };
    if (change(this.text) !== this.text) this.setText(change(this.text));
  }

  /** Takes the file's text, as an edit that can be undone. */
  load(file: StoredFile, checked: CheckedLevel, label = 'Reload from disk'): void {
    this.editText(label, file.text);
    this.setBase(file);
    this.checked = checked;
  }

  /** Checks the text again, if its parlour.json has changed or it has moved to another folder. */
  useCatalogue(catalogue: Catalogue): void {
    if (catalogue !== this.checked.catalogue) this.setText(this.text, catalogue);
  }

  /** From now on, the edits count as made on this file. */
  setBase(file: StoredFile): void {
    this.update({ base: file, lastBase: file, path: file.path, hasFile: true });
  }

  update(change: Partial<Pick<LevelDocument, FileFields | 'keptSolution' | 'awaitedSearch'>>): void {
    Object.assign(this, change);
  }

  private async askToRename(edit: VersionedEdit, make: () => void): Promise<void> {
    const { text, studio } = this;
    this.setAsking(true);
    const answer = await studio.questions.ask(renameQuestion(this.path, text, edit));
    this.setAsking(false);
    if (!answer) return;
    if (this.text === text) runInAction(make);
    else
      studio.notices.notify(
        'The level changed while you were asked, so nothing was renamed. Make your change again.',
      );
  }

  private setAsking(isAsking: boolean): void {
    this.isAsking = isAsking;
  }

  private setText(text: string, catalogue = this.checked.catalogue): void {
    this.checked = checkLevel(text, catalogue, this.checked);
    this.lastLayout = this.checked.layout ?? this.lastLayout;
  }
}
