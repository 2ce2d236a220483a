import { type Crew, Stopped, type Task } from './crew';

/** One worker. `call` runs `runTask` there, and rejects if the task throws or the worker dies. */
export interface Hand {
  call: (name: string, input: unknown) => Promise<unknown>;
  terminate: () => void;
}

export interface StoppableCrew extends Crew {
  /** Every task of this crew, running, waiting or yet to come, rejects with `Stopped` at once. */
  stop: () => void;
}

export interface Pool {
  /** A crew for one piece of work. Tasks of a higher priority are started first. */
  crew: (priority?: number) => StoppableCrew;
  /** Ends the workers. */
  close: () => void;
}

interface Job {
  name: string;
  input: unknown;
  priority: number;
  resolve: (output: unknown) => void;
  reject: (reason: unknown) => void;
}

/** Workers are started when first needed. A stopped task is left to finish unheard: tasks are short, and a warm worker is fast. */
export function createPool(size: number, spawn: () => Hand): Pool {
  const hands = new Set<Hand>();
  const idle: Hand[] = [];
  let waiting: Job[] = [];

  async function work(job: Job): Promise<void> {
    let hand = idle.pop();
    try {
      hand ??= spawn();
      hands.add(hand);
      job.resolve(await hand.call(job.name, job.input));
      idle.push(hand);
    } catch (error) {
      // A worker that failed may be dead or in any state, so the next task gets a new one.
      if (hand && hands.delete(hand)) hand.terminate();
      job.reject(error);
    }
    dispatch();
  }

  function dispatch(): void {
    while (idle.length > 0 || hands.size < size) {
      const job = waiting.shift();
      if (!job) return;
      void work(job);
    }
  }

  function crew(priority = 0): StoppableCrew {
    const unfinished = new Set<Job>();
    let stopped = false;
    async function run<Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> {
      if (stopped) throw new Stopped();
      const job = { name, input, priority } as Job;
      const output = new Promise((resolve, reject) => Object.assign(job, { resolve, reject }));
      unfinished.add(job);
      waiting.splice(waiting.findLastIndex((other) => other.priority >= priority) + 1, 0, job);
      dispatch();
      return (await output.finally(() => unfinished.delete(job))) as Output;
    }
    function stop(): void {
      stopped = true;
      waiting = waiting.filter((job) => !unfinished.has(job));
      for (const job of unfinished) job.reject(new Stopped());
    }
    return {
      size,
      stop,
      run: (task, input) => {
        const output = run(task, input);
        // A search may have several tasks under way and hear only of the first that stops.
        output.catch(() => {});
        return output;
      },
    };
  }

  function close(): void {
    for (const job of waiting.splice(0)) job.reject(new Stopped());
    for (const hand of hands) hand.terminate();
    hands.clear();
    idle.length = 0;
  }

  return { crew, close };
}
