import pLimit from 'p-limit';
import type { StoppableRunner } from '../../core/jobs/pool';

/** From a search's first result. In this time most puzzles are solved, and a shift gets a first par. */
const QUICK_MS = 100;
/** From the edit. The next keystroke would throw a longer search's work away. */
const IDLE_MS = 800;

/**
 * Keeps the search that follows an edit out of the designer's way. After a quick start it rests until they have paused, and
 * it leaves one core to the window.
 */
export class Restraint {
  private readonly limit = pLimit(1);
  private endRest?: () => void;
  private readonly lifted = new Promise<void>((resolve) => (this.endRest = resolve));
  private rest: Promise<unknown> = new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  private restsFrom = Infinity;

  on(runner: StoppableRunner): StoppableRunner {
    const { limit } = this;
    limit.concurrency = Math.max(limit.concurrency, runner.size - 1);
    const run: StoppableRunner['run'] = async (task, input) => {
      if (performance.now() > this.restsFrom) await this.rested();
      const output = await runner.run(task, input);
      this.restsFrom = Math.min(this.restsFrom, performance.now() + QUICK_MS);
      return output;
    };
    return {
      ...runner,
      run(task, input) {
        const output = limit(() => run(task, input));
        // As with the pool's own tasks, a job may await only the first of them that is stopped.
        output.catch(() => {});
        return output;
      },
    };
  }

  private async rested(): Promise<void> {
    const { rest } = this;
    await Promise.race([rest, this.lifted]);
    // A hold that began meanwhile has made the rest longer.
    if (rest !== this.rest) await this.rested();
  }

  /** Starts no more tasks until the returned function is called. */
  hold(): () => void {
    let release: () => void;
    this.rest = Promise.all([this.rest, new Promise<void>((resolve) => (release = resolve))]);
    this.restsFrom = 0;
    return () => release();
  }

  /** For when someone waits for the result. */
  lift(): void {
    this.limit.concurrency = Infinity;
    this.endRest?.();
  }
}
