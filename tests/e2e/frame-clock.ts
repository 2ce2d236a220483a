// The time by which shifts are played: `performance.now` and animation frames. Playwright's clock would do, but cannot be
// taken out of a page again, and costs a round trip and a stored script for each of a shift's hundreds of frames.

/** Runs in the page, before the studio. */
function install() {
  const realNow = performance.now.bind(performance);
  const realDate = Date.now;
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  const waiting = new Map();
  let [offset, skipped, stoppedAt] = [0, 0, undefined];

  function runFrame() {
    for (const id of Array.from(waiting.keys())) {
      const callback = waiting.get(id);
      waiting.delete(id);
      try {
        callback?.(performance.now());
      } catch (error) {
        reportError(error);
      }
    }
  }

  performance.now = () => stoppedAt ?? realNow() + offset;
  Date.now = () => realDate() + skipped;
  window.requestAnimationFrame = (callback) => {
    const id = request(() => {
      if (stoppedAt === undefined && waiting.delete(id)) callback(performance.now());
    });
    waiting.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    waiting.delete(id);
    cancel(id);
  };
  window.frameClock = {
    stop() {
      // A whole number, so that gaps add up exactly.
      stoppedAt = Math.ceil(performance.now());
    },
    resume() {
      offset = performance.now() - realNow();
      stoppedAt = undefined;
      runFrame();
    },
    skip(milliseconds) {
      skipped += milliseconds;
    },
    reset() {
      [offset, skipped, stoppedAt] = [0, 0, undefined];
      runFrame();
    },
    async runFrames(gaps) {
      for (const gap of gaps) {
        stoppedAt += gap;
        runFrame();
        // React renders in a task of its own.
        await scheduler.postTask(() => {});
      }
    },
  };
}

/** The pages of `openStudio` have it already. The clock runs until it is stopped. */
export const installFrameClock = (page) => page.addInitScript(install);

export const stopClock = (page) => page.evaluate(() => window.frameClock.stop());

export const resumeClock = (page) => page.evaluate(() => window.frameClock.resume());

/** Moves `Date.now` on. */
export const skipTime = (page, milliseconds: number) =>
  page.evaluate((time) => window.frameClock.skip(time), milliseconds);

/** While the clock is stopped: moves it on by each gap, in milliseconds, and runs one frame after each. */
export const runFrames = (page, gaps: number[]) =>
  page.evaluate((all) => window.frameClock.runFrames(all), gaps);
