// Stands between the studio and the workers that run its tasks.

/** With `hold`, tasks wait for `releaseWorkers`. With `crash`, each task ends its worker with an error. */
export type WorkerMode = 'run' | 'hold' | 'crash';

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
      this.runsTasks = String(url).includes('task.worker');
    }
    postMessage(...message) {
      const send = () => super.postMessage(...message);
      if (!this.runsTasks || mode === 'run') send();
      else if (mode === 'hold') held.push(send);
      else this.dispatchEvent(new ErrorEvent('error', { message: 'out of memory', cancelable: true }));
    }
  };
}

export const installWorkerModes = (page) => page.addInitScript(install);

export const releaseWorkers = (page) => page.evaluate(() => window.setWorkerMode('run'));
