// Runs sandboxed, before the page. The page gets two functions on fixed channels, and never an IPC object or event.
import { contextBridge, ipcRenderer } from 'electron';
import type { HostEvent } from '../core/host/host';
import { BRIDGE, type Reply, type Wire } from '../core/host/wire';

const listeners = new Set<(event: HostEvent) => void>();
/** A second launch may ask for a folder while the page is still starting. */
const queued: HostEvent[] = [];

ipcRenderer.on(BRIDGE.events, (_, event: HostEvent) => {
  if (listeners.size === 0) queued.push(event);
  for (const listener of listeners) listener(event);
});

contextBridge.exposeInMainWorld(BRIDGE.global, {
  call: (name, args) => ipcRenderer.invoke(BRIDGE.calls, name, args) as Promise<Reply>,
  listen(listener) {
    listeners.add(listener);
    for (const event of queued.splice(0)) listener(event);
    return () => void listeners.delete(listener);
  },
} satisfies Wire);
