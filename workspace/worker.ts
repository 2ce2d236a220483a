// What each thread of node-pool.ts runs.
import { parentPort } from 'node:worker_threads';
import type { Reply } from '../core/host/wire';
import { runTask } from '../core/tasks';
import { causeOf } from './failure';

function replyTo({ name, input }: { name: string; input: unknown }): Reply {
  try {
    return { value: runTask(name, input) };
  } catch (error) {
    return { error: causeOf(error) };
  }
}

parentPort?.on('message', (task: Parameters<typeof replyTo>[0]) => parentPort?.postMessage(replyTo(task)));
