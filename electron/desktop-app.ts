import { app, dialog, ipcMain, Menu } from 'electron';
import type { MenuCommand } from '../core/host/host';
import { BRIDGE, CALL_NAMES, DESKTOP_CALL_NAMES, type Reply } from '../core/host/wire';
import { answer } from '../workspace/calls';
import { causeOf } from '../workspace/failure';
import { Workspace } from '../workspace/workspace';
import { menuTemplate } from './menus';
import { StudioWindow } from './studio-window';

/** The app once it is ready. On macOS it goes on without a window. */
export class DesktopApp {
  private current: StudioWindow | undefined;
  private commands: MenuCommand[] = [];
  private readonly workspace: Workspace;

  constructor(target: string) {
    this.workspace = new Workspace(target, (event) => this.current?.send(event));
    ipcMain.handle(BRIDGE.calls, (event, name: unknown, args: unknown) =>
      this.current?.isSender(event)
        ? this.reply(this.current, { name, args })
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
      if (folder) this.workspace.openFolder(folder);
    } catch (error) {
      dialog.showErrorBox(app.name, causeOf(error));
    }
    this.current = new StudioWindow();
    this.current.window.on('closed', () => {
      this.current = undefined;
    });
  }

  private async reply(window: StudioWindow, call: { name: unknown; args: unknown }): Promise<Reply> {
    if (DESKTOP_CALL_NAMES.some((name) => name === call.name)) {
      const desktop = {
        pickFolder: (title: string) => window.pickFolder(title, this.workspace.folder),
        setMenus: (commands: MenuCommand[]) => this.setMenus(commands),
        setUnsaved: (unsaved: boolean) => window.setUnsaved(unsaved),
        close: () => window.close(),
      };
      return answer(desktop, DESKTOP_CALL_NAMES, call);
    }
    const reply = await answer(this.workspace, CALL_NAMES, call);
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
    const template = menuTemplate(commands, this.workspace.recentFolders(), {
      command: (id) => (this.current ? this.current.send({ type: 'command', id }) : this.show()),
      open: (folder) => this.show(folder),
      editText: (edit) => this.current?.window.webContents[edit](),
      pageHadKey: () => this.current?.hadKey() ?? false,
    });
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
