// Calibration on a loaded campaign's testers, for the commands that report it or aim at it.
import {
  type Calibration,
  calibrate,
  type LevelWithRuns,
  testersRunsOf,
} from '../core/difficulty/calibration/calibrate';
import { predict, type Prediction } from '../core/difficulty/calibration/predict';
import { SkillRuns } from '../core/difficulty/calibration/skill-runs';
import {
  calibrationText,
  isWorthTelling,
  PREDICTION_MEANS,
  SCALE_MEANS,
  skillText,
} from '../core/difficulty/calibration/wording';
import { winText } from '../core/difficulty/wording';
import type { TaskRunner } from '../core/jobs/task-runner';
import { clipped } from '../core/wording';
import type { LoadedCampaign, LoadedLevel } from './load';
import type { KeptRuns } from './people';
import { aligned } from './print';

/** It rests on all the campaign's levels, also where only some were named. */
export class CampaignTesters {
  private readonly skillRuns = new SkillRuns();
  private readonly levels: LevelWithRuns[];
  private calibration?: Calibration;

  constructor({ campaign }: LoadedCampaign, kept: KeptRuns) {
    this.levels = campaign.levels.flatMap(({ checked }) =>
      checked.playable ? { level: checked.playable, runs: kept.of({ checked })?.runs ?? [] } : [],
    );
  }

  /** The calibration, once it has been made, unless no tester has played. */
  get told(): Calibration | undefined {
    return this.calibration && isWorthTelling(this.calibration) ? this.calibration : undefined;
  }

  async calibrate(runner: TaskRunner): Promise<Calibration> {
    return (this.calibration ??= await calibrate(this.levels, this.skillRuns, runner));
  }

  runsAtStake({ checked }: LoadedLevel): number {
    const played = this.levels.find(({ level }) => level.id === checked.playable?.id);
    return played ? testersRunsOf(played).length : 0;
  }

  /** Undefined below the minimum, and for a level that bots do not play. */
  async predict({ checked }: LoadedLevel, runner: TaskRunner): Promise<Prediction | undefined> {
    if (!checked.playable || !checked.kind.calibration) return undefined;
    const calibration = await this.calibrate(runner);
    if (calibration.placed.length === 0) return undefined;
    return predict(checked.playable, calibration, this.skillRuns.on(runner));
  }
}

/** The value of `predicted` in `--json`. */
export function predictedEntry(calibration?: Calibration, prediction?: Prediction): object | undefined {
  if (!calibration || !prediction) return undefined;
  const { runs, testers, placed } = calibration;
  const skills = placed.map(({ name, skill, interval, runs: own }) => ({
    tester: name,
    skill,
    interval,
    runs: own,
  }));
  return { ...prediction, runs, testers, skills };
}

export function calibrationLines(
  calibration: Calibration,
  levels: readonly { file: string; predicted?: Prediction }[],
): string[] {
  if (calibration.placed.length === 0) return [calibrationText(calibration)];
  const testers = calibration.placed.map((tester) => [
    clipped(tester.name),
    skillText(tester),
    String(tester.runs),
  ]);
  const predictions = levels.flatMap(({ file, predicted }) =>
    predicted ? [[file, winText(predicted)]] : [],
  );
  return [
    ...aligned([['Tester', 'Skill', 'Runs'], ...testers]),
    SCALE_MEANS,
    '',
    ...aligned([['File', 'Predicted wins'], ...predictions]),
    calibrationText(calibration),
    PREDICTION_MEANS,
  ];
}
