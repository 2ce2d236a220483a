import type { Host } from '../../core/host/host';
import type { Pool } from '../../core/jobs/pool';
import type { Notices } from './notices';
import type { Panels } from './panels';
import type { ParSearches } from './par-searches';
import type { Preferences } from './preferences';
import type { ProjectFiles } from './project-files';
import type { Questions } from './questions';

/** The studio as a tab sees it: all but the other tabs. */
export interface Services {
  host: Host;
  pool: Pool;
  decodePicture: DecodePicture;
  /** Puts off work that the canvas must not wait for. */
  defer: (work: () => void) => void;
  notices: Notices;
  questions: Questions;
  preferences: Preferences;
  panels: Panels;
  project: ProjectFiles;
  par: ParSearches;
  /** The studio's one instance of a panel's or a kind's class of state. */
  part: <Part extends object>(Class: new (studio: Services) => Part) => Part;
}

/** Gives what a pen can draw of a picture's bytes in base64, and rejects if they are damaged. */
export type DecodePicture = (data: string) => Promise<unknown>;
