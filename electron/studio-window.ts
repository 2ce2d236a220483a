import { join } from 'node:path';
import { app, BrowserWindow, dialog, type IpcMainInvokeEvent, nativeTheme } from 'electron';
import type { HostEvent } from '../core/host/host';
import { BRIDGE } from '../core/host/wire';
import { STUDIO_URL } from './confinement';

/** How long a key may take to pass through the page to the menu. */
const KEY_MS = 1000;

/** The one window. It closes only when the page agrees, since only the page knows of edits and saves under way. */
export class StudioWindow {
  readonly window = new BrowserWindow({
    width: 1440,
    height: 900,
    minWidth: 960,
    minHeight: 600,
    title: app.name,
    icon: join(app.getAppPath(), 'dist/icons/icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#201e25' : '#ffffff',
    webPreferences: {
      preload: join(app.getAppPath(), 'dist/electron/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  /** Whether closing must ask the page. A page that has crashed or never started must not hold the window open. */
  private guarded = false;
  private lastKeyAt = 0;
  /** Holding the window open cancels a quit, which must be repeated if the page then agrees to close. */
  private quit: 'none' | 'asked' | 'held' = 'none';

  constructor() {
    const { window } = this;
    const page = window.webContents;
    const noteQuit = (): void => {
      this.quit = 'asked';
    };
    app.on('before-quit', noteQuit);
    window.on('closed', () => app.off('before-quit', noteQuit));
    window.on('close', (event) => {
      if (!this.guarded) return;
      event.preventDefault();
      this.quit = this.quit === 'asked' ? 'held' : 'none';
      this.send({ type: 'closing' });
    });
    window.on('unresponsive', () => void this.offerRestart());
    page.on('render-process-gone', (_, { reason }) => {
      if (reason !== 'clean-exit') void this.recover(reason);
    });
    page.on('did-navigate', () => this.guard(false));
    page.on('before-input-event', (_, { type }) => {
      if (type === 'keyDown') this.lastKeyAt = Date.now();
    });
    this.load();
  }

  /** Whether a call comes from this window's own page. */
  isSender({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
    return (
      sender === this.window.webContents &&
      senderFrame?.parent === null &&
      senderFrame.url.startsWith(STUDIO_URL)
    );
  }

  send(event: HostEvent): void {
    this.window.webContents.send(BRIDGE.events, event);
  }

  hadKey(): boolean {
    return Date.now() - this.lastKeyAt < KEY_MS;
  }

  raise(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  async pickFolder(title: string, defaultPath: string): Promise<string | null> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.window, {
      title,
      // macOS shows this and not the title.
      message: title,
      defaultPath,
      properties: ['openDirectory', 'createDirectory'],
    });
    return canceled ? null : (filePaths[0] ?? null);
  }

  guard(guarded: boolean): void {
    this.guarded = guarded;
  }

  setUnsaved(unsaved: boolean): void {
    if (process.platform === 'darwin') this.window.setDocumentEdited(unsaved);
  }

  close(): void {
    this.guard(false);
    if (this.quit === 'held') app.quit();
    else this.window.close();
  }

  private load(): void {
    this.window.loadURL(STUDIO_URL).catch((error: unknown) => console.error(error));
  }

  private async ask(message: string, buttons: string[]): Promise<string | undefined> {
    const detail = 'Your unsaved edits come back from their recovery copies.';
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message,
      detail,
      buttons,
      cancelId: 0,
    });
    return this.window.isDestroyed() ? undefined : buttons[response];
  }

  private async offerRestart(): Promise<void> {
    const choice = await this.ask('The studio is not responding.', ['Wait', 'Stop It']);
    if (choice === 'Stop It') this.window.webContents.forcefullyCrashRenderer();
  }

  private async recover(reason: string): Promise<void> {
    this.guard(false);
    const choice = await this.ask(`The studio has stopped (${reason}).`, ['Reopen', 'Close']);
    if (choice === 'Reopen') this.load();
    if (choice === 'Close') this.close();
  }
}
