// A change of many levels as the designer knows it: written all or none, with par to follow, and one step of the file history.
import { someOf } from '../../../core/wording';
import type { Ask } from '../questions';
import type { Studio } from '../studio';
import { FileHistory, type Written } from './file-history';
import { findOwedPars, OwedPars } from './find-par';
import { levelKey } from './level-key';
import { type JudgedChange, NeedsWins, ParFollowing } from './par-following';
import { type FileTexts, textsOf, undoOfFile } from './undo-file';
import { ChangedLevels, type UndoLevel } from './undo-levels';
import { type ManyChange, type TouchedLevel, writeMany } from './write-many';

export type { LevelChange, TouchedLevel } from './write-many';

export interface StepChange extends Omit<ManyChange, 'beforeWriting' | 'afterWriting'>, JudgedChange {
  /** What the notice with the Undo button says. `paths` are those of the levels that were touched. */
  report?: (paths: readonly string[]) => string;
  /** Undo takes all of it back while a level is on show too, and not only that level's part. */
  isUndoneInLevels?: boolean;
  /** For a change that is not undone by giving its levels and its other files their old values. */
  planUndo?: (title: string, undoLevel: UndoLevel) => StepChange;
}

function keysWith(wanted: 'owed' | 'right', touched: readonly TouchedLevel[]): string[] {
  return touched.flatMap(({ before, par, document }) =>
    par === wanted && !document ? levelKey(before) : [],
  );
}

function writtenOf(
  studio: Studio,
  { planUndo, reachesVariants }: StepChange,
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
        return { label, otherFiles, reachesVariants, changeLevel: levels.undo };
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
  /** What its notice must add. */
  remark: string;
}

async function write(
  studio: Studio,
  plan: () => StepChange,
  ask: Ask,
  par = new ParFollowing(studio),
): Promise<Made | undefined> {
  const owed = studio.part(OwedPars);
  let made: Made | undefined;
  const planWithPar = (): ManyChange => {
    const change = plan();
    return {
      ...change,
      changeLevel: (before, document) => par.changeLevel(change, { before, document }),
      beforeWriting(touched) {
        const [levels, files] = [
          new ChangedLevels(touched, owed.keys),
          textsOf(studio, change.otherFiles ?? []),
        ];
        made = {
          change,
          touched: [...touched],
          written: writtenOf(studio, change, levels, files),
          remark: par.remark,
        };
        return owed.foresee(keysWith('owed', touched));
      },
      afterWriting: (touched) => owed.update(keysWith('owed', touched), keysWith('right', touched)),
    };
  };
  try {
    if (!(await writeMany(studio, planWithPar, ask))) return undefined;
  } catch (error) {
    if (!(error instanceof NeedsWins)) throw error;
    return (await error.findWins()) ? write(studio, plan, ask, par) : undefined;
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
    const { change, touched, written, remark } = made;
    if (!change.otherFiles?.length && touched.every(({ before, text }) => text === before.checked.text))
      return undefined;
    result = touched;
    const paths = [...new Set(touched.flatMap(({ before }) => ('variant' in before ? [] : before.path)))];
    return {
      ...written,
      label: change.label,
      isUndoneInLevels: change.isUndoneInLevels,
      report: `${change.report?.(paths) ?? ''}${remark}`.trim(),
    };
  });
  return result;
}
