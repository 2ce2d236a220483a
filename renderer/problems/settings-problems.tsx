import type { ReactElement } from 'react';
import type { Campaign } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { useStudio } from '../ui/studio-context';
import { FileProblems } from './file-problems';
import { mendSettings } from './mend-settings';

export function SettingsProblems({ campaign }: { campaign: Campaign }): ReactElement {
  const studio = useStudio();
  return (
    <FileProblems
      path={CAMPAIGN_FILE}
      problems={[...campaign.settingsProblems, ...campaign.settingsWarnings]}
      onFix={(fix) => mendSettings(studio, campaign.folder, fix)}
    />
  );
}
