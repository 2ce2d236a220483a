// Testers' skills and predicted win rates, worked out in the background for as long as something shows them.
import { computed, type IComputedValue } from 'mobx';
import { type Calibration, calibrate } from '../../core/difficulty/calibration/calibrate';
import { predict, type Prediction } from '../../core/difficulty/calibration/predict';
import { SkillRuns } from '../../core/difficulty/calibration/skill-runs';
import { isDesigner } from '../../core/runs/designer';
import type { ProjectPath } from '../../core/host/host';
import { hashOf } from '../../core/json/hash';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level } from '../../core/level/level';
import { LIMITS } from '../../core/limits';
import { memoizeWeak } from '../../core/memoize';
import type { Job } from '../studio/job';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import { keepFor } from '../studio/observable';
import { Runs } from '../studio/runs/runs';
import type { Services } from '../studio/services';

/** The same for calibrations that predict alike. */
export const groupKey = memoizeWeak(({ placed, isOnOwnSeed }: Calibration) =>
  hashOf(JSON.stringify([placed.map(({ skill, interval }) => [skill, interval]), isOnOwnSeed])),
);

/** Testers are placed by the levels as saved, so an edit keeps its level's runs until Save. Call `need`, and then read. */
export class Calibrations {
  private readonly skillRuns = new SkillRuns();
  private readonly calibrations: JobCache<Calibration>;
  private readonly predictions: JobCache<Prediction>;

  /** Each level of a long campaign asks for its campaign's request, so that is worked out once for each change. */
  private readonly requests = new Map<ProjectPath, IComputedValue<JobRequest<Calibration> | undefined>>();

  constructor(private readonly studio: Services) {
    // It queues hundreds of tasks at once, and a run that was just played must not wait behind them.
    this.calibrations = new JobCache(studio.pool, { priority: PRIORITY.background, capacity: 8 });
    const capacity = LIMITS.levelsInFolder;
    this.predictions = new JobCache(studio.pool, { priority: PRIORITY.background, capacity, atOnce: 1 });
  }

  /** Undefined until the runs are read, and where no tester has played a level that can be calibrated. */
  jobOf(folder: ProjectPath): Job<Calibration> | undefined {
    const request = this.calibrationRequest(folder);
    return request && this.calibrations.get(request.key);
  }

  predictionOn(folder: ProjectPath, level: Level): Prediction | undefined {
    const request = this.predictionRequest(folder, level);
    return request && this.predictions.get(request.key)?.value;
  }

  /** Keeps the campaign's calibration, and the predictions for `levels`, up to date until the returned function is called. */
  need(folder: ProjectPath, levels: () => readonly Level[] = () => []): () => void {
    const stops = [
      this.studio.part(Runs).need(folder, () => []),
      keepFor(
        () => this.calibrationRequest(folder),
        (request) => this.calibrations.need(request),
      ),
      keepFor(
        () => levels().flatMap((level) => this.predictionRequest(folder, level) ?? []),
        (requests) => this.predictions.needAll(requests),
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  dispose(): void {
    this.calibrations.dispose();
    this.predictions.dispose();
  }

  private calibrationRequest(folder: ProjectPath): JobRequest<Calibration> | undefined {
    if (!this.requests.has(folder))
      this.requests.set(
        folder,
        computed(() => this.newRequest(folder)),
      );
    return this.requests.get(folder)!.get();
  }

  private newRequest(folder: ProjectPath): JobRequest<Calibration> | undefined {
    const byLevel = this.studio.part(Runs).of(folder)?.byLevel;
    const played = (this.studio.project.campaignAt(folder)?.levels ?? []).flatMap(({ checked }) => {
      const level = checked.kind.calibration && checked.playable;
      const known = level && byLevel?.get(level.id.toLowerCase());
      return level && known ? { level, ...known } : [];
    });
    const tested = played.filter(({ runs }) => !runs.every(isDesigner));
    if (tested.length === 0) return undefined;
    // The designer's runs do not count, so one more of them must not start the work again.
    const versions = tested.map(
      ({ level, testersVersion }) => `${kindOf(level).playKey(level)} ${testersVersion}`,
    );
    return {
      key: `${versions.join()} ${played.some(({ runs }) => runs.some(isDesigner))}`,
      work: (runner) => calibrate(played, this.skillRuns, runner),
    };
  }

  private predictionRequest(folder: ProjectPath, level: Level): JobRequest<Prediction> | undefined {
    const calibration = kindOf(level).calibration && this.jobOf(folder)?.value;
    if (!calibration?.placed.length) return undefined;
    return {
      key: `${groupKey(calibration)} ${kindOf(level).playKey(level)}`,
      work: (runner) => predict(level, calibration, this.skillRuns.on(runner)),
    };
  }
}
