// Changes of the target curve. They are written at once, and each is one step of the file history.
import type { CampaignFile } from '../../core/level/level';
import { canTune } from '../difficulty/can-tune';
import { changeSettings } from '../studio/files/campaign-settings';
import { FileHistory } from '../studio/files/file-history';
import type { Studio } from '../studio/studio';
import type { CampaignEntries, Entry } from './entries';

type Targets = CampaignFile['targetCurve'];

const report = 'The target curve is saved.';

export async function replaceTargets(studio: Studio, folder: string, targetCurve: Targets): Promise<void> {
  const label = targetCurve ? 'Even out targets' : 'Remove targets';
  await changeSettings(studio, folder, (now) => ({ ...now, targetCurve }), { label, report });
}

/** `position` counts from 1. */
export async function changeTarget(
  studio: Studio,
  folder: string,
  position: number,
  target?: number,
): Promise<void> {
  const change = (settings: CampaignFile): CampaignFile => {
    const old = settings.targetCurve ?? [];
    const curve = Array.from(
      { length: Math.max(position, old.length) },
      (_, index) => (index === position - 1 ? target : old[index]) ?? null,
    );
    const targetCurve = curve.slice(0, curve.findLastIndex((score) => score !== null) + 1);
    return { ...settings, targetCurve: targetCurve.length > 0 ? targetCurve : undefined };
  };
  await changeSettings(studio, folder, change, { label: `Set the target of place ${position}`, report });
}

/** The click that asks for these may also be what stores a typed target, so they are read once that is written. */
export async function levelsToTune(studio: Studio, entries: CampaignEntries): Promise<Entry[]> {
  await studio.part(FileHistory).settled();
  return entries.all.filter(({ checked, target }) => canTune(checked) && target !== undefined);
}
