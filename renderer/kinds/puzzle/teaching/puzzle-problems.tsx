import { Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import { lazy, type ReactNode } from 'react';
import type { Problem } from '../../../../core/level/problem';
import { ProblemsPanel } from '../../../problems/problems-panel';
import { Repairs } from '../../../studio/repairs';
import type { Session } from '../../../studio/session';
import { Button } from '../../../ui/button';

const RepairPanel = lazy(() => import('./repair-panel'));

const REPAIR_LABELS: Readonly<Record<string, string>> = {
  beaten: 'Make my solution par',
  'not-taught': 'Repair',
};

/** The Problems tab of a puzzle. The search for repairs takes its place until that is closed. */
export const PuzzleProblems = observer(function PuzzleProblems({ session }: { session: Session }) {
  const repairs = session.part(Repairs);
  if (repairs.isOpen) return <RepairPanel session={session} />;
  const actionFor = ({ code }: Problem): ReactNode =>
    REPAIR_LABELS[code] && (
      <Button icon={Wrench} onClick={() => repairs.open()}>
        {REPAIR_LABELS[code]}
      </Button>
    );
  return <ProblemsPanel session={session} actionFor={actionFor} />;
});
