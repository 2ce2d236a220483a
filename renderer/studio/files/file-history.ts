// The one history of the changes that are written at once: to many levels, to a campaign's order and targets, and to parlour.json.
import pLimit from 'p-limit';
import { clamp } from '../../../core/clamp';
import type { Notice } from '../notices';
import { makeState } from '../observable';
import type { Services } from '../services';

export type Direction = 'undo' | 'redo';

/** A change that has been written. */
export interface Written {
  /** Writes the opposite change, under a title such as `Undo "Move Lunch"`. Resolves with nothing if the designer cancels. */
  takeBack: (title: string) => Promise<Written | undefined>;
  /** What the notice says of it. A change without one gets no notice. */
  report?: string;
  /** How many characters `takeBack` holds on to. */
  size?: number;
}

export interface Step extends Written {
  /** Of the change as the designer made it: a verb and its object. */
  label: string;
  /** It is made with a level on show, as a replace is, so Undo reaches it from there too. */
  isUndoneInLevels?: boolean;
  /** The id of the one document from which it does so, for a change of one level. */
  onlyIn?: string;
  /** When it was last written, undone or redone. */
  time?: Period;
}

/** In milliseconds, by the clock of a level's own steps. */
export interface Period {
  from: number;
  to: number;
}

/** Refuses an undo or a redo for good. The step leaves the history, so that those before it can still be reached. */
export class ChangedSince extends Error {
  constructor(what: string) {
    super(`${what} has been changed since, so that step cannot be taken any more. It has left the history.`);
  }
}

const MOST_STEPS = 100;
const MOST_CHARACTERS = 64e6;

/** Drops the oldest steps that are past a limit. The last one can always be undone. */
function withinLimits(steps: readonly Step[]): readonly Step[] {
  let total = 0;
  const newestDropped = steps.findLastIndex(({ size = 0 }) => (total += size) > MOST_CHARACTERS);
  return steps.slice(-clamp(steps.length - 1 - newestDropped, 1, MOST_STEPS));
}

export class FileHistory {
  /** The next step is last. */
  private steps: Readonly<Record<Direction, readonly Step[]>> = { undo: [], redo: [] };
  /** Changes run one at a time, so that each starts from what the last one left. */
  private readonly queue = pLimit(1);
  private unfinished: readonly Promise<unknown>[] = [];
  /** Only the newest step has a notice, so its button always means that step. */
  private notice?: Notice = undefined;

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  /** A change is being written, or waits for its turn, a search or an answer. */
  get isWriting(): boolean {
    return this.unfinished.length > 0;
  }

  /** The label of the step that is next in this direction. */
  next(direction: Direction): string | undefined {
    return this.steps[direction].at(-1)?.label;
  }

  /** When the next step was made, if it is one that Undo or Redo reaches from the document with this id. */
  nextInLevels(direction: Direction, shown: string | undefined): Period | undefined {
    const step = this.steps[direction].at(-1);
    return step?.isUndoneInLevels && (step.onlyIn ?? shown) === shown ? step.time : undefined;
  }

  /** A change that is still being written can be undone too, when its turn has come. */
  canStep(direction: Direction): boolean {
    return this.steps[direction].length > 0 || this.isWriting;
  }

  /** Makes a change as one step. `write` resolves with nothing, and this with false, if it changes nothing or is cancelled. */
  record(write: () => Promise<Step | undefined>): Promise<boolean> {
    return this.enqueue(async () => {
      const from = Date.now();
      const step = await write();
      if (!step) return false;
      this.update({
        undo: withinLimits([...this.steps.undo, { ...step, time: { from, to: Date.now() } }]),
        redo: [],
      });
      this.announce(step.report, 'undo');
      return true;
    });
  }

  step(direction: Direction): Promise<void> {
    const [verb, done, other] =
      direction === 'undo' ? (['Undo', 'Undone', 'redo'] as const) : (['Redo', 'Redone', 'undo'] as const);
    return this.enqueue(async () => {
      const step = this.steps[direction].at(-1);
      if (!step) return;
      const { label, isUndoneInLevels, onlyIn } = step;
      const from = Date.now();
      const rest = { [direction]: this.steps[direction].slice(0, -1) };
      const back = await step.takeBack(`${verb} "${label}"`).catch((error: unknown) => {
        if (error instanceof ChangedSince) this.update(rest);
        throw error;
      });
      if (!back) return;
      const time = { from, to: Date.now() };
      this.update({
        ...rest,
        [other]: [...this.steps[other], { ...back, label, isUndoneInLevels, onlyIn, time }],
      });
      this.announce(`${done}: ${label}. ${back.report ?? ''}`.trim(), other);
    });
  }

  /** Resolves once the changes begun so far are over, with false if one of them has failed. */
  async settled(): Promise<boolean> {
    return (await Promise.allSettled(this.unfinished)).every(({ status }) => status === 'fulfilled');
  }

  /** For when another folder is opened. */
  forget(): void {
    this.update({ undo: [], redo: [] });
  }

  private enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    // The change ahead may be waiting for an answer, which the designer now needs to give.
    if (this.isWriting) this.studio.questions.bringForward();
    const { project } = this.studio;
    const { folder } = project;
    const change: Promise<Result> = this.queue(() => {
      if (project.folder !== folder) throw new Error(`Nothing was written: ${folder} is no longer open.`);
      return work();
    }).finally(() => this.setUnfinished(this.unfinished.filter((each) => each !== change)));
    this.setUnfinished([...this.unfinished, change]);
    return change;
  }

  private setUnfinished(changes: readonly Promise<unknown>[]): void {
    this.unfinished = changes;
  }

  private update(steps: Partial<FileHistory['steps']>): void {
    this.steps = { ...this.steps, ...steps };
    if (this.notice) this.studio.notices.dismiss(this.notice);
  }

  private announce(message: string | undefined, offered: Direction): void {
    if (!message) return;
    const { notices } = this.studio;
    notices.notify(message, { label: offered === 'undo' ? 'Undo' : 'Redo', run: () => this.step(offered) });
    this.notice = notices.all.at(-1);
  }
}
