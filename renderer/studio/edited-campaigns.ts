import type { Campaign, CampaignLevel } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';
import type { Studio } from './studio';

/** The campaigns as the designer sees them: each open level has its unsaved edits, and one whose file is gone comes last. */
export function editedCampaigns({ project, tabs }: Pick<Studio, 'project' | 'tabs'>): Campaign[] {
  const campaigns = new Map(project.campaigns.map((campaign) => [campaign.folder, campaign]));
  for (const { document } of tabs.unsaved) {
    const level: CampaignLevel = { path: document.path, checked: document.checked };
    const folder = folderOf(level.path);
    const campaign = campaigns.get(folder) ?? {
      folder,
      levels: [],
      settings: {},
      settingsProblems: [],
      settingsWarnings: [],
    };
    const index = campaign.levels.findIndex(({ path }) => path === level.path);
    const levels = index < 0 ? [...campaign.levels, level] : campaign.levels.with(index, level);
    campaigns.set(folder, { ...campaign, levels });
  }
  return [...campaigns.values()];
}
