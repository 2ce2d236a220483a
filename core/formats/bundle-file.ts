// Reads a bundle one level at a time, so that neither its text nor its value is ever in memory whole. It goes over the levels
// three times, the quickest checks first: a bundle is refused long before its levels' pars would have been replayed.
import { checkValue } from '../check/check-level';
import { formatFile } from '../json/format';
import type { FileBytes, Piece } from '../json/outline';
import { isList, isObject, type JsonObject, valueAt, withValue } from '../json/value';
import type { Catalogue } from '../level/catalogue';
import type { BundleEntry, Level } from '../level/level';
import { type Finding, isError, type Problem } from '../level/problem';
import { LIMITS } from '../limits';
import { readDefinitions } from '../project/read';
import { envelopeFindings, hashFindings, incomingOf, looksLikeBundle, readEnvelope } from './bundle';
import { admit, clashes, type Imported, type LevelText, withHashesIgnored } from './import';
import { SplitFile } from './split-file';

export interface BundleChecks {
  /** The value of the parlour.json that the levels come under. It counts unless the bundle brings definitions. */
  project?: unknown;
  ignoreHashes?: boolean;
}

export interface BundleWatcher {
  /** From 0 to 1. */
  onProgress?: (done: number) => void;
  /** Takes each level as soon as it is checked, in place of the result. A later error still refuses them all. */
  onLevel?: (level: LevelText) => void;
}

/** About where each pass begins and ends in the whole work. */
const PASSES = { syntax: [0, 0.1], form: [0.1, 0.35], play: [0.35, 1] } as const;

/** Finding a line means parsing its entry slowly, so the search for more errors ends once this many bytes have some. */
const MOST_FAULTY_BYTES = 2_000_000;

/** Enough of an entry for the envelope's schema, which does not look into its lists and objects. */
function shallow(entry: JsonObject): JsonObject {
  const emptied = (part: unknown): unknown => (isList(part) ? [] : isObject(part) ? {} : part);
  return Object.fromEntries(Object.entries(entry).map(([key, part]) => [key, emptied(part)]));
}

function isEntry(value: JsonObject): value is JsonObject & BundleEntry {
  return typeof value.hash === 'string' && isObject(value.level);
}

function refused(problems: Problem[]): Imported {
  return { levels: [], problems };
}

function readLevels(
  file: SplitFile,
  { project, ignoreHashes }: BundleChecks,
  passed: (pass: keyof typeof PASSES, piece: Piece) => void,
  onLevel: BundleWatcher['onLevel'],
): Imported {
  const refusal = (findings: readonly Finding[]): Imported => refused(file.locate(findings.filter(isError)));
  const entries = (valueAt(file.rest, ['levels']) as unknown[]).map((entry, index) =>
    file.entries.has(index) ? { hash: '', level: {} } : entry,
  );
  const envelope = withValue(file.rest, ['levels'], entries);
  const { isRedefined, ...reading } = readEnvelope(envelope);
  if (isRedefined === undefined) return refusal(reading.findings);
  const catalogue: Catalogue = reading.catalogue ?? readDefinitions(project ?? {}, '').catalogue;

  const findings = withHashesIgnored(reading.findings, ignoreHashes);
  const formFindings: Finding[] = [];
  const changed = new Set<number>();
  const keys: (Pick<Level, 'id' | 'slug'> | undefined)[] = [];
  let faultyBytes = 0;
  for (const [index, piece] of file.entries) {
    const { value, unparsed } = file.parse(piece);
    if (unparsed) return refused([unparsed]);
    const entry = value as JsonObject;
    entries[index] = shallow(entry);
    if (!isEntry(entry)) continue;
    const mismatch = withHashesIgnored(hashFindings(entry, index), ignoreHashes);
    if (mismatch.length > 0) changed.add(index);
    findings.push(...mismatch);
    const { level } = checkValue(entry.level, catalogue);
    if (level) keys[index] = { id: level.id, slug: level.slug };
    else formFindings.push(...admit(incomingOf(entry, index, false), catalogue).findings);
    if (!level || mismatch.some(isError)) faultyBytes += piece.end.byte - piece.start.byte;
    if (faultyBytes > MOST_FAULTY_BYTES || formFindings.length > LIMITS.problems) break;
    passed('form', piece);
  }
  const misshapen = envelopeFindings(envelope);
  if (misshapen.length > 0) return refusal(misshapen);
  findings.push(...formFindings, ...clashes(keys, (index, key) => ['levels', index, 'level', key]));
  if (findings.some(isError)) return refusal(findings);

  const levels: LevelText[] = [];
  for (const [index, piece] of file.entries) {
    const { value, unparsed } = file.parse(piece);
    if (unparsed) return refused([unparsed]);
    const admitted = admit(
      incomingOf(value as BundleEntry, index, isRedefined || changed.has(index)),
      catalogue,
    );
    const { level } = admitted;
    if (!level) return refusal(admitted.findings);
    findings.push(...admitted.findings);
    const text = { id: level.id, slug: level.slug, text: admitted.text ?? formatFile(level) };
    if (onLevel) onLevel(text);
    else levels.push(text);
    passed('play', piece);
  }
  const { settings, pictures, backdrops } = reading;
  return { levels, settings, project: reading.project, pictures, backdrops, problems: file.locate(findings) };
}

/** Undefined where the file is something else. A syntax error is reported of any file that has "levels". */
export function readBundleFile(
  bytes: FileBytes,
  checks: BundleChecks,
  { onProgress, onLevel }: BundleWatcher = {},
): Imported | undefined {
  const file = SplitFile.at(bytes, 'levels');
  if (!file) return undefined;
  const passed = (pass: keyof typeof PASSES, { end }: Piece): void => {
    const [from, to] = PASSES[pass];
    onProgress?.(from + ((to - from) * end.byte) / bytes.size);
  };
  const unparsed = file.syntaxProblem((piece) => passed('syntax', piece));
  if (unparsed) return refused([unparsed]);
  const [first] = file.entries.values();
  const isBundle =
    isObject(file.rest) && first && looksLikeBundle({ ...file.rest, levels: [file.parse(first).value] });
  return isBundle ? readLevels(file, checks, passed, onLevel) : undefined;
}
