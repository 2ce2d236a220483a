import { ChartSpline, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { campaignName, levelName } from '../../core/campaign/campaign';
import { closeLevel } from '../files/close';
import { isUnsaved, showCampaign, showDocument, useDocuments } from '../state/documents';
import { attempt } from '../state/notices';
import { useCampaigns, useProject } from '../state/project';
import { IconButton } from '../ui/button';

interface TabProps {
  name: string;
  hint?: string;
  current: boolean;
  mark?: ReactNode;
  onShow?: () => void;
  onClose: () => void;
}

function Tab({ name, hint, current, mark, onShow, onClose }: TabProps): ReactElement {
  const element = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (current) element.current?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [current]);
  return (
    <li
      ref={element}
      className={current ? 'level-tab current' : 'level-tab'}
      onAuxClick={(event) => event.button === 1 && onClose()}
    >
      <button type="button" className="row" title={hint} aria-current={current} onClick={onShow}>
        <span className="ellipsis">{name}</span>
        {mark}
      </button>
      <IconButton icon={X} label={`Close ${name}`} onClick={onClose} />
    </li>
  );
}

export function LevelTabs(): ReactElement {
  const { documents, activeKey, shownCampaign } = useDocuments();
  const campaign = useCampaigns().find(({ folder }) => folder === shownCampaign);
  const projectName = useProject(({ name }) => name);
  return (
    <nav aria-label="Open levels">
      <ul className="plain-list level-tabs">
        {documents.map((document) => (
          <Tab
            key={document.key}
            name={levelName(document)}
            hint={document.path}
            current={document.key === activeKey && shownCampaign === undefined}
            mark={isUnsaved(document) && <span className="unsaved-mark" role="img" aria-label="unsaved" />}
            onShow={() => showDocument(document.key)}
            onClose={() => attempt(() => closeLevel(document))}
          />
        ))}
        {campaign && (
          <Tab
            name={campaignName(campaign, projectName)}
            current
            mark={<ChartSpline aria-hidden />}
            onClose={() => showCampaign(undefined)}
          />
        )}
      </ul>
    </nav>
  );
}
