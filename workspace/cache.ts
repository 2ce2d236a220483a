// Results that are slow to work out, kept between launches. Each is a file of its own, written atomically and with a
// checksum, so any number of windows can share the folder, and whatever is damaged or foreign counts as absent.
import { statSync, utimesSync } from 'node:fs';
import { valueAt } from '../core/json/value';
import { clearAbandonedIn, discard, writeAtomically } from './atomic';
import { dataFiles, dataPath, digest, makeDataFolder, readData } from './data-folder';
import { ifPossible } from './failure';

const MOST_BYTES = 100_000_000;
/** What even the smallest file takes of a disk. Counting it bounds the number of files too. */
const BLOCK_BYTES = 4096;

function fileOf(key: string): string {
  return dataPath('cache', `${digest(key)}.json`);
}

function checksum(key: string, value: unknown): string {
  return digest(key + JSON.stringify(value));
}

export class Cache {
  /** Listing the folder is slow, so it is trimmed at the first write, and again after each tenth of its room. */
  private bytesSinceTrim = Infinity;

  constructor(private readonly mostBytes = MOST_BYTES) {}

  /** Null where nothing is kept. */
  read(key: string): unknown {
    const file = fileOf(key);
    const entry = readData(file);
    const value = valueAt(entry, ['value']);
    if (value === undefined || valueAt(entry, ['checksum']) !== ifPossible(() => checksum(key, value)))
      return null;
    ifPossible(() => utimesSync(file, new Date(), new Date()));
    return value;
  }

  /** A value that cannot be written is simply worked out again. */
  write(key: string, value: unknown): void {
    const text = JSON.stringify({ checksum: checksum(key, value), value });
    ifPossible(() => {
      makeDataFolder();
      writeAtomically(fileOf(key), text, false);
    });
    this.bytesSinceTrim += Math.max(BLOCK_BYTES, text.length);
    if (this.bytesSinceTrim >= this.mostBytes / 10) this.trim();
  }

  /** Drops what has gone unused for longest, and leaves room for the writes until the next trim. */
  private trim(): void {
    this.bytesSinceTrim = 0;
    clearAbandonedIn(dataPath('cache'));
    const newestFirst = dataFiles(dataPath('cache'))
      .flatMap((file) => ifPossible(() => ({ file, stats: statSync(file) })) ?? [])
      .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
    let room = 0.9 * this.mostBytes;
    for (const { file, stats } of newestFirst) {
      const size = Math.max(BLOCK_BYTES, stats.size);
      if (size > room) discard(file);
      else room -= size;
    }
  }
}
