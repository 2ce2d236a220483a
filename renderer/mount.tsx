import { observer } from 'mobx-react-lite';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { electronAccelerator } from './commands/keys';
import { Commands, CommandsContext } from './commands/registry';
import { guardQuestions } from './ui/guard-questions';
import { listenForShortcuts } from './commands/shortcuts';
import { LevelMakers } from './files/level-makers';
import { LEVEL_MAKERS } from './kinds';
import { App } from './shell/app';
import { COMMANDS } from './shell/commands';
import { createStudio, type StudioOptions } from './studio/create-studio';
import { FileHistory } from './studio/files/file-history';
import type { Opening } from './studio/opening';
import { PictureFiles } from './studio/picture-files';
import { Typing } from './studio/typing';
import { afterPaint, runWaitingWork } from './ui/after-paint';
import { FeedbackContext } from './ui/feedback-context';
import { FirstDrawing } from './ui/first-drawing';
import { decodePicture, PicturesContext } from './ui/pictures';
import { StudioContext } from './ui/studio-context';

/** Shows a new studio in the page, until `signal` is aborted. */
export function mountStudio(
  options: Pick<StudioOptions, 'host' | 'pool' | 'searchPar'>,
  opening: Opening,
  signal: AbortSignal,
): void {
  const studio = createStudio({ ...options, defer: afterPaint, decodePicture });
  /** The element is made once, so that a new picture renders only the components that use pictures. */
  const app = (
    <LevelMakers value={LEVEL_MAKERS}>
      <FirstDrawing>
        <App />
      </FirstDrawing>
    </LevelMakers>
  );
  const commands = new Commands(studio, COMMANDS);

  const AppWithPictures = observer(function AppWithPictures() {
    return <PicturesContext value={studio.part(PictureFiles).pictures}>{app}</PicturesContext>;
  });

  // What the designer does next must meet panels that have followed the last edit. This is the first listener to hear of it.
  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, runWaitingWork, { capture: true, signal });
  guardQuestions(studio.questions, signal);
  listenForShortcuts(commands, signal);
  document.addEventListener('visibilitychange', runWaitingWork, { signal });
  // The desktop app asks through its `closing` event instead.
  if (!studio.host.desktop)
    window.addEventListener(
      'beforeunload',
      (event) => {
        commands.finishTyping();
        for (const { awaitedSearch } of studio.tabs.documents) awaitedSearch?.stop();
        if (studio.tabs.unsaved.length > 0 || studio.part(FileHistory).isWriting) event.preventDefault();
      },
      { signal },
    );

  const root = createRoot(document.getElementById('root') ?? document.body);
  studio.notices.attempt(async () => {
    try {
      await studio.start((id) => commands.run(id), opening);
    } finally {
      // Even if the folder cannot be read, there is a studio to say so in and to open another from.
      flushSync(() =>
        root.render(
          <StudioContext value={studio}>
            <CommandsContext value={commands}>
              <FeedbackContext value={{ notices: studio.notices, typing: studio.part(Typing) }}>
                <AppWithPictures />
              </FeedbackContext>
            </CommandsContext>
          </StudioContext>,
        ),
      );
      await studio.host.desktop?.setMenus(
        COMMANDS.map(({ id, label, menu, group, keys: [key] = [] }) => ({
          id,
          label,
          menu,
          group,
          shortcut: key && electronAccelerator(key),
        })),
      );
    }
  });

  signal.addEventListener('abort', () => {
    root.unmount();
    studio.dispose();
  });
}
