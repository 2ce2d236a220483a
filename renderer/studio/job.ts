import type { StoppableRunner } from '../../core/jobs/pool';
import { Stopped } from '../../core/jobs/task-runner';
import { messageOf } from '../../core/wording';
import { makeState } from './observable';

/** `report` shows what is known so far, and the share of the work that is done. */
export type Work<Value> = (
  runner: StoppableRunner,
  report: (partial: { value?: Value; progress?: number }) => void,
) => Promise<Value>;

/** One search or measurement in the background, which can be watched and stopped. */
export class Job<Value> {
  /** `stopped` was cut short on request; `failed` by an error, which `failure` describes. */
  state: 'waiting' | 'running' | 'finished' | 'stopped' | 'failed' = 'waiting';
  /** From 0 to 1. Absent where the work has no known end. */
  progress?: number = undefined;
  failure?: string = undefined;
  private wasStopped = false;

  constructor(
    private readonly runner: StoppableRunner,
    /** The result or, until there is one, the best known. */
    public value?: Value,
  ) {
    makeState(this);
  }

  get isOver(): boolean {
    return this.state !== 'waiting' && this.state !== 'running';
  }

  async run(work: Work<Value>): Promise<void> {
    if (this.isOver) return;
    this.state = 'running';
    try {
      const value = await work(this.runner, (partial) => this.update(partial));
      this.update({ value, state: this.wasStopped ? 'stopped' : 'finished' });
    } catch (error) {
      this.update(
        error instanceof Stopped ? { state: 'stopped' } : { state: 'failed', failure: messageOf(error) },
      );
    } finally {
      // Tasks that the work started ahead and then did not need must not keep the workers.
      this.runner.stop();
    }
  }

  stop(): void {
    if (this.state === 'waiting') this.state = 'stopped';
    this.wasStopped = true;
    this.runner.stop();
  }

  /** A report can arrive from a worker after the end, and is then ignored. */
  private update(change: Partial<Pick<Job<Value>, 'state' | 'value' | 'progress' | 'failure'>>): void {
    if (!this.isOver) Object.assign(this, change);
  }
}
