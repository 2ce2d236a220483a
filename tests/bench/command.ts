import { execFileSync } from 'node:child_process';
import { BIN } from '../folders';

/** Makes the command tell its peak memory as it ends. Its workers share the process, and stay silent. */
const PEAK = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.log(process.resourceUsage().maxRSS))`;

/** Runs the built command in a folder from `makeFolder`, and throws if it fails. */
export function measureCommand({ folder, data }, ...args) {
  const start = performance.now();
  const out = execFileSync(process.execPath, ['--import', PEAK, BIN, ...args], {
    cwd: folder,
    env: { ...process.env, PARLOUR_DATA: data },
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  return { out, seconds, megabytes: Number(out.trim().split('\n').at(-1)) / 1024 };
}
