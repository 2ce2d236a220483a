// The playable page's state: which screen is on show, and the ways from one to the next.
import { catalogueOfPage } from '../../core/formats/page-art';
import type { PageData, PageLevel } from '../../core/formats/page-data';
import type { LocalText, Visit } from '../kinds/player-view';
import { makeState } from '../studio/observable';
import type { Gamepads } from './gamepads';
import type { Journal } from './journal';
import { localText } from './language';

/** The screens that need nothing but their name. */
export type PlainScreen = 'levels' | 'end' | 'save' | 'afresh' | 'licences';

export type Screen =
  | { name: PlainScreen }
  | { name: 'level'; kind: string; visit: Visit }
  | { name: 'rating'; level: PageLevel; answer: (felt?: number) => void };

export class Player {
  screen: Screen = { name: 'levels' };
  /** Counts the screens shown, so that each is mounted anew. */
  screenNumber = 0;

  constructor(
    readonly data: PageData,
    readonly journal: Journal,
    private readonly languages: readonly string[],
    private readonly gamepads: Pick<Gamepads, 'listen'>,
  ) {
    makeState(this);
  }

  get title(): LocalText {
    return localText(this.data.title, this.languages);
  }

  get unwon(): PageLevel[] {
    return this.data.levels.filter((level) => !this.journal.progressOf(level).isWon);
  }

  /** The first level without a win from the furthest that was tried, so that a skipped one does not hold the tester back. */
  get nextLevel(): PageLevel | undefined {
    const { levels } = this.data;
    const furthest = levels.findLastIndex((level) => this.journal.progressOf(level).attempts > 0);
    return this.unwon.find((level) => levels.indexOf(level) >= furthest) ?? this.unwon[0];
  }

  titleOf({ level }: PageLevel): LocalText {
    return localText(level.title, this.languages);
  }

  show(name: PlainScreen): void {
    this.setScreen({ name });
  }

  open(level: PageLevel): void {
    const { journal, data } = this;
    const next = data.levels[data.levels.indexOf(level) + 1];
    const visit: Visit = {
      level: level.level,
      catalogue: catalogueOfPage(data.art),
      title: this.titleOf(level),
      isLastLevel: !next,
      beginAttempt: () => journal.beginAttempt(level),
      draft: journal.draftOf(level),
      keepDraft: (draft) => journal.keepDraft(level, draft),
      goOn: () => this.askThen(level, () => (next ? this.open(next) : this.show('end'))),
      leave: () => this.askThen(level, () => this.show('levels')),
      listenToPad: (listener) => this.gamepads.listen(listener),
    };
    this.setScreen({ name: 'level', kind: level.kind, visit });
  }

  followOtherTabs(): void {
    const hasEnded = this.journal.reload();
    if (hasEnded && 'kind' in this.screen) this.show('levels');
  }

  /** Asks how hard a level felt: once, and only if it was tried. */
  private askThen(level: PageLevel, goOn: () => void): void {
    const { journal } = this;
    if (journal.wasAsked(level) || journal.progressOf(level).attempts === 0) return goOn();
    const answer = (felt?: number): void => {
      journal.rate(level, felt);
      goOn();
    };
    this.setScreen({ name: 'rating', level, answer });
  }

  private setScreen(screen: Screen): void {
    this.screen = screen;
    this.screenNumber++;
  }
}
