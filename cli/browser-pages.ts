// The browser's tabs as pages of the workspace. A tab is connected for as long as its stream of events is open.
import type { ServerResponse } from 'node:http';
import type { HostCalls } from '../core/host/host';
import { CALL_NAMES, type Reply } from '../core/host/wire';
import type { JsonObject } from '../core/json/value';
import { answer } from '../workspace/calls';
import { causeOf, ifPossible } from '../workspace/failure';
import type { Page } from '../workspace/page';
import { NO_PAGE } from '../workspace/recovery-copies';
import type { Workspace } from '../workspace/workspace';

/** The calls that mean something only in the folder that the caller has open. */
const BOUND_TO_FOLDER: unknown[] = [
  'project',
  'commit',
  'stage',
  'commitStaged',
  'keepDraft',
  'dropDraft',
  'backups',
  'deletedLevels',
  'writeOutput',
] satisfies (keyof HostCalls)[];

interface Tab {
  page: Page;
  streams: Set<ServerResponse>;
}

export class BrowserPages {
  private readonly tabs = new Map<string, Tab>();

  constructor(private readonly workspace: Workspace) {}

  /** `query` may give the `page`'s id, its `folder`, and the id of the page that it `replaces` after a reload. */
  stream(query: URLSearchParams, response: ServerResponse): void {
    // The browser may not yet have closed the old page's stream, and the new page must get its recovery copies.
    const replaced = this.tabs.get(query.get('replaces') || 'none');
    if (replaced) this.disconnect(replaced);
    const tab = this.tabOf(query.get('page') ?? NO_PAGE);
    const folder = query.get('folder');
    if (folder) ifPossible(() => this.workspace.resume(tab.page, folder));
    tab.streams.add(response);
    response.on('close', () => {
      tab.streams.delete(response);
      this.disconnectIfIdle(tab);
    });
  }

  async answer({ name, args, page: id, folder }: JsonObject): Promise<Reply> {
    const tab = this.tabOf(typeof id === 'string' ? id : NO_PAGE);
    try {
      if (typeof folder === 'string' && BOUND_TO_FOLDER.includes(name))
        this.workspace.resume(tab.page, folder);
      return await answer(tab.page, CALL_NAMES, { name, args });
    } catch (error) {
      return { error: causeOf(error) };
    } finally {
      this.disconnectIfIdle(tab);
    }
  }

  private tabOf(id: string): Tab {
    const known = this.tabs.get(id);
    if (known) return known;
    const streams = new Set<ServerResponse>();
    const page: Page = this.workspace.connect((event) => {
      for (const stream of streams)
        stream.write(`data: ${JSON.stringify({ folder: page.folder, event })}\n\n`);
    }, id);
    this.tabs.set(id, { page, streams });
    return this.tabOf(id);
  }

  /** Callers that give no id, such as scripts, share one page, which stays. */
  private disconnectIfIdle(tab: Tab): void {
    if (tab.streams.size === 0 && tab.page.id !== NO_PAGE) this.disconnect(tab);
  }

  private disconnect(tab: Tab): void {
    if (this.tabs.get(tab.page.id) === tab) this.tabs.delete(tab.page.id);
    this.workspace.disconnect(tab.page);
    for (const stream of tab.streams) stream.end();
  }
}
