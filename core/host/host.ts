// The renderer's only way to files. workspace/ implements it; Electron and the browser host each carry its calls.
import type { RecoveryDraft, RunsFile } from '../../schemas/generated/types';

export type { RecoveryDraft };

/**
 * A path below the opened folder, with forward slashes, such as `diner/Level1.json`. Only a parlour.json above that folder,
 * and its pictures, start with `../`.
 */
export type ProjectPath = string;

/** A level, a variant, a campaign.json or a parlour.json, as it is on disk. */
export interface StoredFile {
  path: ProjectPath;
  /** With its byte order mark and line ends as they are. Empty where the file is unreadable. */
  text: string;
  /** Changes whenever the bytes do. */
  version: string;
  /** Why it could not be read: too large, not UTF-8, no permission. */
  unreadable?: string;
}

export const NO_SUCH_PICTURE = 'there is no such file';

/**
 * A picture's size in pixels and, if asked for, its bytes in base64; or else why it cannot be used. Its version is the start
 * of the SHA-256 of its bytes or, where they were not read, `unreadable`.
 */
export type StoredPicture = { path: ProjectPath; version: string } & (
  | { width: number; height: number; data?: string; unreadable?: undefined }
  | { unreadable: string }
);

/** A folder whose levels are missing, some or all: it cannot be listed, or is past a limit. */
export interface UnreadFolder {
  path: ProjectPath;
  code: 'unreadable' | 'limit';
  message: string;
}

export interface Project {
  /** The absolute path of the opened folder, and its last part. */
  folder: string;
  name: string;
  files: StoredFile[];
  /** The page's own recovery copies, and those that no other open page holds, which are its own from now on. */
  drafts: RecoveryDraft[];
  /** The level to show first, where the user named a file and not a folder. */
  named?: ProjectPath;
  unread: UnreadFolder[];
  /** What the user should be told on opening, such as a limit reached or an interrupted change finished. */
  notices: string[];
  /** Another program has moved or removed the folder since it was opened. */
  isFolderGone?: boolean;
}

export interface FileChange {
  /** The file as the caller last saw it; absent for a new file. */
  from?: { path: ProjectPath; version: string };
  /** What it becomes, under the same path or another; absent to delete it. Only a picture is in base64. */
  to?: { path: ProjectPath; text: string; encoding?: 'base64' };
  /** The id of the deleted level that this new file brings back, with its saved versions. */
  restores?: string;
}

export type CommitResult =
  /** `files` are those that were written, but for the pictures. */
  | { status: 'done'; files: StoredFile[] }
  /** Nothing was written: this path holds something that the caller has not seen, or (null) nothing any more. */
  | {
      status: 'conflict';
      path: ProjectPath;
      current: StoredFile | null;
      /**
       * Present where a new name is taken: by a level or campaign.json, or by some other file or folder.
       * `path` is then the name on disk, which may differ in case from the one that was asked for.
       */
      takenBy?: 'level' | 'other';
    };

/** An earlier state of a file, kept outside the project's folder. */
export interface Backup {
  path: ProjectPath;
  /** When it was kept, in milliseconds since 1970. */
  time: number;
  text: string;
}

export interface DeletedLevel extends Backup {
  /** For `FileChange.restores`. It is not the `id` in the level's text. */
  id: string;
}

/** The files of a level's variants. The deleted ones are newest first, and come back as a deleted level does. */
export interface StoredVariants {
  kept: StoredFile[];
  deleted: DeletedLevel[];
}

export interface FolderListing {
  folder: string;
  parent: string | null;
  folders: { name: string; folder: string }[];
}

/** A file of an export. Its path is below the export's folder. */
export interface OutputFile {
  path: string;
  content: string;
  encoding: 'utf8' | 'base64';
}

/** A tester's runs of one campaign. */
export interface IncomingRuns {
  file: RunsFile;
  /** By each level's id in lower case. A new run without a hash is given this one, and so stays with the level as it is now. */
  playHashes: Record<string, string | undefined>;
}

export interface AddedRuns {
  added: number;
  /** The runs that the campaign had already. */
  known: number;
  /** The files that were written. */
  paths: ProjectPath[];
}

export interface MenuCommand {
  id: string;
  label: string;
  menu: string;
  /** Commands of one group are shown together, between separators. */
  group: string;
  /** In Electron's accelerator syntax, such as `CmdOrCtrl+S`. */
  shortcut?: string;
}

