import './files.css';
import type { ReactElement } from 'react';
import type { Solution } from '../../core/level/level';
import { solutionLines } from '../../core/par/solution-text';

export function SolutionCard({
  title,
  summary,
  solution,
}: {
  title: string;
  summary: string;
  solution: Solution;
}): ReactElement {
  return (
    <section className="solution-card" aria-label={title}>
      <h3>{title}</h3>
      <p className="muted">{summary}</p>
      <pre tabIndex={0}>{solutionLines(solution).join('\n')}</pre>
    </section>
  );
}
