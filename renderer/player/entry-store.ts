// The browser's storage, as small entries with a key each, so that two tabs never write over each other's.
import { isObject } from '../../core/json/value';
import { makeState } from '../studio/observable';

const PREFIX = 'parlour-play:1:';

export type BrowserStorage = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export class EntryStore<Entry extends object> {
  entries: ReadonlyMap<string, Entry> = new Map();
  /** What the storage has refused to take. It lasts only as long as the page. */
  private unstored: ReadonlyMap<string, Entry> = new Map();
  private isRefused = false;

  /** `storage` may throw, as reading `localStorage` does where it is forbidden. Only entries that `isOwn` are seen. */
  constructor(
    private readonly storage: () => BrowserStorage,
    private readonly isOwn: (entry: Partial<Entry>) => boolean,
  ) {
    makeState(this);
    this.reload();
    this.isRefused ||= !this.tryTo((each) => {
      each.setItem(PREFIX, '');
      each.removeItem(PREFIX);
    });
  }

  /** Whether all that is kept will be there after a reload. */
  get isLasting(): boolean {
    return !this.isRefused && this.unstored.size === 0;
  }

  /** Takes in what other tabs have written. */
  reload(): void {
    const stored = new Map<string, Entry>();
    this.tryTo((storage) => {
      for (let index = 0; index < storage.length; index++) {
        const key = storage.key(index);
        const entry = key?.startsWith(PREFIX) && parsed(storage.getItem(key));
        if (key && isObject(entry) && this.isOwn(entry as Partial<Entry>))
          stored.set(key.slice(PREFIX.length), entry as Entry);
      }
    });
    this.entries = new Map([...stored, ...this.unstored]);
  }

  set(changes: readonly (readonly [id: string, entry: Entry])[]): void {
    this.entries = new Map([...this.entries, ...changes]);
    const refused = [...new Map([...this.unstored, ...changes])].filter(
      ([id, entry]) => !this.tryTo((storage) => storage.setItem(PREFIX + id, JSON.stringify(entry))),
    );
    this.unstored = new Map(refused);
    this.isRefused &&= refused.length > 0;
  }

  clear(): void {
    for (const id of this.entries.keys()) this.tryTo((storage) => storage.removeItem(PREFIX + id));
    this.entries = this.unstored = new Map();
  }

  private tryTo(action: (storage: BrowserStorage) => void): boolean {
    try {
      action(this.storage());
      return true;
    } catch {
      return false;
    }
  }
}
