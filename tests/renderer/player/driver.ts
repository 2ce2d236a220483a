// The playable page's state in Node, on a stand-in for the browser's storage.
import { html } from '../../../core/formats/html';
import { PAGE_DATA_MARK, unpacked } from '../../../core/formats/page-data';
import { Gamepads } from '../../../renderer/player/gamepads';
import { Journal } from '../../../renderer/player/journal';
import { Player } from '../../../renderer/player/player';

export function memoryStorage() {
  const items = new Map<string, string>();
  return {
    isFull: false,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => void items.delete(key),
    setItem(key, text) {
      if (this.isFull) throw new Error('QuotaExceededError');
      items.set(key, text);
    },
  };
}

export function dataIn(page: string) {
  const data = JSON.parse(/id="campaign">(.*?)<\/script>/s.exec(page)[1]);
  return { ...data, levels: data.levels.map(unpacked) };
}

export function openPage(
  levels,
  storage = memoryStorage(),
  { folderName = 'course', title = 'Course' } = {},
) {
  const campaign = {
    folderName,
    settings: { title: { en: title } },
    levels: levels.map((level) => ({ level, played: level })),
  };
  const data = dataIn(html.outputs(campaign)[0].content.fill(PAGE_DATA_MARK));
  const journal = new Journal(data, () => storage);
  const gamepads = new Gamepads(() => {});
  const player = new Player(data, journal, ['en'], gamepads);
  const visit = (index = 0) => {
    player.open(data.levels[index]);
    return player.screen.visit;
  };
  const attempt = (index = 0, win?) => visit(index).beginAttempt()({ solution: [] }, win);
  return { player, journal, gamepads, storage, visit, attempt };
}
