// Each running host lists its open pages in the data folder, so that no other host gives their recovery copies away.
import { isList, valueAt } from '../core/json/value';
import { ABANDONED_MS, discard, isAbandoned, processOwnedName } from './atomic';
import { dataFiles, dataPath, readData, writeData } from './data-folder';
import { ifPossible } from './failure';

export interface OpenPage {
  id: string;
  folder: string;
}

function isOpenPage(value: unknown): value is OpenPage & Record<string, string> {
  return ['id', 'folder'].every((key) => typeof valueAt(value, [key]) === 'string');
}

export class OpenPages {
  private readonly file = dataPath('pages', `${processOwnedName()}.json`);
  private own: OpenPage[] = [];
  // A list that is not written again counts as abandoned.
  private readonly heartbeat = setInterval(() => this.publish(this.own), ABANDONED_MS / 5).unref();

  publish(pages: readonly OpenPage[]): void {
    this.own = pages.map(({ id, folder }) => ({ id, folder }));
    if (pages.length === 0) discard(this.file);
    else ifPossible(() => writeData(this.file, this.own, false));
  }

  /** The pages of this host and of every other that is running. */
  all(): OpenPage[] {
    const others = dataFiles(dataPath('pages')).filter((file) => file !== this.file);
    for (const file of others.filter(isAbandoned)) discard(file);
    const lists = others.map(readData).filter(isList);
    return [...this.own, ...lists.flat().filter(isOpenPage)];
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.publish([]);
  }
}
