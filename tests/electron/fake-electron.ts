// Runs the built main against a stand-in for the `electron` module. The real module is never loaded: outside Electron it
// would start a download. The stand-in follows Electron's documentation, and throws where that says Electron does.
import { EventEmitter } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { compileFunction } from 'node:vm';
import { vi } from 'vitest';
import { ROOT } from '../folders';

const MAIN = join(ROOT, 'dist/electron/main.cjs');

/** Emits an event that can be cancelled, and says whether it went ahead. */
export function goesAhead(emitter, name, details = {}, ...more) {
  let ahead = true;
  emitter.emit(name, { ...details, preventDefault: () => (ahead = false) }, ...more);
  return ahead;
}

export async function runMain({ args = [], platform = 'linux', isFirst = true, beforeReady = null } = {}) {
  const windows = [];
  const state = { ready: false, quit: false, menu: [], handlers: new Map(), schemes: [], paths: {} };
  const when =
    (ready, call) =>
    (...given) => {
      if (state.ready !== ready)
        throw new Error(`This must be called ${ready ? 'after' : 'before'} the app is ready.`);
      return call(...given);
    };
  let becomeReady;
  const ready = new Promise((resolve) => (becomeReady = resolve));

  const app = Object.assign(new EventEmitter(), {
    name: 'Parlour',
    isPackaged: true,
    getAppPath: () => ROOT,
    whenReady: () => ready,
    setPath: when(false, (name, path) => (state.paths[name] = existsSync(path) && path)),
    requestSingleInstanceLock: vi.fn(() => isFirst),
    addRecentDocument: vi.fn(),
    exit: vi.fn(),
    quit() {
      if (goesAhead(app, 'before-quit')) state.quit = windows.slice().every((window) => window.close(true));
    },
  });

  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      send: vi.fn(),
      setWindowOpenHandler: vi.fn(),
      undo: vi.fn(),
      redo: vi.fn(),
      selectAll: vi.fn(),
      forcefullyCrashRenderer: () => this.webContents.emit('render-process-gone', {}, { reason: 'killed' }),
    });
    loadURL = vi.fn(async () => {});
    focus = vi.fn();
    setDocumentEdited = vi.fn();
    isMinimized = () => false;
    isDestroyed = () => !windows.includes(this);

    constructor(readonly options) {
      super();
      when(true, () => windows.push(this))();
      app.emit('web-contents-created', {}, this.webContents);
    }

    close(quitting = false) {
      if (!goesAhead(this, 'close')) return false;
      windows.splice(windows.indexOf(this), 1);
      this.emit('closed');
      if (!quitting) app.emit('window-all-closed');
      return true;
    }
  }

  const defaultSession = {
    setPermissionCheckHandler: vi.fn(),
    setPermissionRequestHandler: vi.fn(),
    setSpellCheckerEnabled: vi.fn(),
    setSpellCheckerLanguages: vi.fn(),
    webRequest: { onBeforeRequest: vi.fn() },
  };
  const dialog = { showErrorBox: vi.fn(), showOpenDialog: vi.fn(), showMessageBox: vi.fn() };
  const handle = (name, handler) => {
    if (state.handlers.has(name)) throw new Error(`${name} has a handler already.`);
    state.handlers.set(name, handler);
  };
  const electron = {
    app,
    BrowserWindow,
    dialog,
    ipcMain: { handle },
    Menu: {
      buildFromTemplate: (template) => template,
      setApplicationMenu: when(true, (menu) => (state.menu = menu)),
    },
    nativeTheme: { shouldUseDarkColors: false },
    protocol: {
      registerSchemesAsPrivileged: when(false, (schemes) => (state.schemes = schemes)),
      handle: when(true, handle),
    },
    session: Object.defineProperty({}, 'defaultSession', { get: when(true, () => defaultSession) }),
  };

  const nodeRequire = createRequire(MAIN);
  compileFunction(readFileSync(MAIN, 'utf8'), ['require', 'process', 'exports'], { filename: MAIN })(
    (name) => (name === 'electron' ? electron : nodeRequire(name)),
    Object.create(process, { platform: { value: platform }, argv: { value: ['parlour', ...args] } }),
    {},
  );
  beforeReady?.(app);
  state.ready = true;
  // The earliest that Electron could make its session.
  app.emit('session-created', defaultSession);
  becomeReady();
  await new Promise(setImmediate);

  const invoke = async (channel, args, sender = {}) => {
    const [window] = windows;
    const event = {
      sender: window.webContents,
      senderFrame: { parent: null, url: window.loadURL.mock.lastCall[0] },
    };
    return structuredClone(
      await state.handlers.get(channel)({ ...event, ...sender }, ...structuredClone(args)),
    );
  };
  const items = (menu = state.menu) => menu.flatMap((item) => [item, ...items(item.submenu ?? [])]);
  return {
    app,
    dialog,
    defaultSession,
    state,
    windows,
    invoke,
    items,
    call: (name, ...args) => invoke('parlour:call', [name, args]),
    /** What main has sent to the page. */
    sent: () => windows[0].webContents.send.mock.calls.map(([, event]) => event),
    fetch: (url): Promise<Response> => state.handlers.get(new URL(url).protocol.slice(0, -1))({ url }),
    choose: (label, event = {}) =>
      items()
        .find((item) => item.label === label)
        .click({}, windows[0], event),
  };
}
