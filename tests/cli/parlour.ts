import { execFile } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { BIN, type FolderOptions, makeFolder } from '../folders';

/** A temporary folder that lasts for one test, and the built command, run in it with a data folder of its own. */
export function inFolder(options: FolderOptions = {}) {
  const disk = makeFolder(options);
  onTestFinished(disk.dispose);
  const env = { ...process.env, PARLOUR_DATA: disk.data };

  /** The result also has the running process, as `child`, and `json()` parses its standard output. */
  function parlour(...args: string[]) {
    let child;
    const ended = new Promise<{ code; out: string; err: string; json }>((resolve) => {
      child = execFile(
        process.execPath,
        [BIN, ...args],
        { cwd: disk.folder, env, maxBuffer: 1e8 },
        (error, out, err) =>
          resolve({ code: error ? (error.code ?? error.signal) : 0, out, err, json: () => JSON.parse(out) }),
      );
    });
    return Object.assign(ended, { child });
  }
  return { ...disk, parlour };
}
