// What each thread of thread-pool.ts runs.
import { parentPort } from 'node:worker_threads';
import type { Reply } from '../core/host/wire';
import { runTask } from '../core/tasks';
import { causeOf } from '../workspace/failure';

function replyTo({ name, input }: { name: string; input: unknown }): Reply {
  try {
    return { value: runTask(name, input) };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

parentPort?.on('message', (task: Parameters<typeof replyTo>[0]) => parentPort?.postMessage(replyTo(task)));
