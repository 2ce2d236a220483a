import type { ReactElement } from 'react';
import { type CampaignLevel, levelName, slugOf } from '../../core/campaign/campaign';
import { folderOf } from '../../core/campaign/paths';

/** Names a level in a list that spans the campaigns. */
export function LevelHeading({ level }: { level: CampaignLevel }): ReactElement {
  const [slug, folder] = [slugOf(level.checked.value), folderOf(level.path)];
  return (
    <span className="grow ellipsis" title={level.path}>
      {slug && <span className="muted">{slug} </span>}
      <strong>{levelName(level)}</strong>
      {folder && <small className="muted"> {folder}</small>}
    </span>
  );
}
