// A real Workspace and real Hosts for its pages, in this process, with neither HTTP nor a browser between them.
import type { Host } from '../../core/host/host';
import { CALL_NAMES } from '../../core/host/wire';
import { hostOver } from '../../renderer/host/connect';
import { answer } from '../../workspace/calls';
import { Workspace } from '../../workspace/workspace';

const NEVER = new Promise<never>(() => {});

/**
 * Opens a folder or a level file, with its data in PARLOUR_DATA. Without `useWatchers`, outside changes are reported only by
 * `look`. Calls and events are carried by promises alone, so they need no timers.
 */
export function startNodeHost(target: string, { useWatchers = false } = {}) {
  let workspace: Workspace | undefined = new Workspace(target, { useWatchers });
  const tabs = new Set<{ page; report: (event) => void }>();
  let deliveries = Promise.resolve();

  /** Replies and events arrive in the order in which they arose, and the page has some turns to act on each. */
  function deliver(tab, arrive: () => void) {
    deliveries = deliveries.then(async () => {
      if (tabs.has(tab)) void Promise.resolve().then(arrive);
      for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    });
  }

  /** A new browser tab. After its `close`, or a crash, its calls are not made and never settle. */
  function connect(): { host: Host; close: () => void } {
    const listeners = new Set<(event) => void>();
    const report = (event) => {
      const copy = structuredClone(event);
      deliver(tab, () => listeners.forEach((listener) => listener(copy)));
    };
    const tab = { page: workspace.connect(report), report };
    tabs.add(tab);
    const host = hostOver({
      async call(name, args) {
        const call = { name, args: structuredClone(args) };
        await Promise.resolve();
        if (!tabs.has(tab)) return NEVER;
        const reply = workspace
          ? answer(tab.page, CALL_NAMES, call)
          : { error: 'Parlour has stopped running.' };
        return new Promise((resolve) => deliver(tab, async () => resolve(structuredClone(await reply))));
      },
      listen(listener) {
        listeners.add(listener);
        return () => void listeners.delete(listener);
      },
    });
    const close = () => {
      tabs.delete(tab);
      workspace?.disconnect(tab.page);
    };
    return { host, close };
  }

  /** Resolves once no reply or event is on its way. */
  async function settled() {
    for (let last; last !== deliveries; ) {
      last = deliveries;
      await last;
      await Promise.resolve();
    }
  }

  /** The process ends but its tabs stay open: their calls fail until `restart`. */
  function stop() {
    workspace?.close();
    workspace = undefined;
  }

  return {
    connect,
    stop,
    settled,
    /** Reports outside changes to every page now. Resolves once their listeners have been called. */
    async look() {
      if (workspace) for (const { page } of tabs) page.reportChanges();
      await settled();
    },
    /** Starts the process again. The tabs that are still open are connected to it, and get a `reconnected` event. */
    async restart(on = target) {
      stop();
      workspace = new Workspace(on, { useWatchers });
      for (const tab of tabs) {
        const { id, folder } = tab.page;
        tab.page = workspace.connect(tab.report, id);
        workspace.resume(tab.page, folder);
        tab.report({ type: 'reconnected' });
      }
      await settled();
    },
    /** The pages and the process are gone, with whatever they had not yet sent. It is also how a test cleans up. */
    crash() {
      tabs.clear();
      stop();
    },
  };
}
