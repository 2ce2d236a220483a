// Changes to campaign.json. They are written at once, not kept as unsaved edits.
import pLimit from 'p-limit';
import { type Campaign, CAMPAIGN_SCHEMA, slugRank, UNIQUE_KEYS } from '../../../core/campaign/campaign';
import { CAMPAIGN_FILE, folderOf, inFolder } from '../../../core/campaign/paths';
import { versionOfRanges } from '../../../core/campaign/tuning-ranges';
import { type VersionedEdit, versionedEdit } from '../../../core/edit/versioned-edit';
import type { FileChange } from '../../../core/host/host';
import { formatFile } from '../../../core/json/format';
import type { CampaignFile } from '../../../core/level/level';
import { showNamesakes } from '../../../core/level/versions';
import { renameQuestion } from '../rename-question';
import type { Studio } from '../studio';
import { commitOrFail } from './commit';
import { FileHistory, type Written } from './file-history';
import { type FileTexts, textsOf, undoOfFile } from './undo-file';

/** Changes to whole campaigns run one at a time, so that each starts from what the last one left. */
export class CampaignQueue {
  readonly enqueue = pLimit(1);
}

export function requireCampaign({ project }: Studio, folder: string): Campaign {
  const campaign = project.campaignAt(folder);
  if (!campaign) throw new Error(`There are no levels in ${folder || 'this folder'} any more.`);
  return campaign;
}

/** The problem that keeps campaign.json from being changed: what it holds is not known, so writing it would lose that. */
export function settingsFault({ folder, settingsProblems: [problem] }: Campaign): string | undefined {
  return (
    problem && `${inFolder(folder, CAMPAIGN_FILE)}:${problem.line}:${problem.column}: ${problem.message}`
  );
}

export function requireSoundSettings(campaign: Campaign): void {
  const fault = settingsFault(campaign);
  if (fault) throw new Error(`Nothing was written. First mend ${fault}.`);
}

function settingsEdit(text: string, { settings }: Campaign, wanted: CampaignFile): VersionedEdit {
  const before = { ...showNamesakes(CAMPAIGN_SCHEMA, settings) };
  return versionedEdit(CAMPAIGN_SCHEMA, text, before, { ...wanted }, versionOfRanges(wanted));
}

/** The smallest change of campaign.json that gives it these settings; none if it has them. Only `changeSettings` may add a new key. */
export function settingsChanges({ project }: Studio, campaign: Campaign, wanted: CampaignFile): FileChange[] {
  if (wanted === campaign.settings) return [];
  const path = inFolder(campaign.folder, CAMPAIGN_FILE);
  const file = project.files.get(path);
  const { text } = settingsEdit(file?.text ?? formatFile({}), campaign, wanted);
  return [file ? { from: { path, version: file.version }, to: { path, text } } : { to: { path, text } }];
}

/** Resolves with what it wrote, or with nothing if the designer would not have a namesake renamed. */
function writeSettings(
  studio: Studio,
  folder: string,
  change: (settings: CampaignFile) => CampaignFile,
): Promise<FileTexts[] | undefined> {
  return studio.part(CampaignQueue).enqueue(async () => {
    const campaign = requireCampaign(studio, folder);
    requireSoundSettings(campaign);
    const wanted = change(campaign.settings);
    const changes = settingsChanges(studio, campaign, wanted);
    const path = inFolder(folder, CAMPAIGN_FILE);
    const text = studio.project.files.get(path)?.text ?? formatFile({});
    const edit = settingsEdit(text, campaign, wanted);
    if (edit.renames.size > 0 && !(await studio.questions.ask(renameQuestion(path, text, edit))))
      return undefined;
    if (edit.text === text) return [];
    const written = textsOf(studio, changes);
    await commitOrFail(studio, changes);
    return written;
  });
}

function settingsWritten(studio: Studio, written: readonly FileTexts[]): Written {
  return {
    takeBack: () =>
      studio.part(CampaignQueue).enqueue(async () => {
        const changes = written.flatMap((file) => undoOfFile(studio, file));
        const back = textsOf(studio, changes);
        if (changes.length > 0) await commitOrFail(studio, changes);
        return settingsWritten(studio, back);
      }),
  };
}

/**
 * Raises the file's version where the change needs that. It asks first if a namesake must be renamed, and resolves with false on a no.
 * Given a `step`, the change can be undone.
 */
export async function changeSettings(
  studio: Studio,
  folder: string,
  change: (settings: CampaignFile) => CampaignFile,
  step?: { label: string; report: string },
): Promise<boolean> {
  if (!step) return (await writeSettings(studio, folder, change)) !== undefined;
  let isAgreed = false;
  await studio.part(FileHistory).record(async () => {
    const written = await writeSettings(studio, folder, change);
    isAgreed = written !== undefined;
    return written?.length ? { ...step, ...settingsWritten(studio, written) } : undefined;
  });
  return isAgreed;
}

/** The change of campaign.json by which the other levels keep their targets when one is removed or put back. */
export function targetChanges(
  studio: Studio,
  level: { removed: string } | { added: string; slug: string },
): FileChange[] {
  const campaign = studio.project.campaignAt(folderOf('added' in level ? level.added : level.removed));
  if (!campaign) return [];
  const { levels, settings } = campaign;
  const index = levels.findIndex(({ path, checked }) =>
    'added' in level
      ? (UNIQUE_KEYS.slug(checked.value) ?? '') > slugRank(level.slug)
      : path === level.removed,
  );
  // With no level after it, no level changes its position.
  if (index < 0 || ('removed' in level && index === levels.length - 1)) return [];
  requireSoundSettings(campaign);
  const curve = settings.targetCurve ?? [];
  if (index >= curve.length) return [];
  const targetCurve = 'added' in level ? curve.toSpliced(index, 0, null) : curve.toSpliced(index, 1);
  return settingsChanges(studio, campaign, { ...settings, targetCurve });
}
