import { app, dialog, ipcMain, Menu } from 'electron';
import type { MenuCommand } from '../core/host/host';
import { BRIDGE, CALL_NAMES, DESKTOP_CALL_NAMES, type Reply } from '../core/host/wire';
import { answer } from '../workspace/calls';
import { causeOf } from '../workspace/failure';
import type { Page } from '../workspace/page';
import { recentFolders } from '../workspace/preferences';
import { Workspace } from '../workspace/workspace';
import { menuTemplate } from './menus';
import { StudioWindow } from './studio-window';

/** The app once it is ready. On macOS it goes on without a window. */
export class DesktopApp {
  private current: StudioWindow | undefined;
  private commands: MenuCommand[] = [];
  private readonly workspace: Workspace;
  /** The window's page, through reloads and crashes. */
  private page: Page | undefined;

  constructor(target: string) {
    this.workspace = new Workspace(target);
    ipcMain.handle(BRIDGE.calls, (event, name: unknown, args: unknown) =>
      this.page && this.current?.isSender(event)
        ? this.reply(this.current, this.page, { name, args })
        : ({ error: 'Parlour answers only its own page.' } satisfies Reply),
    );
    this.noteFolder();
    this.show();
  }

  /** Brings the window up, on another folder if one is given. An open page decides for itself, since it may have edits. */
  show(folder?: string): void {
    if (this.current) {
      this.current.raise();
      if (folder) this.current.send({ type: 'open', folder });
      return;
    }
    try {
      if (folder) this.workspace.open(folder);
    } catch (error) {
      dialog.showErrorBox(app.name, causeOf(error));
    }
    const page = this.workspace.connect((event) => this.current?.send(event));
    this.page = page;
    this.current = new StudioWindow();
    this.current.window.on('closed', () => {
      this.current = undefined;
      this.workspace.disconnect(page);
    });
  }

  private async reply(
    window: StudioWindow,
    page: Page,
    call: { name: unknown; args: unknown },
  ): Promise<Reply> {
    if (DESKTOP_CALL_NAMES.some((name) => name === call.name)) {
      const desktop = {
        pickFolder: (title: string) => window.pickFolder(title, this.workspace.folder),
        setMenus: (commands: MenuCommand[]) => this.setMenus(commands),
        setUnsaved: (unsaved: boolean) => window.setUnsaved(unsaved),
        close: () => window.close(),
      };
      return answer(desktop, DESKTOP_CALL_NAMES, call);
    }
    const reply = await answer(page, CALL_NAMES, call);
    if (call.name === 'project') window.guard(true);
    if (call.name === 'openFolder') this.noteFolder();
    return reply;
  }

  private noteFolder(): void {
    if (process.platform === 'darwin') app.addRecentDocument(this.workspace.folder);
    this.setMenus(this.commands);
  }

  private setMenus(commands: MenuCommand[]): void {
    this.commands = commands;
    const template = menuTemplate(commands, recentFolders(), {
      command: (id) => (this.current ? this.current.send({ type: 'command', id }) : this.show()),
      open: (folder) => this.show(folder),
      editText: (edit) => this.current?.window.webContents[edit](),
      pageHadKey: () => this.current?.hadKey() ?? false,
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
