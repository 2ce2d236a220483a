import { NOTHING, type Selection } from '../../core/edit/things';
import type { Span } from '../../core/json/text';
import type { JsonPath } from '../../core/json/value';
import type { Point } from '../../core/level/grid';
import type { Win } from '../../core/level/solution';
import type { LevelDocument } from './document';
import { withResult } from './history';
import { makeState } from './observable';
import type { ParSearch } from './par-searches';
import { Parts } from './parts';
import { LevelProblems } from './problems';
import type { Services } from './services';

/** A run for the level's playtest panel to play. `seed` replaces the level's own, and `quit` is the cycle at which the player left. */
export interface Watched {
  label: string;
  solution: readonly unknown[];
  seed?: number;
  quit?: number;
}

/** One tab: a document, and all that the designer has going on in it. */
export class Session {
  readonly problems: LevelProblems;
  /** The JSON pane does not scroll to a selection that its own cursor made. */
  isSelectedInJson = false;
  /** The last request to bring a cell, a span of the text or a field of the inspector into view. Each request is a new object. */
  revealed?: { cell?: Point; span?: Span; field?: JsonPath; keepsFocus?: boolean } = undefined;
  /** A request that the playtest panel has not yet taken. */
  watched?: Watched = undefined;
  private takenReveal?: Session['revealed'] = undefined;
  private readonly parts = new Parts<Session>(this);

  constructor(
    readonly studio: Services,
    readonly document: LevelDocument,
  ) {
    this.problems = new LevelProblems(studio, document);
    makeState(this);
  }

  get selection(): Selection {
    return this.document.selection;
  }

  /** The search for the par of the level as it is now. */
  get parSearch(): ParSearch | undefined {
    const { playable } = this.document.checked;
    return playable && this.studio.par.of(playable);
  }

  get bestWin(): Win | undefined {
    const { playable, stored } = this.document.checked;
    return playable && this.studio.par.bestWin(playable, stored);
  }

  /** This tab's one instance of a panel's or a kind's class of state. */
  part<Part extends object>(Class: new (session: Session) => Part): Part {
    return this.parts.get(Class);
  }

  /** Replaces the selection; `select({})` clears it. */
  select(selection: Partial<Selection>, isSelectedInJson = false): void {
    this.document.selection = { ...NOTHING, ...selection };
    this.isSelectedInJson = isSelectedInJson;
  }

  /** Selects the result of the edit just made, so that redoing the edit selects it too. */
  selectResult(selection: Partial<Selection>): void {
    this.select(selection);
    this.document.history = withResult(this.document.history, this.selection);
  }

  reveal(target: NonNullable<Session['revealed']>): void {
    this.revealed = { ...target };
  }

  /** For the JSON pane, which may come on show after the request, and must answer it only once. */
  takeRevealed(): Session['revealed'] {
    if (this.revealed === this.takenReveal) return undefined;
    this.takenReveal = this.revealed;
    return this.revealed;
  }

  watch(watched: Watched): void {
    this.watched = watched;
    this.studio.panels.showBottomTab('playtest');
  }

  takeWatched(): Watched | undefined {
    const { watched } = this;
    this.watched = undefined;
    return watched;
  }

  /** Stores what the search has found for the level as it is now. */
  adoptBest(): void {
    const found = this.parSearch?.value;
    if (found?.win) this.document.adopt(found.win, found.status);
  }

  dispose(): void {
    this.parts.dispose();
  }
}
