import { observable, runInAction } from 'mobx';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Pool } from '../../core/jobs/pool';
import { Job, type Work } from './job';

/** What Save waits for comes before what is merely on show, that before a list of all levels, and that before the rest of a campaign. */
export const PRIORITY = { par: 3, shown: 2, listed: 1, background: 0 } as const;

export interface JobRequest<Value> {
  /** Requests with the same key share one job, so the key must hold all that the result depends on. */
  key: string;
  work: Work<Value>;
}

interface JobCacheOptions {
  priority: number;
  /** How many jobs are remembered. Those that are needed now are kept beyond it. */
  capacity: number;
  /** How many jobs run at once. The others wait, in the order in which they were asked for. */
  atOnce?: number;
  /** Remembers what a job had reported when it was given up, in place of starting it afresh. */
  keepsHalfDone?: boolean;
}

/** Runs each job for as long as something needs it, and remembers its result. */
export class JobCache<Value> {
  private readonly jobs = observable.map<string, Job<Value>>({}, { deep: false });
  private readonly needs = new Map<string, number>();
  /** The jobs that went on from an earlier result, which would be lost with them. */
  private readonly continued = new WeakSet<Job<Value>>();
  private readonly enqueue: LimitFunction;

  constructor(
    private readonly pool: Pool,
    private readonly options: JobCacheOptions,
  ) {
    this.enqueue = pLimit(options.atOnce ?? Infinity);
  }

  get(key: string): Job<Value> | undefined {
    return this.jobs.get(key);
  }

  /**
   * Starts the job unless it is known, and returns the function that says it is no longer needed.
   * `delayMs` spares the workers a job for each keystroke.
   */
  need(request: JobRequest<Value>, delayMs = 0): () => void {
    const { key } = request;
    const start = (): unknown => this.jobs.has(key) || this.restart(request);
    const timer = delayMs > 0 ? setTimeout(start, delayMs) : void start();
    this.needs.set(key, (this.needs.get(key) ?? 0) + 1);
    return () => {
      clearTimeout(timer);
      // Deferred, so that a job survives when it is given up and needed again in one go, as by an effect.
      queueMicrotask(() => this.release(key));
    };
  }

  /** `need`, for each request in turn. */
  needAll(requests: Iterable<JobRequest<Value>>): () => void {
    const releases = runInAction(() => Array.from(requests, (request) => this.need(request)));
    return () => releases.forEach((release) => release());
  }

  /** Replaces the key's job by a new one, which shows the earlier value until it has one of its own. */
  restart({ key, work }: JobRequest<Value>): Job<Value> {
    const earlier = this.jobs.get(key);
    earlier?.stop();
    const job = new Job(this.pool.runner(this.options.priority), earlier?.value);
    if (job.value !== undefined) this.continued.add(job);
    runInAction(() => {
      // Deleted first, so that a restarted job takes no other's room, and counts as the newest.
      this.jobs.delete(key);
      for (const oldest of this.jobs.keys()) {
        if (this.jobs.size < this.options.capacity) break;
        if (!this.needs.has(oldest)) this.jobs.delete(oldest);
      }
      this.jobs.set(key, job);
    });
    void this.enqueue(() => job.run(work));
    return job;
  }

  dispose(): void {
    for (const job of this.jobs.values()) job.stop();
  }

  /** A job that is given up half done is forgotten, so that it starts afresh when it is next needed. */
  private release(key: string): void {
    const needs = (this.needs.get(key) ?? 1) - 1;
    if (needs > 0) return void this.needs.set(key, needs);
    this.needs.delete(key);
    const job = this.jobs.get(key);
    if (!job) return;
    const isWorthKeeping = job.isOver || this.continued.has(job) || this.options.keepsHalfDone;
    if (job.value === undefined || !isWorthKeeping) runInAction(() => this.jobs.delete(key));
    job.stop();
  }
}
