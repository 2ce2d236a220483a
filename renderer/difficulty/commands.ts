// The dialogs are loaded when first asked for, so that the studio starts without them or the chart library.
import { folderOf } from '../../core/campaign/paths';
import { type Command, onLevel } from '../commands/registry';
import type { Session } from '../studio/session';
import type { Studio } from '../studio/studio';
import { canTune } from './can-tune';

function isTunable({ document }: Session): boolean {
  return canTune(document.checked);
}

async function tune({ document: { path, checked } }: Session, studio: Studio): Promise<void> {
  const campaign = studio.project.campaignAt(folderOf(path));
  const target = campaign?.settings.targetCurve?.[campaign.levels.findIndex((level) => level.path === path)];
  const { showTuning } = await import('./tune-dialog');
  await showTuning(studio, [{ path, checked, target: target ?? undefined }]);
}

async function sweep({ document: { checked } }: Session, studio: Studio): Promise<void> {
  const { showSweep } = await import('./sweep-dialog');
  if (checked.playable) await showSweep(studio, checked.playable, checked.catalogue);
}

async function settings(studio: Studio): Promise<void> {
  const { showSettings } = await import('./settings-dialog');
  await showSettings(studio, studio.tabs.folderOnShow ?? '', studio.tabs.active?.document.path);
}

const commands: Omit<Command, 'menu' | 'group'>[] = [
  {
    id: 'curve.show',
    label: 'Show the campaign’s curve',
    enabled: ({ tabs }) => tabs.folderOnShow !== undefined,
    run: ({ tabs }) => tabs.showCampaign(tabs.folderOnShow),
  },
  {
    id: 'curve.settings',
    label: 'Campaign settings…',
    enabled: ({ tabs }) => tabs.folderOnShow !== undefined,
    run: settings,
  },
  { id: 'curve.tune', label: 'Tune to a target…', ...onLevel(tune, isTunable) },
  { id: 'curve.sweep', label: 'Plot difficulty against a field…', ...onLevel(sweep, isTunable) },
];

export const difficultyCommands = commands.map(
  (command): Command => ({ ...command, menu: 'Level', group: 'difficulty' }),
);
