import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { HostEvent } from '../core/host/host';
import { ifPossible, tryTo } from './failure';
import { formerPathsOf } from './moved-files';
import { OpenPages } from './open-pages';
import { Page, type PageOwner } from './page';
import { followLinks } from './paths';
import { rememberFolder } from './preferences';
import type { OpenedFolder } from './watched-folder';

function resolveTarget(target: string): OpenedFolder {
  return tryTo(`open ${target}`, () => {
    const real = followLinks(target);
    const opened = statSync(real).isDirectory()
      ? { folder: real }
      : { folder: dirname(real), named: basename(real) };
    readdirSync(opened.folder);
    return opened;
  });
}

/** What one running host holds: the pages that are connected to it, each with a folder of its own. */
export class Workspace {
  private readonly pages = new Set<Page>();
  /** By folder, so that a page that is reloaded still has the file that the user named. */
  private readonly opened = new Map<string, OpenedFolder>();
  private lastOpened: OpenedFolder;
  private readonly openPages: OpenPages;
  private readonly owner: PageOwner;
  /** Where the first folder was before it was moved. A page that comes back to one of these follows it. */
  readonly formerPaths: readonly string[];

  /** Called with each folder that a page opens. */
  onOpen?: (folder: string) => void;

  /** `target` is a folder or a level file. Without `useWatchers`, only `Page.reportChanges` finds outside changes. */
  constructor(target: string, { useWatchers = true } = {}) {
    this.lastOpened = this.open(target);
    this.formerPaths = ifPossible(() => formerPathsOf(this.folder)) ?? [];
    for (const former of this.formerPaths) this.opened.set(former, this.lastOpened);
    this.openPages = new OpenPages();
    this.owner = {
      useWatchers,
      open: (next) => this.open(next),
      openPages: () => this.openPages.all(),
      onOpened: () => this.publish(),
      onCommit: (author, written) => {
        for (const page of this.pages) if (page !== author) page.reportChanges(written);
      },
    };
  }

  /** The folder that a new page starts in. */
  get folder(): string {
    return this.lastOpened.folder;
  }

  /** A page that comes back after a break gives its `id` again, and so still holds its recovery copies. */
  connect(report: (event: HostEvent) => void, id: string = randomUUID()): Page {
    const page = new Page(id, this.lastOpened, this.owner, report);
    this.pages.add(page);
    this.publish();
    return page;
  }

  /** Puts a page back in the folder that it had open before a reload or a restart. */
  resume(page: Page, folder: string): void {
    if (page.folder === folder) return;
    const opened = this.opened.get(folder) ?? resolveTarget(folder);
    if (page.folder !== opened.folder) page.switchTo(opened);
  }

  /** The page's recovery copies go to the next page that asks. */
  disconnect(page: Page): void {
    page.stopWatching();
    if (this.pages.delete(page)) this.publish();
  }

  close(): void {
    for (const page of this.pages) page.stopWatching();
    this.pages.clear();
    this.openPages.close();
  }

  /** Makes a folder, or a level file's folder, the one that a new page starts in. */
  open(target: string): OpenedFolder {
    this.lastOpened = resolveTarget(target);
    this.opened.set(this.folder, this.lastOpened);
    rememberFolder(this.folder);
    this.onOpen?.(this.folder);
    return this.lastOpened;
  }

  private publish(): void {
    this.openPages.publish([...this.pages]);
  }
}
