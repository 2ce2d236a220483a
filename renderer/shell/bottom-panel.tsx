import { CircleX, TriangleAlert } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { type ComponentType, lazy, type ReactElement } from 'react';
import { isError } from '../../core/level/problem';
import { HistoryPanel } from '../history/history-panel';
import { ProblemsPanel } from '../problems/problems-panel';
import { useActiveDocument } from '../state/documents';
import { type BottomTab, showBottomTab, usePanels } from '../state/panels';
import { useFindings } from '../state/problems';
import { Guarded } from '../ui/guarded';

const PLAYTESTS = {
  puzzle: lazy(() => import('../kinds/puzzle/playtest-panel')),
  shift: lazy(() => import('../kinds/shift/play-panel')),
};

function Playtest(): ReactElement {
  const document = useActiveDocument();
  if (!document?.layout)
    return <p className="empty">There is nothing to play until the level's problems are mended.</p>;
  const Panel = PLAYTESTS[document.layout.kind.name as keyof typeof PLAYTESTS];
  return <Panel key={document.key} />;
}

export const BOTTOM_TABS: { tab: BottomTab; label: string; Panel: ComponentType }[] = [
  { tab: 'playtest', label: 'Playtest', Panel: Playtest },
  { tab: 'problems', label: 'Problems', Panel: ProblemsPanel },
  { tab: 'difficulty', label: 'Difficulty', Panel: lazy(() => import('../difficulty/difficulty-panel')) },
  { tab: 'history', label: 'History', Panel: HistoryPanel },
];

function ProblemCounts(): ReactElement {
  const problems = useFindings();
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
}

export function BottomPanel(): ReactElement {
  const shown = usePanels(({ bottomTab }) => bottomTab);
  return (
    <Tabs.Root className="panel" value={shown} onValueChange={(tab) => showBottomTab(tab as BottomTab)}>
      <Tabs.List className="panel-header bottom-tabs" aria-label="Bottom panel">
        {BOTTOM_TABS.map(({ tab, label }) => (
          <Tabs.Trigger key={tab} value={tab} className="row">
            {label}
            {tab === 'problems' && <ProblemCounts />}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {BOTTOM_TABS.map(({ tab, label, Panel }) => (
        <Tabs.Content key={tab} value={tab} className="panel-body">
          <Guarded name={`${label.toLowerCase()} panel`}>
            <Panel />
          </Guarded>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
