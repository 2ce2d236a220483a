// A change of many levels as the designer knows it: written all or none, with par to follow, and one step of the file history.
import { checkLevel } from '../../../core/check/check-level';
import { changesPlay, textWithReplayedPar } from '../../../core/par/changed-par';
import { someOf } from '../../../core/wording';
import type { Ask } from '../questions';
import type { Studio } from '../studio';
import { FileHistory, type Written } from './file-history';
import { findOwedPars, OwedPars } from './find-par';
import { levelKey } from './level-key';
import { type FileTexts, textsOf, undoOfFile } from './undo-file';
import { ChangedLevels, type UndoLevel } from './undo-levels';
import { type ManyChange, type TouchedLevel, writeMany } from './write-many';

export type { LevelChange, TouchedLevel } from './write-many';

export interface StepChange extends Omit<ManyChange, 'beforeWriting' | 'afterWriting'> {
  /** What the notice with the Undo button says. `paths` are those of the levels that were touched. */
  report?: (paths: readonly string[]) => string;
  /** Undo takes all of it back while a level is on show too, and not only that level's part. */
  isUndoneInLevels?: boolean;
  /** For a change that is not undone by giving its levels and its other files their old values. */
  planUndo?: (title: string, undoLevel: UndoLevel) => StepChange;
}

/**
 * Thrown by a `changeLevel` that needs slow work done first. The change keeps its turn while `prepare` runs, and is planned
 * again if that resolves with true.
 */
export class NotReady extends Error {
  constructor(readonly prepare: () => Promise<boolean>) {
    super('The change is not ready to be written.');
  }
}

function withParFollowing(changeLevel: StepChange['changeLevel']): StepChange['changeLevel'] {
  return (level, document) => {
    const change = changeLevel(level, document);
    if (!change || change.par || change.text === level.checked.text) return change;
    const after = checkLevel(change.text, level.checked.catalogue);
    return changesPlay(level.checked, after)
      ? { ...change, text: textWithReplayedPar(after), par: 'owed' }
      : change;
  };
}

function keysWith(wanted: 'owed' | 'right', touched: readonly TouchedLevel[]): string[] {
  return touched.flatMap(({ before, par, document }) =>
    par === wanted && !document ? levelKey(before) : [],
  );
}

function writtenOf(
  studio: Studio,
  { planUndo }: StepChange,
  levels: ChangedLevels,
  files: FileTexts[],
): Written {
  return {
    size: levels.size,
    async takeBack(label) {
      const plan = (): StepChange => {
        levels.left.clear();
        if (planUndo) return planUndo(label, levels.undo);
        const otherFiles = files.flatMap((file) => undoOfFile(studio, file));
        return { label, otherFiles, changeLevel: levels.undo };
      };
      const made = await write(studio, plan, studio.questions.askLater());
      const left = [...levels.left];
      const report = left.length > 0 ? `Changed again since, and so left alone: ${someOf(left)}.` : undefined;
      return made && { ...made.written, report };
    },
  };
}

interface Made {
  change: StepChange;
  touched: TouchedLevel[];
  written: Written;
}

async function write(studio: Studio, plan: () => StepChange, ask: Ask): Promise<Made | undefined> {
  const owed = studio.part(OwedPars);
  let made: Made | undefined;
  const planWithPar = (): ManyChange => {
    const change = plan();
    return {
      ...change,
      changeLevel: withParFollowing(change.changeLevel),
      beforeWriting(touched) {
        const [levels, files] = [
          new ChangedLevels(touched, owed.keys),
          textsOf(studio, change.otherFiles ?? []),
        ];
        made = { change, touched: [...touched], written: writtenOf(studio, change, levels, files) };
        return owed.foresee(keysWith('owed', touched));
      },
      afterWriting: (touched) => owed.update(keysWith('owed', touched), keysWith('right', touched)),
    };
  };
  try {
    if (!(await writeMany(studio, planWithPar, ask))) return undefined;
  } catch (error) {
    if (!(error instanceof NotReady)) throw error;
    return (await error.prepare()) ? write(studio, plan, ask) : undefined;
  }
  studio.notices.attempt(() => findOwedPars(studio));
  return made;
}

/**
 * Resolves with the levels that it touched, or with nothing if the designer cancels or nothing changes. `plan` is called
 * when earlier changes are done, and again just before writing.
 */
export async function changeMany(
  studio: Studio,
  plan: () => StepChange,
  ask: Ask = studio.questions.askLater(),
): Promise<TouchedLevel[] | undefined> {
  let result: TouchedLevel[] | undefined;
  await studio.part(FileHistory).record(async () => {
    const made = await write(studio, plan, ask);
    if (!made) return undefined;
    const { change, touched, written } = made;
    if (!change.otherFiles?.length && touched.every(({ before, text }) => text === before.checked.text))
      return undefined;
    result = touched;
    const paths = [...new Set(touched.map(({ before }) => before.path))];
    return {
      ...written,
      label: change.label,
      isUndoneInLevels: change.isUndoneInLevels,
      report: change.report?.(paths),
    };
  });
  return result;
}
