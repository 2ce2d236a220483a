import { type ReactElement, useMemo, useState } from 'react';
import { textDiff, turnsOnSolution } from '../../core/compare/text-diff';
import { Button } from './button';

const LOOKS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

interface DiffProps {
  before: string;
  after: string;
  /** The designer must give up one of the two. */
  isConflict?: boolean;
}

/** Lines only in `before` start with a minus, and lines only in `after` with a plus. */
export function DiffView({ before, after, isConflict = false }: DiffProps): ReactElement {
  const [showsSolution, setShowsSolution] = useState(() => isConflict && turnsOnSolution(before, after));
  const { lines, hidesSolution } = useMemo(
    () => textDiff(before, after, showsSolution),
    [before, after, showsSolution],
  );
  return (
    <>
      {lines.length > 0 && (
        <div className="diff box" role="group" aria-label="Differences" tabIndex={0}>
          {lines.map((line, index) => (
            <div key={index} className={LOOKS[line.charAt(0)]}>
              {line.startsWith('@') ? line.slice(2) : `${line.charAt(0)} ${line.slice(1, 2000)}`}
            </div>
          ))}
        </div>
      )}
      {hidesSolution && (
        <p className="row muted">
          {before === '' ? 'The solution is not shown.' : 'The solution differs.'}
          <Button onClick={() => setShowsSolution(true)}>Show the solution</Button>
        </p>
      )}
    </>
  );
}
