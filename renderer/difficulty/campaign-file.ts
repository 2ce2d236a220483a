// Changes to a campaign as a whole. They are written at once, one after another, each from what the last one left.
import type { Campaign } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE, inFolder } from '../../core/campaign/paths';
import type { FileChange } from '../../core/host/host';
import { formatFile } from '../../core/json/format';
import { patchText } from '../../core/json/patch';
import type { CampaignFile } from '../../core/level/level';
import { commitOrFail } from '../files/commit';
import { inTurn } from '../files/turns';
import { savedCampaigns, storedFile } from '../state/project';

/** No open level has this key. */
const CAMPAIGNS_TURN = -1;

export function campaignAt(folder: string): Campaign {
  const campaign = savedCampaigns().find((known) => known.folder === folder);
  if (!campaign) throw new Error(`There are no levels in ${folder || 'this folder'} any more.`);
  return campaign;
}

export function inCampaignTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTurn(CAMPAIGNS_TURN, work);
}

/** Why campaign.json is left alone: what it holds is not known, so writing it would lose that. */
export function settingsFault({ folder, settingsProblems: [problem] }: Campaign): string | undefined {
  return (
    problem && `${inFolder(folder, CAMPAIGN_FILE)}:${problem.line}:${problem.column}: ${problem.message}`
  );
}

/** The smallest change of campaign.json that gives it these settings; none if it has them. */
export function settingsChanges({ folder, settings }: Campaign, wanted: CampaignFile): FileChange[] {
  if (wanted === settings) return [];
  const path = inFolder(folder, CAMPAIGN_FILE);
  const file = storedFile(path);
  if (!file) return [{ to: { path, text: formatFile(wanted) } }];
  return [
    { from: { path, version: file.version }, to: { path, text: patchText(file.text, settings, wanted) } },
  ];
}

export function changeSettings(
  folder: string,
  change: (settings: CampaignFile) => CampaignFile,
): Promise<void> {
  return inCampaignTurn(async () => {
    const campaign = campaignAt(folder);
    const fault = settingsFault(campaign);
    if (fault) throw new Error(`Nothing was written. First mend ${fault}.`);
    const changes = settingsChanges(campaign, change(campaign.settings));
    if (changes.length > 0) await commitOrFail(changes);
  });
}

export function setTarget(folder: string, place: number, target: number | undefined): Promise<void> {
  return changeSettings(folder, (settings) => {
    const old = settings.targetCurve ?? [];
    const curve = Array.from(
      { length: Math.max(place, old.length) },
      (_, index) => (index === place - 1 ? target : old[index]) ?? null,
    );
    const targetCurve = curve.slice(0, curve.findLastIndex((score) => score !== null) + 1);
    return { ...settings, targetCurve: targetCurve.length > 0 ? targetCurve : undefined };
  });
}
