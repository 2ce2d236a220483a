import './problems.css';
import { Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import type { TextFix } from '../../core/json/text';
import type { Problem } from '../../core/level/problem';
import { Button } from '../ui/button';
import { SeverityIcon } from '../ui/severity-icon';
import { useStudio } from '../ui/studio-context';

/** There is little room. The rest appear as these are mended, and `parlour check` lists them all. */
const MOST_SHOWN = 5;

interface FileProblemsProps {
  path: string;
  problems: readonly Problem[];
  onFix: (fix: TextFix) => Promise<unknown>;
}

/** The problems of a file that has no tab of its own. */
export function FileProblems({ path, problems, onFix }: FileProblemsProps): ReactElement {
  const { notices } = useStudio();
  const rows = problems.slice(0, MOST_SHOWN).map(({ severity, line, column, message, fixes = [] }) => (
    // The key changes with the problem, so that the focus does not stay on a button that now mends another.
    <div key={`${line}:${column} ${message}`} className="settings-problem">
      <p className={severity === 'error' ? 'row bad' : 'row warn'}>
        <SeverityIcon severity={severity} /> {path}:{line}:{column}: {message}
      </p>
      {fixes.map((fix) => (
        <Button key={fix.label} icon={Wrench} onClick={() => notices.attempt(() => onFix(fix))}>
          {fix.label}
        </Button>
      ))}
    </div>
  ));
  const more = problems.length - rows.length;
  return (
    <>
      {rows}
      {more > 0 && <p className="settings-problem muted">And {more} more.</p>}
    </>
  );
}
