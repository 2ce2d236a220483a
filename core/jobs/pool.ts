import { type TaskRunner, Stopped, type Task } from './task-runner';

/** One worker. `call` runs `runTask` there, and rejects if the task throws or the worker dies. */
export interface PoolWorker {
  call: (name: string, input: unknown) => Promise<unknown>;
  terminate: () => void;
}

export interface StoppableRunner extends TaskRunner {
  /** Every task of this runner, running, waiting or yet to come, rejects with `Stopped` at once. */
  stop: () => void;
}

export interface Pool {
  /** A runner for one job, such as a search. Tasks of a higher priority are started first. */
  runner: (priority?: number) => StoppableRunner;
  /** Ends the workers. */
  close: () => void;
}

interface QueuedTask {
  name: string;
  input: unknown;
  priority: number;
  resolve: (output: unknown) => void;
  reject: (reason: unknown) => void;
}

/** Workers are started when first needed. A stopped task runs to its end and its result is dropped: tasks are short, and a new worker would be slow to warm up. */
export function createPool(size: number, spawn: () => PoolWorker): Pool {
  const workers = new Set<PoolWorker>();
  const idle: PoolWorker[] = [];
  let waiting: QueuedTask[] = [];

  async function work(task: QueuedTask): Promise<void> {
    let worker = idle.pop();
    try {
      worker ??= spawn();
      workers.add(worker);
      task.resolve(await worker.call(task.name, task.input));
      idle.push(worker);
    } catch (error) {
      // A worker that failed may be dead or in any state, so the next task gets a new one.
      if (worker && workers.delete(worker)) worker.terminate();
      task.reject(error);
    }
    dispatch();
  }

  function dispatch(): void {
    while (idle.length > 0 || workers.size < size) {
      const task = waiting.shift();
      if (!task) return;
      void work(task);
    }
  }

  function runner(priority = 0): StoppableRunner {
    const unfinished = new Set<QueuedTask>();
    let stopped = false;
    function run<Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> {
      const task = { name, input, priority } as QueuedTask;
      const output = new Promise((resolve, reject) => Object.assign(task, { resolve, reject }));
      // A job may have several tasks under way and await only the first that rejects, so the others must not count as unhandled.
      void output.catch(() => {}).then(() => unfinished.delete(task));
      unfinished.add(task);
      if (stopped) task.reject(new Stopped());
      else waiting.splice(waiting.findLastIndex((other) => other.priority >= priority) + 1, 0, task);
      dispatch();
      return output as Promise<Output>;
    }
    function stop(): void {
      stopped = true;
      waiting = waiting.filter((task) => !unfinished.has(task));
      for (const task of unfinished) task.reject(new Stopped());
    }
    return { size, stop, run };
  }

  function close(): void {
    for (const task of waiting.splice(0)) task.reject(new Stopped());
    for (const worker of workers) worker.terminate();
    workers.clear();
    idle.length = 0;
  }

  return { runner, close };
}
