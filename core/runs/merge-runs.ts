// Adds a tester's new runs to those that a campaign keeps.
import { nameFault, nameOf, RUNS_ENDING } from '../campaign/paths';
import type { IncomingRuns } from '../host/host';
import { byteLength } from '../json/hash';
import type { FeltRating, RunsFile, StoredRun } from '../level/level';
import { LIMITS } from '../limits';
import { KnownRuns, testerKey } from './known-runs';
import type { ReadRuns } from './read-runs';
import { runsText } from './runs-text';

export interface Merged {
  added: number;
  /** The runs that were kept already, or repeated. */
  known: number;
  /** The files to write into the campaign's folder of runs. None where nothing is new. */
  writes: { name: string; text: string }[];
}

/** A tester's name is anyone's text, so only its letters and digits reach a file's name. */
function freeName(tester: string, paths: readonly string[]): string {
  const words = tester.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const plain = Array.from(words.join('-')).slice(0, 30).join('');
  const stem = nameFault(plain) ? 'tester' : plain;
  const taken = new Set(paths.map((path) => nameOf(path).normalize().toLowerCase()));
  for (let count = 1; ; count++) {
    const name = `${stem}${count > 1 ? `-${count}` : ''}${RUNS_ENDING}`;
    if (!taken.has(name.toLowerCase())) return name;
  }
}

function newRatings(kept: readonly FeltRating[], given: readonly FeltRating[]): FeltRating[] {
  const lastOfEach = (ratings: readonly FeltRating[]): Map<string, FeltRating> =>
    new Map(ratings.map((rating) => [`${rating.level.toLowerCase()} ${rating.playHash}`, rating]));
  const known = lastOfEach(kept);
  return [...lastOfEach(given)].flatMap(([key, rating]) =>
    known.get(key)?.felt === rating.felt ? [] : rating,
  );
}

function joined(earlier: Partial<RunsFile>, later: RunsFile): RunsFile {
  const runs = [...(earlier.runs ?? []), ...later.runs];
  const ratings = [...(earlier.ratings ?? []), ...(later.ratings ?? [])];
  return { ...earlier, ...later, runs, ratings: ratings.length > 0 ? ratings : undefined };
}

/** A file that came in within the limit can pass it once its runs have their hashes. */
function textsWithinLimit(file: RunsFile): string[] {
  const [text, half] = [runsText(file), file.runs.length >> 1];
  if (half === 0 || byteLength(text) <= LIMITS.runsBytes) return [text];
  return [file.runs.slice(0, half), file.runs.slice(half)].flatMap((runs) =>
    textsWithinLimit({ ...file, runs }),
  );
}

/** A tester has one file. Another is begun only if that one is full, or has a fault, which rewriting it would lose. */
export function mergeRuns(stored: readonly ReadRuns[], { file: incoming, playHashes }: IncomingRuns): Merged {
  const hashed = <Entry extends StoredRun | FeltRating>(entry: Entry): Entry => ({
    ...entry,
    playHash: entry.playHash ?? playHashes[entry.level.toLowerCase()],
  });
  const tester = testerKey(incoming);
  const own = stored.filter(({ file }) => file && testerKey(file) === tester);
  const known = new KnownRuns();
  for (const { file } of own) for (const run of file!.runs) known.add(tester, run);
  const runs = incoming.runs.filter((run) => known.add(tester, run)).map(hashed);
  const ratings = newRatings(
    own.flatMap(({ file }) => file!.ratings ?? []),
    incoming.ratings?.map(hashed) ?? [],
  );
  const counts = { added: runs.length, known: incoming.runs.length - runs.length };
  if (runs.length + ratings.length === 0) return { ...counts, writes: [] };
  const fresh = { ...incoming, runs, ratings };
  const last = own.findLast(({ problems }) => problems.length === 0);
  const grown = last && runsText(joined(last.file!, fresh));
  if (grown && byteLength(grown) <= LIMITS.runsBytes)
    return { ...counts, writes: [{ name: nameOf(last.path), text: grown }] };
  const paths = stored.map(({ path }) => path);
  const writes = textsWithinLimit(joined({}, fresh)).map((text) => {
    paths.push(freeName(incoming.tester, paths));
    return { name: paths.at(-1)!, text };
  });
  return { ...counts, writes };
}
