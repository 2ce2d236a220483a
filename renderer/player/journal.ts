// All that the page keeps of one tester's play of one campaign.
import type { PageData, PageLevel } from '../../core/formats/page-data';
import { isList } from '../../core/json/value';
import { type RunsFile, type StoredRun, titleText } from '../../core/level/level';
import type { Visit, Win } from '../kinds/player-view';
import { makeState } from '../studio/observable';
import { type BrowserStorage, EntryStore } from './entry-store';

/** An entry has one of `run`, `rating`, `draft` and `tester`. */
interface Content {
  run?: StoredRun;
  win?: Win;
  /** Without `felt`, the tester was asked and did not say. */
  rating?: { felt?: number };
  draft?: unknown;
  tester?: { id: string; name: string; saves: number };
}

interface Entry extends Content {
  /** The campaign's folder name and title, and the ids of the levels that the entry is about. */
  names: string[];
  levels: string[];
  playHash?: string;
  order: number;
  /** Whether it has gone into a runs file. */
  isSaved?: boolean;
}

export interface Progress {
  attempts: number;
  isWon: boolean;
  stars?: number;
}

/** Not `randomUUID`, which a page that is served over plain HTTP lacks. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, '0'),
  ).join('');
}

export class Journal {
  private readonly store: EntryStore<Entry>;
  private readonly names: string[];
  private readonly levelIds: string[];

  /**
   * A campaign has no id, and all pages of one origin share a storage. An entry is this campaign's if it has one of its
   * levels, and its folder name or its title. So either may change between exports, and a copy under new names is apart.
   */
  constructor({ folderName, title, levels }: PageData, storage: () => BrowserStorage) {
    this.names = [folderName, titleText(title)];
    this.levelIds = levels.map(({ level }) => level.id);
    const [names, ids] = [new Set(this.names), new Set(this.levelIds)];
    const shares = (list: string[] | undefined, own: Set<string>): boolean =>
      isList(list) && list.some((each) => own.has(each));
    this.store = new EntryStore<Entry>(
      storage,
      (entry) => shares(entry.names, names) && shares(entry.levels, ids),
    );
    makeState(this);
    // The entries take today's names, so that the other name may change in a later export.
    const renamed = this.entries.filter(([, entry]) =>
      this.names.some((name) => !entry.names.includes(name)),
    );
    if (renamed.length > 0)
      this.store.set(
        renamed.map(([id, entry]) => [
          id,
          { ...entry, names: [...new Set([...entry.names, ...this.names])] },
        ]),
      );
  }

  get isLasting(): boolean {
    return this.store.isLasting;
  }

  get isEmpty(): boolean {
    return this.entries.length === 0;
  }

  get runs(): StoredRun[] {
    return this.entries.flatMap(([, { run }]) => run ?? []);
  }

  get ratings(): NonNullable<RunsFile['ratings']> {
    return this.entries.flatMap(([, { rating, levels, playHash }]) =>
      rating?.felt ? { level: levels[0]!, playHash, felt: rating.felt } : [],
    );
  }

  /** How many runs and ratings are in no runs file yet. */
  get unsaved(): { runs: number; ratings: number } {
    const entries = this.entries.flatMap(([, entry]) => (entry.isSaved ? [] : entry));
    return {
      runs: entries.filter(({ run }) => run).length,
      ratings: entries.filter(({ rating }) => rating?.felt).length,
    };
  }

  get hasUnsaved(): boolean {
    return this.unsaved.runs + this.unsaved.ratings > 0;
  }

  get name(): string {
    return this.testerEntry?.[1].tester?.name ?? '';
  }

  /** Only what was done on this version of the level. */
  progressOf(level: PageLevel): Progress {
    const attempts = this.entriesOf(level).filter(([, { run }]) => run);
    const wins = attempts.flatMap(([, { win }]) => win ?? []);
    const stars = wins.flatMap((win) => win.stars ?? []);
    return {
      attempts: attempts.length,
      isWon: wins.length > 0,
      stars: stars.length > 0 ? Math.max(...stars) : undefined,
    };
  }

  wasAsked(level: PageLevel): boolean {
    return this.entriesOf(level).some(([, { rating }]) => rating);
  }

  draftOf(level: PageLevel): unknown {
    return this.entriesOf(level).find(([, { draft }]) => draft)?.[1].draft;
  }

  beginAttempt(level: PageLevel): ReturnType<Visit['beginAttempt']> {
    const id = randomId();
    let isKept = false;
    return (attempt, win) => {
      // Another tab has saved or erased it. A run that changed after it was sent would be counted twice.
      const entry = this.store.entries.get(id);
      if (isKept && (!entry || entry.isSaved)) return;
      isKept = true;
      this.write(
        id,
        { run: { id, level: level.level.id, playHash: level.playHash, ...attempt }, win },
        level,
      );
    };
  }

  rate(level: PageLevel, felt: number | undefined): void {
    this.write(randomId(), { rating: { felt } }, level);
  }

  keepDraft(level: PageLevel, draft: unknown): void {
    this.write(this.entriesOf(level).find(([, entry]) => entry.draft)?.[0] ?? randomId(), { draft }, level);
  }

  setName(name: string): void {
    this.changeTester({ name });
  }

  /** Everything so far, whether it was saved before or not. From now on it counts as saved. */
  takeFile(): RunsFile {
    this.store.reload();
    const { id, name } = this.changeTester({ saves: (this.testerEntry?.[1].tester?.saves ?? 0) + 1 });
    const fresh = this.entries.filter(([, { run, rating, isSaved }]) => (run ?? rating) && !isSaved);
    this.store.set(fresh.map(([key, entry]) => [key, { ...entry, isSaved: true }]));
    const tester = name.trim() || `Tester ${id.slice(0, 4)}`;
    return { kind: 'runs', formatVersion: 1, tester, testerId: id, runs: this.runs, ratings: this.ratings };
  }

  /** Erases this campaign's entries, so that the next attempt is another tester's. */
  startAfresh(): void {
    this.store.clear();
  }

  /** Takes in what other tabs have done. Returns whether one has saved or erased the runs, which ends any under way here. */
  reload(): boolean {
    const [{ saves = 0 } = {}, ids] = [this.testerEntry?.[1].tester, [...this.store.entries.keys()]];
    this.store.reload();
    return (
      saves !== (this.testerEntry?.[1].tester?.saves ?? 0) || ids.some((id) => !this.store.entries.has(id))
    );
  }

  private get entries(): [string, Entry][] {
    return [...this.store.entries].sort(
      ([a, first], [b, second]) => first.order - second.order || (a < b ? -1 : 1),
    );
  }

  private get testerEntry(): [string, Entry] | undefined {
    return this.entries.find(([, { tester }]) => tester);
  }

  private get entriesByLevel(): Map<string, [string, Entry][]> {
    const byLevel = new Map(this.levelIds.map((id): [string, [string, Entry][]] => [id, []]));
    for (const each of this.entries) if (!each[1].tester) byLevel.get(each[1].levels[0]!)?.push(each);
    return byLevel;
  }

  private entriesOf({ level, playHash }: PageLevel): [string, Entry][] {
    return (this.entriesByLevel.get(level.id) ?? []).filter(([, entry]) => entry.playHash === playHash);
  }

  private changeTester(change: Partial<Entry['tester']>): NonNullable<Entry['tester']> {
    const [id = randomId(), entry] = this.testerEntry ?? [];
    const tester = { id, name: '', saves: 0, ...entry?.tester, ...change };
    this.write(id, { tester });
    return tester;
  }

  private write(id: string, content: Content, level?: PageLevel): void {
    const earlier = this.store.entries.get(id);
    const order = earlier?.order ?? (this.entries.at(-1)?.[1].order ?? 0) + 1;
    const about = level ? { levels: [level.level.id], playHash: level.playHash } : { levels: this.levelIds };
    this.store.set([[id, { names: earlier?.names ?? this.names, ...about, order, ...content }]]);
  }
}
