import { CircleX, TriangleAlert } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { Tabs } from 'radix-ui';
import { type ComponentType, lazy, type ReactElement } from 'react';
import { isError } from '../../core/level/problem';
import { HistoryPanel } from '../history/history-panel';
import type { KindView } from '../kinds/kind-view';
import { ProblemScopes } from '../problems/problem-scopes';
import { ProblemsPanel } from '../problems/problems-panel';
import type { BottomTab } from '../studio/panels';
import type { Session } from '../studio/session';
import { Guarded } from '../ui/guarded';
import { useStudio } from '../ui/studio-context';

interface PanelProps {
  session: Session;
  /** Absent until the level has had a map. */
  view?: KindView;
}

const DifficultyPanel = lazy(() => import('../difficulty/difficulty-panel'));
const PeoplePanel = lazy(() => import('../people/people-panel'));

function Playtest({ session, view }: PanelProps): ReactElement {
  if (!view) return <p className="empty">There is nothing to play until the level's problems are mended.</p>;
  return <view.Playtest key={session.document.id} session={session} />;
}

function Problems({ session, view }: PanelProps): ReactElement {
  const Panel = view?.Problems ?? ProblemsPanel;
  return (
    <ProblemScopes>
      <Panel key={session.document.id} session={session} />
    </ProblemScopes>
  );
}

function Difficulty({ session, view }: PanelProps): ReactElement {
  return <DifficultyPanel session={session} details={view?.difficulty} />;
}

export const BOTTOM_TABS: { tab: BottomTab; label: string; Panel: ComponentType<PanelProps> }[] = [
  { tab: 'playtest', label: 'Playtest', Panel: Playtest },
  { tab: 'problems', label: 'Problems', Panel: Problems },
  { tab: 'difficulty', label: 'Difficulty', Panel: Difficulty },
  { tab: 'people', label: 'People', Panel: PeoplePanel },
  { tab: 'history', label: 'History', Panel: HistoryPanel },
];

const ProblemCounts = observer(function ProblemCounts({ session }: PanelProps) {
  const problems = session.problems.findings;
  const errors = problems.filter(isError).length;
  const warnings = problems.length - errors;
  return (
    <>
      {errors > 0 && (
        <span className="badge bad">
          <CircleX aria-label="errors" /> {errors}
        </span>
      )}
      {warnings > 0 && (
        <span className="badge warn">
          <TriangleAlert aria-label="warnings" /> {warnings}
        </span>
      )}
    </>
  );
});

export const BottomPanel = observer(function BottomPanel(props: PanelProps) {
  const { panels } = useStudio();
  return (
    <Tabs.Root
      className="panel"
      value={panels.bottomTab}
      onValueChange={(tab) => panels.showBottomTab(tab as BottomTab, panels.problemScope)}
    >
      <Tabs.List className="panel-header bottom-tabs" aria-label="Bottom panel">
        {BOTTOM_TABS.map(({ tab, label }) => (
          <Tabs.Trigger key={tab} value={tab} className="row">
            {label}
            {tab === 'problems' && <ProblemCounts {...props} />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {BOTTOM_TABS.map(({ tab, label, Panel }) => (
        <Tabs.Content key={tab} value={tab} className="panel-body">
          <Guarded name={`${label.toLowerCase()} panel`}>
            <Panel {...props} />
          </Guarded>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
});
