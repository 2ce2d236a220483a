import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CORPUS } from './corpus';
import { BROWSER, NO_BROWSER } from './e2e/harness/find-browser';
import { ELECTRON, NO_ELECTRON } from './e2e/harness/find-electron';

export default function setup() {
  if (!BROWSER && process.env.PARLOUR_REQUIRE_BROWSER) throw new Error(NO_BROWSER);
  if (!ELECTRON && process.env.PARLOUR_REQUIRE_ELECTRON)
    throw new Error(`Real Electron cannot run. ${NO_ELECTRON}`);
  // No test may touch the drafts, backups or preferences of whoever runs it.
  const data = mkdtempSync(join(tmpdir(), 'parlour-data-'));
  process.env.PARLOUR_DATA = data;
  // Node would parse these certificates at each of the tests' hundreds of starts, and no test connects to anything by TLS.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => {
    rmSync(data, { recursive: true, force: true });
    if (!BROWSER) console.warn(`The browser tests were skipped. ${NO_BROWSER}`);
    if (!ELECTRON) console.warn(`The test on real Electron was skipped. ${NO_ELECTRON}`);
    if (!CORPUS)
      console.warn('The conformance tests were skipped: PARLOUR_CORPUS names no folder of outside levels.');
  };
}
