// The entry of the playable page. scripts/player-template.ts builds it, and core/formats/html.ts gives it a campaign.
import '../ui/theme.css';
import '../ui/controls.css';
import { reaction } from 'mobx';
import { createRoot } from 'react-dom/client';
import type { LoadedPicture, Pictures } from '../../core/art/pictures';
import { PAGE_DATA_ID, type PageData, unpacked } from '../../core/formats/page-data';
import { Notices } from '../studio/notices';
import { Typing } from '../studio/typing';
import { FeedbackContext } from '../ui/feedback-context';
import { decodePicture, PicturesContext } from '../ui/pictures';
import { App } from './app';
import { pressOnScreen } from './focus';
import { Gamepads } from './gamepads';
import { followInputMode, setInputMode } from './input-mode';
import { Journal } from './journal';
import { Player } from './player';
import { NOT_LASTING } from './save-screens';
import './player.css';

/** One that the browser cannot decode is drawn as a placeholder. */
async function loadPictures(data: PageData): Promise<Pictures> {
  const loaded = new Map<string, LoadedPicture>();
  await Promise.allSettled(
    (data.art?.pictures ?? []).map(async ([path, file]) => {
      const image = await decodePicture(file);
      loaded.set(path, { image, width: image.width, height: image.height, version: path });
    }),
  );
  return (path) => loaded.get(path);
}

async function start(data: PageData): Promise<void> {
  const journal = new Journal(data, () => localStorage);
  const notices = new Notices();
  const gamepads = new Gamepads((button, isUsed) => {
    setInputMode('pad');
    if (!isUsed) pressOnScreen(button);
  });
  const player = new Player(data, journal, navigator.languages, gamepads);

  document.title = player.title.text;
  followInputMode();
  window.addEventListener('storage', () => player.followOtherTabs());
  // A page that comes back from the browser's history has missed those events.
  window.addEventListener('pageshow', () => player.followOtherTabs());
  window.addEventListener('beforeunload', (event) => {
    if (!journal.isLasting && journal.hasUnsaved) event.preventDefault();
  });
  reaction(
    () => journal.isLasting,
    (isLasting) => isLasting || notices.notify(NOT_LASTING),
  );

  // A page over plain HTTP may have no gamepads, and one in a frame may be forbidden them: then this throws, and is not called again.
  if ('getGamepads' in navigator)
    requestAnimationFrame(function poll() {
      gamepads.poll(navigator.getGamepads());
      requestAnimationFrame(poll);
    });

  const pictures = await loadPictures(data);
  createRoot(document.getElementById('root')!).render(
    <FeedbackContext value={{ notices, typing: new Typing({ notices }) }}>
      <PicturesContext value={pictures}>
        <App player={player} />
      </PicturesContext>
    </FeedbackContext>,
  );
}

const written = JSON.parse(document.getElementById(PAGE_DATA_ID)!.textContent) as PageData;
void start({ ...written, levels: written.levels.map(unpacked) });
