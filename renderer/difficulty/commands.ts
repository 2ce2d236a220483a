// The dialogs are loaded when first asked for, so that the studio starts without them or the chart library.
import { folderOf } from '../../core/campaign/paths';
import { asShift } from '../../core/kinds/shift/kind';
import type { Shift } from '../../core/level/level';
import type { Command } from '../commands/registry';
import { activeDocument, folderOnShow, type LevelDocument, showCampaign } from '../state/documents';
import { savedCampaigns } from '../state/project';

function onShift(run: (level: Shift, document: LevelDocument) => unknown): Pick<Command, 'enabled' | 'run'> {
  return {
    enabled: () => activeDocument()?.checked.playable?.kind === 'shift',
    run: () => {
      const document = activeDocument();
      const level = asShift(document?.checked.playable);
      return document && level && run(level, document);
    },
  };
}

async function tune({ path, checked }: LevelDocument): Promise<void> {
  const campaign = savedCampaigns().find(({ folder }) => folder === folderOf(path));
  const target = campaign?.settings.targetCurve?.[campaign.levels.findIndex((level) => level.path === path)];
  const { showTuning } = await import('./tune-dialog');
  await showTuning([{ path, checked, target: target ?? undefined }]);
}

const commands: Omit<Command, 'menu' | 'group'>[] = [
  {
    id: 'curve.show',
    label: 'Show the campaign’s curve',
    enabled: () => folderOnShow() !== undefined,
    run: () => showCampaign(folderOnShow()),
  },
  {
    id: 'curve.settings',
    label: 'Campaign settings…',
    enabled: () => folderOnShow() !== undefined,
    run: async () =>
      (await import('./settings-dialog')).showSettings(folderOnShow() ?? '', activeDocument()?.path),
  },
  { id: 'curve.tune', label: 'Tune to a target…', ...onShift((_, document) => tune(document)) },
  {
    id: 'curve.sweep',
    label: 'Plot win rate against a field…',
    ...onShift(async (level) => (await import('./sweep-dialog')).showSweep(level)),
  },
];

export const curveCommands = commands.map(
  (command): Command => ({ ...command, menu: 'Level', group: 'difficulty' }),
);
