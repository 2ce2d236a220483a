// How calls cross from the renderer to either host.
import type { Desktop, HostCalls, HostEvent } from './host';

const CALLS: Record<keyof HostCalls, true> = {
  project: true,
  openFolder: true,
  recentFolders: true,
  listFolders: true,
  makeFolder: true,
  commit: true,
  stage: true,
  commitStaged: true,
  keepDraft: true,
  dropDraft: true,
  backups: true,
  deletedLevels: true,
  variants: true,
  writeOutput: true,
  readPictures: true,
  runsFiles: true,
  addRuns: true,
  preferences: true,
  setPreference: true,
  readCache: true,
  writeCache: true,
};

export const CALL_NAMES = Object.keys(CALLS) as (keyof HostCalls)[];

export const DESKTOP_CALL_NAMES: (keyof Desktop)[] = ['pickFolder', 'setMenus', 'setUnsaved', 'close'];

/** A failure travels as its message, because Electron rewords an error that is thrown across its bridge. */
export type Reply = { value?: unknown; error?: undefined } | { error: string };

export interface Wire {
  call: (name: string, args: unknown[]) => Promise<Reply>;
  /** Returns the function that stops listening. */
  listen: (listener: (event: HostEvent) => void) => () => void;
}

/** The global under which Electron's preload offers its wire, and the two IPC channels behind it. */
export const BRIDGE = { global: 'parlour', calls: 'parlour:call', events: 'parlour:event' } as const;
