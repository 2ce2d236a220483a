// The heavy work of importing a bundle, which a worker does. Starting a job again ends the one that is under way.
import { action, observable, runInAction } from 'mobx';
import type { BundleChecks } from '../../../core/formats/bundle-file';
import type { Imported, LevelText } from '../../../core/formats/import';
import type { StoredFile } from '../../../core/host/host';
import { makeState } from '../observable';
import { inParts } from './commit-in-parts';
import type { PickedFile } from './picked-files';

export interface BundleWorker {
  /** Undefined where the file is no bundle. */
  read: (
    file: PickedFile,
    checks: BundleChecks,
    onProgress: (done: number) => void,
  ) => Promise<Imported | undefined>;
  /** `patchedText` of each pair; undefined where that is the present text. */
  patch: (pairs: [present: string, incoming: string][]) => Promise<(string | undefined)[]>;
  /** Its calls never settle after this. */
  terminate: () => void;
}

/** A level of a bundle, and the file that it replaces. */
export type Replacement = [holder: StoredFile, level: LevelText];

export interface ImportProgress {
  /** Such as "Reading…". */
  doing: string;
  /** From 0 to 1, where that is known. */
  done?: number;
}

function keyOf([{ version }, { id, slug }]: Replacement): string {
  return `${version} ${id} ${slug}`;
}

type JobName = 'reading' | 'patching';

const DOING = { reading: 'Checking the levels…', patching: 'Comparing with the levels that are there…' };

export class BundleWork {
  /** Of the levels that were last read. */
  private patches: ReadonlyMap<string, string> = new Map();
  private readonly running = observable.map<JobName, { worker: BundleWorker; done: number }>(
    {},
    { deep: false },
  );

  constructor(private readonly startWorker: () => BundleWorker) {
    makeState(this);
  }

  get progress(): ImportProgress | undefined {
    const [first] = this.running;
    return first && { doing: DOING[first[0]], done: first[1].done };
  }

  read(file: PickedFile, checks: BundleChecks): Promise<Imported | undefined> {
    return this.run('reading', (worker, report) => worker.read(file, checks, report));
  }

  /** What the file becomes, once `patch` has found it. */
  patched(replacement: Replacement): string | undefined {
    return this.patches.get(keyOf(replacement));
  }

  async patch(replacements: readonly Replacement[]): Promise<void> {
    const patches = new Map(this.patches);
    await this.run('patching', async (worker, report) => {
      const parts = inParts(replacements, ([, { text }]) => text.length);
      for (const [number, part] of parts.entries()) {
        const texts = await worker.patch(part.map(([holder, level]) => [holder.text, level.text]));
        part.forEach((each, index) => patches.set(keyOf(each), texts[index] ?? each[0].text));
        report((number + 1) / parts.length);
      }
    });
    runInAction(() => (this.patches = patches));
  }

  forgetPatches(): void {
    this.patches = new Map();
  }

  /** The job's promise never settles. */
  stop(name: JobName): void {
    this.running.get(name)?.worker.terminate();
    this.running.delete(name);
  }

  private async run<Result>(
    name: JobName,
    job: (worker: BundleWorker, report: (done: number) => void) => Promise<Result>,
  ): Promise<Result> {
    this.stop(name);
    const worker = this.startWorker();
    this.running.set(name, { worker, done: 0 });
    const isCurrent = (): boolean => this.running.get(name)?.worker === worker;
    const report = action((done: number) => {
      if (isCurrent()) this.running.set(name, { worker, done });
    });
    // A result that was on its way when the job was stopped is dropped too.
    return job(worker, report)
      .then((result) => (isCurrent() ? result : new Promise<never>(() => {})))
      .finally(() => isCurrent() && this.stop(name));
  }
}
