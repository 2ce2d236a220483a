import type { StoredRun } from '../core/level/level';
import { runsText } from '../core/runs/runs-text';

/** The text of a runs file, which the designer drops on the studio or gives to `parlour runs --add`. */
export function writeRuns(tester: string, runs: readonly StoredRun[]): string {
  return runsText({ kind: 'runs', formatVersion: 1, tester, runs: [...runs] });
}
