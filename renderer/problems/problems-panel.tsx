import './problems.css';
import { CircleCheck, CircleX, Play, TriangleAlert, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { applyEdits } from '../../core/json/text';
import { isError, type Problem } from '../../core/level/problem';
import { selectionAt } from '../json/selection-paths';
import { type LevelDocument, useActiveDocument } from '../state/documents';
import { editText } from '../state/editing';
import { watch } from '../state/panels';
import { located, useFindings } from '../state/problems';
import { reveal, select } from '../state/selection';
import { Button } from '../ui/button';

function jump({ layout }: LevelDocument, problem: Problem): void {
  const { cell, path } = problem;
  const named = layout && path[0] !== 'map' ? selectionAt(path, layout) : {};
  select(cell && Object.keys(named).length === 0 ? { cells: { ...cell, width: 1, height: 1 } } : named);
  reveal({ cell, span: problem });
}

function ProblemRow({ document, problem }: { document: LevelDocument; problem: Problem }): ReactElement {
  const { message, line, column, code, fixes = [], example } = problem;
  return (
    <li className="row">
      <button type="button" className="list-row grow" onClick={() => jump(document, problem)}>
        {isError(problem) ? (
          <CircleX className="bad" aria-label="Error" />
        ) : (
          <TriangleAlert className="warn" aria-label="Warning" />
        )}
        <span className="grow">{message}</span>
        <span className="muted problem-place">
          {code} · {line}:{column}
        </span>
      </button>
      {example && (
        <Button icon={Play} onClick={() => watch({ label: 'Example', solution: example })}>
          Watch
        </Button>
      )}
      {fixes.map(({ label, edits }) => (
        <Button
          key={label}
          icon={Wrench}
          onClick={() => editText(document.key, label, applyEdits(document.checked.text, edits))}
        >
          {label}
        </Button>
      ))}
    </li>
  );
}

export function ProblemsPanel(): ReactElement {
  const document = useActiveDocument();
  const findings = useFindings();
  if (!document || findings.length === 0) {
    return (
      <p className="empty">
        <CircleCheck className="good" aria-hidden /> No problems.
      </p>
    );
  }
  return (
    <ul className="plain-list problems" aria-label="Problems">
      {located(document.checked, findings).map((problem, index) => (
        <ProblemRow key={index} document={document} problem={problem} />
      ))}
    </ul>
  );
}
