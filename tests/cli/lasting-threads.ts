// A new thread must compile the searches again, which takes longer than a small level's search does. So the commands that
// run in the test's process hand their threads on to each other.
import { once } from 'node:events';
import { syncBuiltinESMExports } from 'node:module';
import threads from 'node:worker_threads';

const { Worker } = threads;
const idle: LastingThread[] = [];

class LastingThread extends Worker {
  private lastReply: Promise<unknown> = Promise.resolve();

  override postMessage(task) {
    this.lastReply = once(this, 'message');
    super.postMessage(task);
  }

  override async terminate() {
    await this.lastReply;
    for (const event of ['message', 'error', 'exit']) this.removeAllListeners(event);
    this.unref();
    idle.push(this);
    return 0;
  }
}

function lendThread(file: string) {
  const thread = idle.pop() ?? new LastingThread(file);
  thread.ref();
  return thread;
}

function setWorkerClass(Class) {
  threads.Worker = Class;
  syncBuiltinESMExports();
}

/** Until the returned function is called, `new Worker` gives a thread that an earlier command has left, if there is one. */
export function reuseThreads() {
  setWorkerClass(lendThread);
  return () => setWorkerClass(Worker);
}
