import './problems.css';
import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Campaign } from '../../core/campaign/campaign';
import { CAMPAIGN_FILE } from '../../core/campaign/paths';
import { Button } from '../ui/button';
import { SeverityIcon } from '../ui/severity-icon';
import { useStudio } from '../ui/studio-context';
import { mendSettings } from './mend-settings';

/** The list of levels is narrow. The rest appear as these are mended, and `parlour check` lists them all. */
const MOST_SHOWN = 5;

/** The problems of a campaign.json, which has no tab of its own. */
export function SettingsProblems({ campaign }: { campaign: Campaign }): ReactElement[] {
  const studio = useStudio();
  const problems = [...campaign.settingsProblems, ...campaign.settingsWarnings];
  return problems.slice(0, MOST_SHOWN).map(({ severity, line, column, message, fixes = [] }) => (
    // The key changes with the problem, so that the focus does not stay on a button that now mends another.
    <div key={`${line}:${column} ${message}`} className="settings-problem">
      <p className={severity === 'error' ? 'row bad' : 'row warn'}>
        <SeverityIcon severity={severity} /> {CAMPAIGN_FILE}:{line}:{column}: {message}
      </p>
      {fixes.map((fix) => (
        <Button
          key={fix.label}
          icon={Wrench}
          onClick={() => studio.notices.attempt(() => mendSettings(studio, campaign.folder, fix))}
        >
          {fix.label}
        </Button>
      ))}
    </div>
  ));
}
