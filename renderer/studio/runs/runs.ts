// The runs that people played, read and replayed in the background for as long as something shows them.
import { observable, runInAction, when } from 'mobx';
import type { ProjectPath, StoredFile } from '../../../core/host/host';
import type { TaskRunner } from '../../../core/jobs/task-runner';
import { kindOf } from '../../../core/kinds/kind-of';
import type { Level } from '../../../core/level/level';
import { LIMITS } from '../../../core/limits';
import { memoizeWeak } from '../../../core/memoize';
import { type People, peopleOf } from '../../../core/runs/people';
import {
  type CampaignRuns,
  campaignRunsOf,
  readRunsTask,
  type VersionedRuns,
} from '../../../core/runs/stored-runs';
import type { Job } from '../job';
import { JobCache, type JobRequest, PRIORITY } from '../job-cache';
import { keepFor } from '../observable';
import type { Services } from '../services';
import { OwnRuns } from './own-runs';

const playHashOf = memoizeWeak((level: Level) => kindOf(level).runs?.playHash(level));

/** `folder` is always a campaign's. Call `need`, and then read `peopleOn`; or await `load`. */
export class Runs {
  private readonly reads: JobCache<CampaignRuns>;
  private readonly replays: JobCache<People | undefined>;
  /** Counts the changes of each campaign's runs files and, under `undefined`, those that may have touched any. */
  private readonly changes = observable.map<ProjectPath | undefined, number>();
  /** The last results stay on show while newer runs are read and replayed, so that nothing blinks. */
  private readonly lastRead = observable.map<string, CampaignRuns>({}, { deep: false });
  private readonly lastReplayed = observable.map<string, People>({}, { deep: false });
  /** Each file as it was last read, so that one new run does not have all the others read again. */
  private readonly lastFiles = new Map<string, VersionedRuns>();
  /** The changes that wait for each `inOneGo` that is under way. */
  private readonly waiting = new Set<Set<ProjectPath | undefined>>();

  constructor(private readonly studio: Services) {
    this.reads = new JobCache(studio.pool, { priority: PRIORITY.shown, capacity: 4 });
    this.replays = new JobCache(studio.pool, { priority: PRIORITY.shown, capacity: LIMITS.levelsInFolder });
  }

  /** Without a folder, any campaign's runs files may have changed. */
  noteChange(folder?: ProjectPath): void {
    const [waiting] = this.waiting;
    if (waiting) waiting.add(folder);
    else runInAction(() => this.changes.set(folder, (this.changes.get(folder) ?? 0) + 1));
  }

  /** Follows the files once after `work`, and not after each that it writes. */
  async inOneGo(work: () => Promise<void>): Promise<void> {
    const changed = new Set<ProjectPath | undefined>();
    this.waiting.add(changed);
    try {
      await work();
    } finally {
      this.waiting.delete(changed);
      for (const folder of changed) this.noteChange(folder);
    }
  }

  /** What the campaign's runs files hold. Undefined until they are first read. */
  of(folder: ProjectPath): CampaignRuns | undefined {
    return this.lastRead.get(this.placeOf(folder));
  }

  /** How people fared on a playable level, saved or not. Undefined without runs of any version, or until they are replayed. */
  peopleOn(folder: ProjectPath, level: Level): People | undefined {
    const request = this.replayRequest(folder, level);
    if (!request) return undefined;
    return this.replays.get(request.key)?.value ?? this.lastReplayed.get(this.versionOf(folder, level));
  }

  /** Whether `peopleOn` has yet to catch up with the files, for any of these levels. */
  isBusy(folder: ProjectPath, levels: readonly Level[]): boolean {
    return this.jobsOf(folder, levels).some((job) => !job?.isOver);
  }

  /** Why the runs of these levels could not be read or replayed. */
  failureOf(folder: ProjectPath, levels: readonly Level[]): string | undefined {
    return this.jobsOf(folder, levels).find((job) => job?.failure)?.failure;
  }

