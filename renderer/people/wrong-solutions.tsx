import { Play } from 'lucide-react';
import { type ReactElement, useMemo } from 'react';
import { wrongSolutions } from '../../core/runs/wording';
import { Button } from '../ui/button';
import { type PeopleProps, watchRun } from './run-list';

export function WrongSolutions({ session, people }: Omit<PeopleProps, 'level'>): ReactElement | null {
  const { kind } = session.document.checked;
  const wrong = useMemo(() => wrongSolutions(kind, people), [kind, people]);
  if (wrong.length === 0) return null;
  return (
    <section className="wrong-solutions">
      <h3>Commonest wrong programs</h3>
      <ol className="plain-list" aria-label="Commonest wrong programs">
        {wrong.map(({ example, summary, lines }, index) => (
          <li key={index} className="row">
            <span className="grow">
              <code className="ellipsis" title={lines.join('\n')}>
                {oneLine(lines)}
              </code>
              <small className="muted">{summary}</small>
            </span>
            <Button
              look="quiet"
              icon={Play}
              aria-label={`Watch wrong program ${index + 1}`}
              onClick={() => watchRun(session, example)}
            >
              Watch
            </Button>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Indented lines as one, with braces around each body. */
function oneLine(lines: readonly string[]): string {
  const depths = lines.map((line) => (line.length - line.trimStart().length) / 2);
  const joined = lines.map((line, index) => {
    const rise = (depths[index + 1] ?? 0) - depths[index]!;
    return line.trim() + (rise > 0 ? ' {' : ' }'.repeat(-rise) + (index < lines.length - 1 ? ',' : ''));
  });
  return joined.join(' ') || 'no blocks';
}
