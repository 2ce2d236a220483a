import { spawnSync } from 'node:child_process';
import { BIN } from '../folders';

/** Makes the command tell what it has used as it ends. Its workers share the process, and stay silent. */
const USAGE = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(JSON.stringify(process.resourceUsage())))`;

/** Runs the built command, or `bin`, in a folder from `makeFolder`. It throws if that fails, unless it `mayFail`. */
export function measureCommand({ folder, data, bin = BIN, mayFail = false }, ...args) {
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, ['--import', USAGE, bin, ...args], {
    cwd: folder,
    env: { ...process.env, PARLOUR_DATA: data },
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 && !mayFail) throw new Error(`parlour ${args.join(' ')} failed:\n${stderr}`);
  const lines = stdout.trim().split('\n');
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(lines.pop());
  const out = lines.join('\n');
  return { out, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}
