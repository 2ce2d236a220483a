// Stands between the studio and its web workers.

/**
 * - `no-par`: searches for par wait, and all else runs. A shift's search takes seconds.
 * - `hold`: searches begin, but their tasks and all others wait.
 * - `crash`: each task ends its worker with an error.
 */
export type WorkerMode = 'run' | 'no-par' | 'hold' | 'crash';

/** Runs in the page, before the studio. */
function install() {
  const held = [];
  let mode = 'run';
  window.setWorkerMode = (next) => {
    mode = next;
    for (const send of held.splice(0)) send();
  };
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.role = /(task|search)\.worker/.exec(url)?.[1];
    }
    postMessage(...message) {
      const send = () => super.postMessage(...message);
      if (this.role !== (mode === 'no-par' ? 'search' : 'task') || mode === 'run') send();
      else if (mode !== 'crash') held.push(send);
      else this.dispatchEvent(new ErrorEvent('error', { message: 'out of memory', cancelable: true }));
    }
  };
}

export const installWorkerModes = (page) => page.addInitScript(install);

/** What has been waiting goes on. */
export const setWorkers = (page, mode: WorkerMode) =>
  page.evaluate((next) => window.setWorkerMode(next), mode);
