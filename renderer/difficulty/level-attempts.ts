// The expected attempts of an open level, which follow its own edits and those of the levels before it.
import { folderOf } from '../../core/campaign/paths';
import type { CheckedLevel } from '../../core/check/check-level';
import { attemptsAlong, levelsGoingByPar } from '../../core/difficulty/attempts';
import type { ExpectedAttempts } from '../../core/level/difficulty';
import type { LevelDocument } from '../studio/document';
import { keepFor, makeState } from '../studio/observable';
import type { Studio } from '../studio/studio';
import { Measurements } from './measurements';

export class LevelAttempts {
  constructor(
    private readonly studio: Studio,
    private readonly document: Pick<LevelDocument, 'path' | 'checked' | 'base' | 'isUnsaved'>,
  ) {
    makeState(this);
  }

  /** The campaign's levels before this one, with their unsaved edits. A level that has no file comes after them all. */
  get earlier(): CheckedLevel[] {
    const { project, tabs } = this.studio;
    const { levels = [] } = project.campaignAt(folderOf(this.document.path)) ?? {};
    const index = levels.findIndex(({ path }) => path === this.document.path);
    return levels.slice(0, index < 0 ? undefined : index).map(({ path, checked }) => {
      const open = tabs.at(path)?.document;
      return open?.isUnsaved ? open.checked : checked;
    });
  }

  /** Undefined for a level without a win, and until the pars that it needs are found. */
  get current(): ExpectedAttempts | undefined {
    return this.figureOf(this.document.checked);
  }

  /** The figure of the level as it is saved, where it has edits. */
  get saved(): ExpectedAttempts | undefined {
    const { base, isUnsaved } = this.document;
    return base && isUnsaved ? this.figureOf(this.studio.project.checked(base)) : undefined;
  }

  /** Finds the pars of the earlier levels that store no solution, until the returned function is called. */
  measureInBackground(): () => void {
    const measurements = this.studio.part(Measurements);
    return keepFor(
      () => levelsGoingByPar(this.earlier).map((level) => measurements.ratingRequest(level)),
      (requests) => measurements.ratings.needAll(requests),
    );
  }

  private figureOf(checked: CheckedLevel): ExpectedAttempts | undefined {
    const measurements = this.studio.part(Measurements);
    return attemptsAlong([...this.earlier, checked], (level) => {
      const { key } = measurements.ratingRequest(level);
      const { value, failure } = measurements.ratings.get(key) ?? {};
      return value ?? measurements.difficulties.get(key)?.value ?? (failure ? {} : undefined);
    }).get(checked);
  }
}
