// Tunes levels in the background, and applies the changes as edits.
import type { CampaignLevel } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import { measureOn } from '../../core/difficulty/curve';
import { allowedFields, withChanges } from '../../core/difficulty/tunable-fields';
import { tuneLevel, type Tuning } from '../../core/difficulty/tune';
import { patchText } from '../../core/json/patch';
import { requireCampaign } from '../studio/files/campaign-settings';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import type { Studio } from '../studio/studio';

/** A playable level, as it stands in the studio. */
export interface LevelToTune extends CampaignLevel {
  target?: number;
}

export interface TuningOutcome {
  /** How many batches the search has played so far. */
  batches?: number;
  tuning?: Tuning;
  /** The level's text with the changes, if there are any. */
  text?: string;
}

/** The jobs for one list of levels, which are tuned one after another. Each job's key is its level's path. */
export function tuningJobs({ pool }: Studio): JobCache<TuningOutcome> {
  return new JobCache(pool, { priority: PRIORITY.shown, capacity: Infinity, atOnce: 1 });
}

export function tuningRequest(
  studio: Studio,
  { path, checked, target = 0 }: LevelToTune,
): JobRequest<TuningOutcome> {
  return {
    key: path,
    work: async (runner, report) => {
      const level = checked.playable!;
      const fields = allowedFields(level, requireCampaign(studio, folderOf(path)).settings);
      const onBatch = (batches: number): void => report({ value: { batches } });
      onBatch(0);
      const tuning = await tuneLevel(level, checked.catalogue, fields, target, measureOn(runner), onBatch);
      const text = patchText(checked.text, checked.value, withChanges(checked.value ?? {}, tuning.changes));
      return { tuning, text: tuning.changes.length > 0 ? text : undefined };
    },
  };
}

/** Gives the level its tuned text as an unsaved edit, in a new tab if it is not open. */
export function applyTuning({ tabs }: Studio, { path, checked }: LevelToTune, text: string): void {
  const document = tabs.tabFor(path)?.document;
  if (document?.text !== checked.text)
    throw new Error(`${path} has changed since it was tuned. Tune it again.`);
  document.editText('Tune', text);
}
