import { execFile } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { devNull } from 'node:os';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import pLimit from 'p-limit';
import { onTestFinished, vi } from 'vitest';
import { BIN, type FolderOptions, makeFolder } from '../folders';
import { reuseThreads } from './lasting-threads';

/** `json()` parses the standard output. */
const resultOf = (code, out: string, err: string) => ({ code, out, err, json: () => JSON.parse(out) });

/** Takes the place of a standard stream, until the returned function is called. That gives what was written. */
function capture(name: 'stdout' | 'stderr') {
  // The command asks whether its stream is a file.
  const stream = Object.assign(new PassThrough(), { fd: openSync(devNull, 'w') });
  const written = text(stream);
  const spy = vi.spyOn(process, name, 'get').mockReturnValue(stream);
  return () => {
    spy.mockRestore();
    closeSync(stream.fd);
    stream.end();
    return written;
  };
}

const oneAtATime = pLimit(1);

/** Lends this process to the built command. A new query makes Node run its entry again; its other modules stay loaded. */
async function runInThisProcess({ folder, data }, args: string[]) {
  const [{ argv, env }, cwd] = [process, process.cwd()];
  const ownData = env.PARLOUR_DATA;
  const captures = [capture('stdout'), capture('stderr')];
  const stopReusing = reuseThreads();
  process.argv = [process.execPath, BIN, ...args];
  env.PARLOUR_DATA = data;
  process.chdir(folder);
  let code, written;
  try {
    await import(`${pathToFileURL(BIN).href}?call=${crypto.randomUUID()}`);
  } finally {
    code = process.exitCode ?? 0;
    written = captures.map((stop) => stop());
    stopReusing();
    Object.assign(process, { argv, exitCode: undefined });
    env.PARLOUR_DATA = ownData;
    process.chdir(cwd);
  }
  return resultOf(code, ...(await Promise.all(written)));
}

function spawn({ folder, data }, args: string[]) {
  const options = { cwd: folder, env: { ...process.env, PARLOUR_DATA: data }, maxBuffer: 1e8 };
  let child;
  const ended = new Promise<ReturnType<typeof resultOf>>((resolve) => {
    child = execFile(process.execPath, [BIN, ...args], options, (error, out, err) =>
      resolve(resultOf(error ? (error.code ?? error.signal) : 0, out, err)),
    );
  });
  return Object.assign(ended, { child });
}

/** A temporary folder that lasts for one test, and the built command, run in it with a data folder of its own. */
export function inFolder(options: FolderOptions = {}) {
  const disk = makeFolder(options);
  onTestFinished(disk.dispose);
  return {
    ...disk,
    /** Runs it in the test's process, since starting Node costs more than most commands do. */
    parlour: (...args: string[]) => oneAtATime(runInThisProcess, disk, args),
    /** Runs it in a process of its own, given as `child`: for signals, pipes, ending, and what must not depend on an earlier run. */
    spawnParlour: (...args: string[]) => spawn(disk, args),
  };
}
