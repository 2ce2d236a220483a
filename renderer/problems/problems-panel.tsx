import './problems.css';
import { CircleCheck, Play, Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement, ReactNode } from 'react';
import { selectionBounds } from '../../core/edit/things';
import { applyEdits } from '../../core/json/text';
import { valueAt } from '../../core/json/value';
import type { Problem } from '../../core/level/problem';
import { TypeButton } from '../inspector/type-button';
import { selectionAt } from '../json/selection-paths';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { SeverityIcon } from '../ui/severity-icon';

function jump(session: Session, problem: Problem): void {
  const layout = session.document.lastLayout;
  const { cell, path } = problem;
  const named = layout && path[0] !== 'map' ? selectionAt(path, layout) : {};
  session.select(named);
  // An object that cannot be read cannot be selected either, but its cell can.
  if (cell && layout && !selectionBounds(layout, session.selection))
    session.select({ cells: { ...cell, width: 1, height: 1 } });
  session.reveal({ cell, span: problem });
}

interface PanelProps {
  session: Session;
  /** A further button for a problem's row. */
  actionFor?: (problem: Problem) => ReactNode;
}

function ProblemRow({ session, problem, actionFor }: PanelProps & { problem: Problem }): ReactElement {
  const { document } = session;
  const { message, line, column, code, fixes = [], example, unknownType } = problem;
  const type = code === 'broken-type' ? valueAt(document.checked.value, problem.path) : unknownType;
  return (
    <li className="row">
      <button type="button" className="list-row grow" onClick={() => jump(session, problem)}>
        <SeverityIcon severity={problem.severity} />
        <span className="grow">{message}</span>
        <span className="muted problem-location">
          {code} · {line}:{column}
        </span>
      </button>
      {example && (
        <Button icon={Play} onClick={() => session.watch({ label: 'Example', solution: example })}>
          Watch
        </Button>
      )}
      {actionFor?.(problem)}
      {fixes.map(({ label, edits }) => (
        <Button
          key={label}
          icon={Wrench}
          onClick={() => document.editText(label, applyEdits(document.text, edits))}
        >
          {label}
        </Button>
      ))}
      {typeof type === 'string' && <TypeButton session={session} name={type} />}
    </li>
  );
}

export const ProblemsPanel = observer(function ProblemsPanel({ session, actionFor }: PanelProps) {
  if (session.problems.findings.length === 0)
    return (
      <p className="empty">
        <CircleCheck className="good" aria-hidden /> No problems.
      </p>
    );
  return (
    <ul className="plain-list problems" aria-label="Problems">
      {session.problems.located.map((problem, index) => (
        <ProblemRow key={index} session={session} problem={problem} actionFor={actionFor} />
      ))}
    </ul>
  );
});
