import './problems.css';
import { CircleCheck, Play, Wrench } from 'lucide-react';
import { observer } from 'mobx-react-lite';
import type { ReactElement, ReactNode } from 'react';
import { folderOf } from '../../core/campaign/paths';
import { selectionBounds } from '../../core/edit/things';
import { applyEdits } from '../../core/json/text';
import { valueAt } from '../../core/json/value';
import type { Problem } from '../../core/level/problem';
import { ThemeButton } from '../inspector/theme-button';
import { TypeButton } from '../inspector/type-button';
import { selectionAt } from '../json/selection-paths';
import { defineTypes } from '../studio/project/define-type';
import type { Session } from '../studio/session';
import { Button } from '../ui/button';
import { SeverityIcon } from '../ui/severity-icon';
import { useStudio } from '../ui/studio-context';
import { ProjectProblemCount } from './project-problems';

export function jump(session: Session, problem: Problem): void {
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

type RowProps = PanelProps & { problem: Problem };

export function ProblemActions({ session, problem, actionFor }: RowProps): ReactElement {
  const { document } = session;
  const { code, fixes = [], example, unknownType } = problem;
  const type = code === 'broken-type' ? valueAt(document.checked.value, problem.path) : unknownType;
  return (
    <>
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
      <ThemeButton session={session} finding={problem} />
    </>
  );
}

function ProblemRow(props: RowProps): ReactElement {
  const { session, problem } = props;
  const { message, line, column, code } = problem;
  return (
    <li className="row problem">
      <button type="button" className="list-row grow" onClick={() => jump(session, problem)}>
        <SeverityIcon severity={problem.severity} />
        <span className="grow">{message}</span>
        <span className="muted problem-location">
          {code} · {line}:{column}
        </span>
      </button>
      <ProblemActions {...props} />
    </li>
  );
}

/** A level that came from another game may use many types that the project lacks. */
function DefineAll({ session, problems }: { session: Session; problems: readonly Problem[] }): ReactNode {
  const studio = useStudio();
  // A name that looks like a slip for a known type has a button that corrects it, so it is not defined unasked.
  const names = [
    ...new Set(problems.flatMap(({ unknownType, fixes }) => (fixes?.length ? [] : (unknownType ?? [])))),
  ];
  if (names.length < 2) return null;
  return (
    <div className="row problems-head">
      <span className="grow ellipsis">Unknown types: {names.join(', ')}</span>
      <Button icon={Wrench} onClick={() => studio.notices.attempt(() => defineTypes(studio, session, names))}>
        Define all {names.length}
      </Button>
    </div>
  );
}

export const ProblemsPanel = observer(function ProblemsPanel({ session, actionFor }: PanelProps) {
  const project = useStudio().project.projects.at(folderOf(session.document.path));
  const problems = session.problems.findings.length > 0 ? session.problems.located : [];
  return (
    <>
      {project && <ProjectProblemCount project={project} />}
      <DefineAll session={session} problems={problems} />
      {problems.length === 0 ? (
        <p className="empty">
          <CircleCheck className="good" aria-hidden /> No problems{project && ' in this level'}.
        </p>
      ) : (
        <ul className="plain-list problems" aria-label="Problems">
          {problems.map((problem, index) => (
            <ProblemRow key={index} session={session} problem={problem} actionFor={actionFor} />
          ))}
        </ul>
      )}
    </>
  );
});
