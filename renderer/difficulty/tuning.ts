// Tunes levels in the background, and applies the changes.
import type { CampaignLevel } from '../../core/campaign/campaign';
import { fairnessOf } from '../../core/campaign/fairness';
import { folderOf } from '../../core/campaign/paths';
import type { CheckedLevel } from '../../core/check/check-level';
import { type Calibration, testersRunsOf } from '../../core/difficulty/calibration/calibrate';
import { type TestersTuning, tuneForTesters } from '../../core/difficulty/calibration/tune-for-testers';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields, type Change, changedFile, withChanges } from '../../core/difficulty/tunable-fields';
import { tuneLevel, type Tuning } from '../../core/difficulty/tune';
import { fairnessTest } from '../../core/difficulty/tune-limits';
import { isObject } from '../../core/json/value';
import type { CampaignFile, Level } from '../../core/level/level';
import { counted } from '../../core/wording';
import { settingsFault } from '../studio/files/campaign-settings';
import { editLevels } from '../studio/files/edit-levels';
import type { Job } from '../studio/job';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import { keepFor, makeState } from '../studio/observable';
import { Runs } from '../studio/runs/runs';
import type { Studio } from '../studio/studio';
import { Calibrations, groupKey } from './calibrations';

/** What a target is: a score, or the percentage of runs that the testers win. */
export type Aim = 'score' | 'testers';

export interface LevelToTune extends CampaignLevel {
  target?: number;
}

export interface TuningOutcome {
  /** How many batches the search has played so far. */
  batches?: number;
  tuning?: Tuning | TestersTuning;
  /** The level's text with the changes, if there are any. */
  text?: string;
}

/** A level as it stands now. It has no request while it, or campaign.json, has errors. */
export interface TuningRow extends LevelToTune {
  request?: JobRequest<TuningOutcome>;
}

/** With a calibration, the target is its testers' win rate. */
function requestOf(
  checked: CheckedLevel,
  level: Level,
  settings: CampaignFile,
  target: number,
  calibration?: Calibration,
): JobRequest<TuningOutcome> {
  const fields = allowedFields(level, settings);
  const fairness = fairnessOf(settings, level);
  return {
    key: JSON.stringify([
      checked.text,
      target,
      calibration && groupKey(calibration),
      fairness,
      fields.map(({ name, min, max }) => [name, min, max]),
    ]),
    work: async (runner, report) => {
      const onBatch = (batches: number): void => report({ value: { batches } });
      onBatch(0);
      const { catalogue } = checked;
      const options = { fairness: fairnessTest(fairness, runner), onTrial: onBatch };
      const tuning = calibration
        ? await tuneForTesters(level, catalogue, fields, { winPercent: target, calibration }, runner, options)
        : await tuneLevel(level, catalogue, fields, target, measureOn(runner), options);
      const { text } = changedFile(checked, tuning.changes);
      return { tuning, text: tuning.changes.length > 0 ? text : undefined };
    },
  };
}

/** Tunes levels one after another. A level whose text, target or settings change is tuned again, so no result is stale. */
export class Tuner {
  aim: Aim = 'score';
  /** By path: where the designer has overruled the default, which is to apply what reaches its target. */
  private ticks: ReadonlyMap<string, boolean> = new Map();
  private readonly jobs: JobCache<TuningOutcome>;

  constructor(
    private readonly studio: Studio,
    private asked: readonly LevelToTune[],
  ) {
    this.jobs = new JobCache(studio.pool, { priority: PRIORITY.shown, capacity: Infinity, atOnce: 1 });
    makeState(this);
  }

  /** The campaign's. */
  get folder(): string {
    return folderOf(this.asked[0]?.path ?? '');
  }

  /** Undefined unless the aim is the testers, and they have been placed. */
  get calibration(): Calibration | undefined {
    const known = this.aim === 'testers' && this.studio.part(Calibrations).jobOf(this.folder)?.value;
    return known && known.placed.length > 0 ? known : undefined;
  }

  /** The levels that have a target. */
  get rows(): TuningRow[] {
    if (this.aim === 'testers' && !this.calibration) return [];
    return this.asked.flatMap(({ path, target, checked: first }) => {
      if (target === undefined) return [];
      const campaign = this.studio.project.campaignAt(folderOf(path));
      const saved = campaign?.levels.find((level) => level.path === path);
      const { checked } = this.studio.tabs.at(path)?.document ?? saved ?? { checked: first };
      const level = checked.playable;
      const isTunable =
        saved && campaign && level && level.id === first.level?.id && !settingsFault(campaign);
      return {
        path,
        checked,
        target,
        request: isTunable
          ? requestOf(checked, level, campaign.settings, target, this.calibration)
          : undefined,
      };
    });
  }

  get chosen(): TuningRow[] {
    return this.rows.filter((row) => this.jobOf(row)?.value?.text && this.isTicked(row));
  }

  get canApply(): boolean {
    return this.chosen.length > 0 && this.rows.every((row) => !row.request || this.jobOf(row)?.isOver);
  }

  /** Tunes until the returned function is called. */
  tuneInBackground(): () => void {
    const stops = [
      this.studio.part(Runs).need(this.folder, () => []),
      keepFor(
        () => (this.aim === 'testers' ? this.folder : undefined),
        (folder) => this.studio.part(Calibrations).need(folder),
      ),
      keepFor(
        () => this.rows,
        (rows) => this.jobs.needAll(rows.flatMap(({ request }) => request ?? [])),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  /** How many runs testers have played of the level as it stands. */
  runsAtStake({ checked: { playable: level } }: TuningRow): number {
    const known = level && this.studio.part(Runs).of(this.folder)?.byLevel.get(level.id.toLowerCase());
    return level && known ? testersRunsOf({ level, runs: known.runs }).length : 0;
  }

  /** A target of the one aim means nothing for the other, so it is cleared. */
  setAim(aim: Aim): void {
    this.aim = aim;
    this.setTarget(undefined);
  }

  jobOf({ request }: TuningRow): Job<TuningOutcome> | undefined {
    return request && this.jobs.get(request.key);
  }

  isTicked(row: TuningRow): boolean {
    return (
      this.ticks.get(row.path) ??
      (this.asked.length === 1 || this.jobOf(row)?.value?.tuning?.status === 'tuned')
    );
  }

  tick({ path }: TuningRow, isOn: boolean): void {
    this.ticks = new Map(this.ticks).set(path, isOn);
  }

  setTarget(target: number | undefined): void {
    this.asked = this.asked.map((level) => ({ ...level, target }));
  }

  /** The level on show, tuned alone, gets an unsaved edit like any other. Otherwise the files change, as one step of the file history. */
  async apply(): Promise<void> {
    const { chosen, studio } = this;
    const changesOf = (row: TuningRow): Change[] => this.jobOf(row)!.value!.tuning!.changes;
    const document = studio.tabs.active?.document;
    if (this.asked.length === 1 && chosen[0] && document?.path === chosen[0].path) {
      const changes = changesOf(chosen[0]);
      const say = (): void =>
        studio.notices.notify('Tuned. Save keeps the change and finds the new par; Undo takes it back.');
      return document.edit('Tune', (level) => withChanges(level, changes), undefined, say);
    }
    const byLevel = new Map(chosen.map((row) => [row.path, changesOf(row)]));
    await editLevels(studio, {
      label: `Tune ${counted(chosen.length, 'level')}`,
      report: (paths) => `Tuned ${counted(paths.length, 'level')}.`,
      edit({ path, checked }) {
        const changes = byLevel.get(path);
        return changes && isObject(checked.value) ? changedFile(checked, changes) : undefined;
      },
    });
  }
}