/** Every call rejects with an Error whose message is fit to show and names the file. */
export interface HostCalls {
  /** Reads the opened folder afresh. */
  project: () => Promise<Project>;
  /** Opens a folder that the user picked, or a level file's folder, in place of the present one. */
  openFolder: (folder: string) => Promise<Project>;
  recentFolders: () => Promise<string[]>;
  /** The folders in a folder, for the studio's own picker. */
  listFolders: (folder: string) => Promise<FolderListing>;
  /** Makes a new folder in `parent`, and returns its absolute path. */
  makeFolder: (parent: string, name: string) => Promise<string>;
  /** Makes all the changes or none, each file atomically, keeping backups. Folders are made as needed. */
  commit: (changes: FileChange[]) => Promise<CommitResult>;
  /** Holds a part of a change that is too large for one call. `first` is the number of changes held so far; 0 drops those. */
  stage: (first: number, changes: FileChange[]) => Promise<void>;
  /** `commit`, for the `count` changes that are held. The written files come back without their texts. */
  commitStaged: (count: number) => Promise<CommitResult>;
  /** Replaces this page's recovery copy with the same key or, without a key, with the same path. */
  keepDraft: (draft: RecoveryDraft) => Promise<void>;
  dropDraft: (path: ProjectPath, key?: string) => Promise<void>;
  /** A level's last 20 saved versions, newest first. They follow it through renames. */
  backups: (path: ProjectPath) => Promise<Backup[]>;
  /** The last text of each deleted level, newest first. */
  deletedLevels: () => Promise<DeletedLevel[]>;
  /** Of the level with this id, in lower case. `commit` writes them. */
  variants: (campaign: ProjectPath, levelId: string) => Promise<StoredVariants>;
  /**
   * Writes into a folder that the user picked. Unless `overwrite`, it writes nothing if other content is in the way, and
   * lists it. It always refuses to replace or add to the levels of a campaign in the opened folder.
   */
  writeOutput: (folder: string, files: OutputFile[], overwrite: boolean) => Promise<{ inTheWay: string[] }>;
  /** From then on, a change of one of these files is reported. */
  readPictures: (paths: ProjectPath[], withData: boolean) => Promise<StoredPicture[]>;
  /** The runs files of a campaign. Its folder is empty for the opened folder itself. */
  runsFiles: (campaign: ProjectPath) => Promise<StoredFile[]>;
  /** Keeps those of a tester's runs that the campaign does not have yet. */
  addRuns: (campaign: ProjectPath, runs: IncomingRuns) => Promise<AddedRuns>;
  /** What the studio remembers between launches, such as its layout. */
  preferences: () => Promise<Record<string, unknown>>;
  setPreference: (key: string, value: unknown) => Promise<void>;
  /** What `writeCache` has kept for each key, in any launch or window; null where that is gone or damaged. */
  readCache: (keys: string[]) => Promise<unknown[]>;
  writeCache: (entries: { key: string; value: unknown }[]) => Promise<void>;
}

export type HostEvent =
  /** Another program or another page changed, added or removed files. */
  | { type: 'files'; changed: StoredFile[]; removed: ProjectPath[]; isFolderGone?: boolean }
  /** The runs files of these campaigns have changed, by this page's doing too. */
  | { type: 'runs'; campaigns: ProjectPath[] }
  /** Pictures that the page has read have changed, come or gone, by this page's doing too. */
  | { type: 'pictures'; paths: ProjectPath[] }
  /** These are now all the folders whose levels are missing. */
  | { type: 'unread'; folders: UnreadFolder[] }
  /** The host is back after a break, in which events were missed and this page's recovery copies may have gone to another. */
  | { type: 'reconnected' }
  /** A native menu item was chosen. */
  | { type: 'command'; id: string }
  /** The system asks for a folder to be opened: a recent one, or a second launch's. */
  | { type: 'open'; folder: string }
  /** The user asks to close the window. It stays open until the renderer calls `desktop.close`. */
  | { type: 'closing' };

/** What only the Electron app has. */
export interface Desktop {
  /** The system's folder dialog; null if it is cancelled. */
  pickFolder: (title: string) => Promise<string | null>;
  setMenus: (commands: MenuCommand[]) => Promise<void>;
  setUnsaved: (unsaved: boolean) => Promise<void>;
  close: () => Promise<void>;
}

export interface Host extends HostCalls {
  /** Returns the function that stops listening. */
  listen: (listener: (event: HostEvent) => void) => () => void;
  desktop?: Desktop;
}
