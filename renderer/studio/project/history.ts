// The edits of parlour.json, in order, with their undo and redo.
import pLimit from 'p-limit';
import { makeState } from '../observable';
import type { Services } from '../services';
import type { Studio } from '../studio';
import { applyEdit } from './apply-edit';
import type { ProjectEdit } from './edits';
import { projectSource } from './source';

interface Step {
  /** Of the edit as the designer made it. */
  label: string;
  /** The edit that goes through this step, backwards or forwards. */
  edit: ProjectEdit;
}

type Direction = 'undo' | 'redo';
type Steps = Readonly<Record<Direction, readonly Step[]>>;

const MOST_STEPS = 100;

export class ProjectHistory {
  /** Edits run one at a time, so that each starts from what the last one left. */
  private readonly queue = pLimit(1);
  /** By the absolute path of the file. The next step is last. */
  private byFile: ReadonlyMap<string, Steps> = new Map();

  constructor(private readonly studio: Services) {
    makeState(this);
  }

  enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    // The edit ahead may be waiting for an answer, which the designer now needs to give.
    if (this.queue.activeCount > 0) this.studio.questions.bringForward();
    return this.queue(work);
  }

  stepsAt(folder: string): Steps {
    return this.byFile.get(this.keyAt(folder)) ?? { undo: [], redo: [] };
  }

  /** An edit that is still being written can be undone too, when its turn has come. */
  canStep(folder: string, direction: Direction): boolean {
    const isWriting = this.queue.activeCount + this.queue.pendingCount > 0;
    return this.stepsAt(folder)[direction].length > 0 || (direction === 'undo' && isWriting);
  }

  update(folder: string, steps: Partial<Steps>): void {
    this.byFile = new Map(this.byFile).set(this.keyAt(folder), { ...this.stepsAt(folder), ...steps });
  }

  private keyAt(folder: string): string {
    return `${this.studio.project.folder}/${projectSource(this.studio, folder).path}`;
  }
}

/** Edits the project of the levels in `folder`. Resolves with false if that changes nothing, or the designer cancels. */
export function editProject(studio: Studio, folder: string, edit: ProjectEdit): Promise<boolean> {
  const history = studio.part(ProjectHistory);
  return history.enqueue(async () => {
    const back = await applyEdit(studio, folder, edit);
    if (!back) return false;
    const undo = [...history.stepsAt(folder).undo, { label: edit.label, edit: back }].slice(-MOST_STEPS);
    history.update(folder, { undo, redo: [] });
    return true;
  });
}

export function stepThroughProject(studio: Studio, folder: string, direction: Direction): Promise<void> {
  const history = studio.part(ProjectHistory);
  const [verb, other] = direction === 'undo' ? (['Undo', 'redo'] as const) : (['Redo', 'undo'] as const);
  return history.enqueue(async () => {
    const steps = history.stepsAt(folder);
    const step = steps[direction].at(-1);
    if (!step) return;
    const { label, edit } = step;
    const back = await applyEdit(
      studio,
      folder,
      { ...edit, isUndo: true, warning: undefined },
      `${verb} "${label}"`,
    );
    if (!back) return;
    history.update(folder, {
      [direction]: steps[direction].slice(0, -1),
      [other]: [...steps[other], { label, edit: back }],
    });
    studio.notices.notify(`${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}.`);
  });
}
