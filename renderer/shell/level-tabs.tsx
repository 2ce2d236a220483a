import { ChartSpline, Shapes, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { campaignName, levelName } from '../../core/campaign/campaign';
import { closeLevel } from '../studio/files/close';
import { IconButton } from '../ui/button';
import { useStudio } from '../ui/studio-context';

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

export const LevelTabs = observer(function LevelTabs() {
  const studio = useStudio();
  const { tabs, project, notices } = studio;
  const campaign = tabs.shownCampaign === undefined ? undefined : project.campaignAt(tabs.shownCampaign);
  return (
    <nav className="grow" aria-label="Open levels">
      <ul className="plain-list level-tabs">
        {tabs.sessions.map((session) => (
          <Tab
            key={session.document.id}
            name={levelName(session.document)}
            hint={session.document.path}
            current={session === tabs.active}
            mark={
              session.document.isUnsaved && <span className="unsaved-mark" role="img" aria-label="unsaved" />
            }
            onShow={() => tabs.show(session)}
            onClose={() => notices.attempt(() => closeLevel(studio, session))}
          />
        ))}
        {campaign && (
          <Tab
            name={campaignName(campaign, project.name)}
            current
            mark={<ChartSpline aria-hidden />}
            onClose={() => tabs.showCampaign(undefined)}
          />
        )}
        {tabs.shownProject && (
          <Tab
            name="Project"
            current
            mark={<Shapes aria-hidden />}
            onClose={() => tabs.showCampaign(undefined)}
          />
        )}
      </ul>
    </nav>
  );
});
