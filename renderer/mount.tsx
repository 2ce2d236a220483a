import { observer } from 'mobx-react-lite';
import { createRoot } from 'react-dom/client';
import { electronAccelerator } from './commands/keys';
import { Commands, CommandsContext } from './commands/registry';
import { guardQuestions } from './ui/guard-questions';
import { listenForShortcuts } from './commands/shortcuts';
import { connectHost } from './host/connect';
import { LevelMakers } from './files/level-makers';
import { LEVEL_MAKERS } from './kinds';
import { App } from './shell/app';
import { COMMANDS } from './shell/commands';
import { createStudio, type StudioOptions } from './studio/create-studio';
import { PictureFiles } from './studio/picture-files';
import { Typing } from './studio/typing';
import { afterPaint, runWaitingWork } from './ui/after-paint';
import { FeedbackContext } from './ui/feedback-context';
import { decodePicture, PicturesContext } from './ui/pictures';
import { StudioContext } from './ui/studio-context';

/** Shows a new studio in the page, on the host at the page's address. Returns the function that takes it away, unsaved edits and all. */
export function mountStudio(workers: Pick<StudioOptions, 'pool' | 'searchPar'>): () => void {
  const mounted = new AbortController();
  const { signal } = mounted;
  const studio = createStudio({
    host: connectHost(signal),
    ...workers,
    defer: afterPaint,
    decodePicture,
  });
  /** One element for good, so that a new picture draws again only what uses pictures. */
  const app = (
    <LevelMakers value={LEVEL_MAKERS}>
      <App />
    </LevelMakers>
  );
  const commands = new Commands(studio, COMMANDS);

  const AppWithPictures = observer(function AppWithPictures() {
    return <PicturesContext value={studio.part(PictureFiles).pictures}>{app}</PicturesContext>;
  });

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
        if (studio.tabs.unsaved.length > 0) event.preventDefault();
      },
      { signal },
    );

  const root = createRoot(document.getElementById('root') ?? document.body);
  studio.notices.attempt(async () => {
    try {
      await studio.start((id) => commands.run(id));
    } finally {
      // Even if the folder cannot be read, there is a studio to say so in and to open another from.
      root.render(
        <StudioContext value={studio}>
          <CommandsContext value={commands}>
            <FeedbackContext value={{ notices: studio.notices, typing: studio.part(Typing) }}>
              <AppWithPictures />
            </FeedbackContext>
          </CommandsContext>
        </StudioContext>,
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

  return () => {
    mounted.abort();
    root.unmount();
    studio.dispose();
  };
}
