// When two runs are one. A tester who saves twice sends the earlier runs again, and a file may be copied or reformatted.
import { canonical } from '../json/hash';
import type { RunsFile, StoredRun } from '../level/level';

export function testerKey({ tester, testerId }: RunsFile): string {
  return testerId === undefined ? `name ${tester.trim().normalize()}` : `id ${testerId}`;
}

/** The same for two spellings of one solution: lines may be wrapped anywhere, and keys be in any order. */
export function solutionKey(solution: readonly unknown[]): string {
  if (!solution.every((line) => typeof line === 'string')) return canonical(solution);
  return solution
    .join(' ')
    .toUpperCase()
    .replaceAll(/[\s,]+/g, ' ')
    .trim();
}

/**
 * Two runs of one tester and level are the same if their ids are or, without ids, all their fields.
 * A run without a `playHash` matches one with any.
 */
export class KnownRuns {
  private readonly hashes = new Map<string, (string | undefined)[]>();

  /** False if the run was known already. */
  add(tester: string, { id, level, seed, solution, seconds, quit, playHash }: StoredRun): boolean {
    const identity = id ?? JSON.stringify([seed, seconds, quit]) + solutionKey(solution);
    const key = JSON.stringify([tester, level.toLowerCase()]) + identity;
    const known = this.hashes.get(key) ?? [];
    if (known.some((hash) => hash === undefined || playHash === undefined || hash === playHash)) return false;
    this.hashes.set(key, [...known, playHash]);
    return true;
  }
}
