import './ui/theme.css';
import './ui/controls.css';
import './shell/shell.css';
import { mountStudio } from './mount';
import { browserPool } from './workers/pool';
import { searchParInWorker } from './workers/search-in-worker';

const workers = { pool: browserPool(), searchPar: searchParInWorker() };
const mount = (): (() => void) => mountStudio(workers);

// Loading the page costs more than most browser tests do, so they share one, and each mounts a studio of its own in it.
Object.assign(window, { parlourPage: { mount, unmount: mount() } });
