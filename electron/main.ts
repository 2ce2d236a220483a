import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { app, dialog } from 'electron';
import calledByInstaller from 'electron-squirrel-startup';
import { valueAt } from '../core/json/value';
import { dataPath } from '../workspace/data-folder';
import { causeOf } from '../workspace/failure';
import { firstFolder } from '../workspace/first-folder';
import { prepareConfinement, serveStudio } from './confinement';
import { DesktopApp } from './desktop-app';

/** When run from the checkout, the app's own folder is the first argument. Chromium's switches may stand anywhere. */
function pathOnCommandLine(): string | undefined {
  const path = process.argv.filter((arg) => !arg.startsWith('-'))[app.isPackaged ? 1 : 2];
  return path && resolve(path);
}

/** A path that cannot be opened gives an error box, and the usual folder opens instead. */
function openApp(asked: string | undefined): DesktopApp {
  try {
    if (asked) return new DesktopApp(asked);
  } catch (error) {
    dialog.showErrorBox(app.name, causeOf(error));
  }
  return new DesktopApp(firstFolder(app.getAppPath()));
}

async function start(): Promise<void> {
  let asked = pathOnCommandLine();
  // Until the app has started, a request only decides what it will open on.
  let show = (folder?: string): void => {
    asked = folder ?? asked;
  };

  // Chromium's caches go with the rest of the user's data, and the lock of the single instance goes with them.
  mkdirSync(dataPath('electron'), { recursive: true, mode: 0o700 });
  app.setPath('userData', dataPath('electron'));
  // The path travels as data, because the second instance's arguments arrive reordered.
  if (!app.requestSingleInstanceLock({ folder: asked ?? null })) return app.quit();

  prepareConfinement();
  app.on('second-instance', (_event, _args, _cwd, data) => {
    const folder = valueAt(data, ['folder']);
    show(typeof folder === 'string' ? folder : undefined);
  });
  // macOS sends this before the app is ready, when a folder is what launched it.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    show(path);
  });
  app.on('activate', () => show());
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });

  await app.whenReady();
  serveStudio();
  const desktopApp = openApp(asked);
  show = (folder) => desktopApp.show(folder);
}

// Windows' installer runs the app to have its shortcuts made or removed; the import does that, and quits.
if (!calledByInstaller) {
  start().catch((error: unknown) => {
    dialog.showErrorBox(app.name, causeOf(error));
    app.exit(1);
  });
}