  /** Reads the files again, and replays what failed. */
  retry(folder: ProjectPath, levels: readonly Level[]): void {
    this.noteChange(folder);
    for (const request of this.replayRequests(folder, levels))
      if (this.replays.get(request.key)?.failure) this.replays.restart(request);
  }

  /** Keeps `peopleOn` in step with the files and with the levels that `levels` gives, until the returned function is called. */
  need(folder: ProjectPath, levels: () => readonly Level[]): () => void {
    const stops = [
      keepFor(
        () => this.readKey(folder),
        (key) => this.reads.need(this.readRequest(folder, key)),
      ),
      keepFor(
        () => this.replayRequests(folder, levels()),
        (requests) => this.replays.needAll(requests),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** `peopleOn` for each level, once it is known. */
  async load(folder: ProjectPath, levels: readonly Level[]): Promise<(People | undefined)[]> {
    const release = this.need(folder, () => levels);
    try {
      await when(() => !this.isBusy(folder, levels));
      const failure = this.failureOf(folder, levels);
      if (failure) throw new Error(failure);
      return levels.map((level) => this.peopleOn(folder, level));
    } finally {
      release();
    }
  }

  dispose(): void {
    this.reads.dispose();
    this.replays.dispose();
  }

  private jobsOf(
    folder: ProjectPath,
    levels: readonly Level[],
  ): (Pick<Job<unknown>, 'isOver' | 'failure'> | undefined)[] {
    const requests = this.replayRequests(folder, levels);
    return [this.reads.get(this.readKey(folder)), ...requests.map(({ key }) => this.replays.get(key))];
  }

  private placeOf(folder: ProjectPath): string {
    return `${this.studio.project.folder}/${folder}`;
  }

  private versionOf(folder: ProjectPath, level: Level): string {
    return `${this.placeOf(folder)} ${level.id} ${playHashOf(level)}`;
  }

  private readKey(folder: ProjectPath): string {
    const held = this.studio.part(OwnRuns).heldFor(folder).length;
    return `${this.placeOf(folder)} ${this.changes.get(undefined)} ${this.changes.get(folder)} ${held}`;
  }

  private readRequest(folder: ProjectPath, key: string): JobRequest<CampaignRuns> {
    const { host, part } = this.studio;
    return {
      key,
      work: async (runner) => {
        const held = part(OwnRuns).heldAsFiles(folder);
        const files = [...(await host.runsFiles(folder)), ...held];
        const read = campaignRunsOf(await Promise.all(files.map((file) => this.read(folder, file, runner))));
        if (key === this.readKey(folder)) runInAction(() => this.lastRead.set(this.placeOf(folder), read));
        return read;
      },
    };
  }

  private async read(folder: ProjectPath, file: StoredFile, runner: TaskRunner): Promise<VersionedRuns> {
    const place = `${this.placeOf(folder)} ${file.path}`;
    const last = this.lastFiles.get(place);
    if (last?.version === file.version && !file.unreadable) return last;
    const { text: _, ...read } = { ...(await runner.run(readRunsTask, file)), version: file.version };
    this.lastFiles.set(place, read);
    return read;
  }

  private replayRequests(folder: ProjectPath, levels: readonly Level[]): JobRequest<People | undefined>[] {
    return levels.flatMap((level) => this.replayRequest(folder, level) ?? []);
  }

  private replayRequest(folder: ProjectPath, level: Level): JobRequest<People | undefined> | undefined {
    const runs = this.of(folder)?.byLevel.get(level.id.toLowerCase());
    if (!runs) return undefined;
    const version = this.versionOf(folder, level);
    return {
      key: `${version} ${runs.version}`,
      work: async (runner) => {
        const people = await peopleOf(level, runs, runner, this.lastReplayed.get(version));
        // Only a version that was played is kept, or each edit of the level would leave an entry.
        runInAction(() =>
          people?.runs ? this.lastReplayed.set(version, people) : this.lastReplayed.delete(version),
        );
        return people;
      },
    };
  }
}
