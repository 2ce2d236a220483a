import './problems.css';
import { ListChecks, X } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactNode } from 'react';
import type { ProblemScope } from '../studio/panels';
import { Button, IconButton } from '../ui/button';
import { useStudio } from '../ui/studio-context';
import { AllProblemsList, AllProblemsStatus } from './all-problems-list';

const SCOPES: [ProblemScope, string][] = [
  ['level', 'This level'],
  ['all', 'All levels'],
];

/** The Problems tab. `children` are the problems of the level on show. */
export const ProblemScopes = observer(function ProblemScopes({ children }: { children: ReactNode }) {
  const { panels } = useStudio();
  const isAll = panels.problemScope === 'all';
  return (
    <div className="panel">
      <div className="row problem-scopes">
        {SCOPES.map(([scope, label]) => (
          <Button
            key={scope}
            look="quiet"
            aria-pressed={scope === panels.problemScope}
            onClick={() => panels.showBottomTab('problems', scope)}
          >
            {label}
          </Button>
        ))}
        {isAll && <AllProblemsStatus />}
      </div>
      {isAll ? <AllProblemsList /> : <div className="panel-body">{children}</div>}
    </div>
  );
});

export const AllProblemsButton = observer(function AllProblemsButton() {
  const { panels } = useStudio();
  const isShown = panels.showsAllProblems;
  return (
    <Button
      icon={ListChecks}
      title="The problems of all levels"
      aria-pressed={isShown}
      onClick={() => panels.showBottomTab('problems', isShown ? 'level' : 'all')}
    >
      Problems
    </Button>
  );
});

/** The problems of all levels while no level, and so no bottom panel, is on show. */
export function ProblemsDock(): ReactNode {
  const { panels } = useStudio();
  return (
    <>
      <div className="panel-header problems-dock-header">
        <h2>Problems of all levels</h2>
        <AllProblemsStatus />
        <IconButton icon={X} label="Close the problems" onClick={() => panels.showBottomTab('problems')} />
      </div>
      <AllProblemsList />
    </>
  );
}
