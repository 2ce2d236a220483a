// Which runs of a tester's file can be kept, and with which campaign.
import { type Campaign, UNIQUE_KEYS } from '../campaign/campaign';
import type { CheckedLevel } from '../check/check-level';
import type { IncomingRuns } from '../host/host';
import type { TaskRunner } from '../jobs/task-runner';
import { error, type Finding, locate, type Problem } from '../level/problem';
import { clipped, counted } from '../wording';
import { type PlayedRun, peopleOf, runsByLevel } from './people';
import type { ReadRuns } from './read-runs';

export interface Admitted {
  /** By the campaign's folder. */
  byFolder: Map<string, IncomingRuns>;
  /** How many of those runs are of other versions of their levels. */
  earlier: number;
  problems: Problem[];
}

export function faultFinding({ index, fault }: PlayedRun): Finding {
  return error('bad-run', `runs[${index}] cannot have been played: ${fault}`, ['runs', index, 'solution']);
}

export function unknownLevelFinding(id: string, runs: readonly { index: number }[]): Finding {
  const message = `no level here has the id "${clipped(id)}", so its ${counted(runs.length, 'run')} cannot be used`;
  return error('unknown-level', message, ['runs', runs[0]!.index, 'level']);
}

/** Where two campaigns have a level of one id, the first gets its runs. */
export async function admitRuns(
  read: ReadRuns,
  campaigns: readonly Campaign[],
  runner: TaskRunner,
): Promise<Admitted> {
  const homes = new Map<string | undefined, { folder: string; checked: CheckedLevel }>();
  for (const { folder, levels } of campaigns.toReversed())
    for (const { checked } of levels) homes.set(UNIQUE_KEYS.id(checked.value), { folder, checked });
  const findings: Finding[] = [];
  const leftOut = new Set<number>();
  let earlier = 0;
  for (const [id, levelRuns] of runsByLevel([read])) {
    const home = homes.get(id);
    if (!home && levelRuns.runs.length > 0) findings.push(unknownLevelFinding(id, levelRuns.runs));
    // A level with errors cannot be played just now, so its runs are kept unseen.
    const level = home?.checked.playable;
    // Only faults are wanted here, and they show before the first cycle. So each run is left there.
    const runs = levelRuns.runs.map((each) => ({ ...each, run: { ...each.run, quit: 0 } }));
    const people = level && (await peopleOf(level, { runs, ratings: [] }, runner));
    for (const run of people?.faulty ?? []) {
      leftOut.add(run.index);
      findings.push(faultFinding(run));
    }
    earlier += people?.earlier.length ?? 0;
  }

  const byFolder = new Map<string, IncomingRuns>();
  const keep = (list: 'runs' | 'ratings', entry: { level: string }): void => {
    const id = entry.level.toLowerCase();
    const home = homes.get(id);
    if (!home) return;
    const { kind, playable } = home.checked;
    const incoming = byFolder.get(home.folder) ?? {
      file: { ...read.file!, runs: [], ratings: [] },
      playHashes: {},
    };
    byFolder.set(home.folder, incoming);
    incoming.playHashes[id] ??= playable && kind.runs?.playHash(playable);
    (incoming.file[list] as object[]).push(entry);
  };
  for (const [position, run] of read.file?.runs.entries() ?? [])
    if (!leftOut.has(read.indexes[position]!)) keep('runs', run);
  for (const rating of read.file?.ratings ?? []) keep('ratings', rating);
  return {
    byFolder,
    earlier,
    problems: [...read.problems, ...locate(read.text, findings, { isLenient: true })],
  };
}
