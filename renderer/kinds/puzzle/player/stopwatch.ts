/** Runs from when it is made. */
export class Stopwatch {
  private earlierMs = 0;
  private since: number | undefined = performance.now();

  /** To a tenth. */
  get seconds(): number {
    return Math.round(this.ms() / 100) / 10;
  }

  setRunning(isRunning: boolean): void {
    this.earlierMs = this.ms();
    this.since = isRunning ? performance.now() : undefined;
  }

  restart(): void {
    this.setRunning(this.since !== undefined);
    this.earlierMs = 0;
  }

  private ms(): number {
    return this.earlierMs + (this.since === undefined ? 0 : performance.now() - this.since);
  }
}
