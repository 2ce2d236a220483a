// Changes of the target curve. They are written at once, so each offers an Undo.
import { dequal } from 'dequal';
import type { CampaignFile } from '../../core/level/level';
import { changeSettings, requireCampaign, setTarget } from '../studio/files/campaign-settings';
import type { Studio } from '../studio/studio';

type Targets = CampaignFile['targetCurve'];

/** Every such notice has the same text, so that the newest replaces the others. */
async function withUndo(studio: Studio, folder: string, change: () => Promise<unknown>): Promise<void> {
  const read = (): Targets => requireCampaign(studio, folder).settings.targetCurve;
  const before = read();
  await change();
  const after = read();
  if (dequal(before, after)) return;
  const undo = (now: CampaignFile): CampaignFile => {
    if (!dequal(now.targetCurve, after))
      throw new Error('The targets have changed since, so nothing was undone.');
    return { ...now, targetCurve: before };
  };
  studio.notices.notify('The target curve is saved.', {
    label: 'Undo',
    run: () => changeSettings(studio, folder, undo),
  });
}

export function replaceTargets(studio: Studio, folder: string, targetCurve: Targets): Promise<void> {
  return withUndo(studio, folder, () => changeSettings(studio, folder, (now) => ({ ...now, targetCurve })));
}

/** `position` counts from 1. */
export function changeTarget(
  studio: Studio,
  folder: string,
  position: number,
  target?: number,
): Promise<void> {
  return withUndo(studio, folder, () => setTarget(studio, folder, position, target));
}
