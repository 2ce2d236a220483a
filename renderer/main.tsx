// The page's script. It is kept small, so that the host reads the folder while the browser parses the studio's code.
import './ui/theme.css';
import './ui/controls.css';
import './shell/shell.css';
import { connectHost } from './host/connect';
import { askToOpen } from './studio/opening';
import { browserPool } from './workers/pool';
import { searchParInWorker } from './workers/search-in-worker';

const workers = { pool: browserPool(), searchPar: searchParInWorker() };

/** Shows a new studio, on the host at the page's address. Returns the function that takes it away, unsaved edits and all. */
function mount(): () => void {
  const mounted = new AbortController();
  const { signal } = mounted;
  const host = connectHost(signal);
  const opening = askToOpen(host);
  void import('./mount').then(({ mountStudio }) => {
    if (!signal.aborted) mountStudio({ host, ...workers }, opening, signal);
  });
  return () => mounted.abort();
}

// Loading the page costs more than most browser tests do, so they share one, and each mounts a studio of its own in it.
Object.assign(window, { parlourPage: { mount, unmount: mount() } });
