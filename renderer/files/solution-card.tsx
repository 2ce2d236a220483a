import './files.css';
import type { ReactElement } from 'react';
import { kindOf } from '../../core/kinds/kind-of';
import type { Level, Solution } from '../../core/level/level';

export function SolutionCard({
  title,
  summary,
  level,
  solution,
}: {
  title: string;
  summary: string;
  level: Level;
  solution: Solution;
}): ReactElement {
  return (
    <section className="solution-card" aria-label={title}>
      <h3>{title}</h3>
      <p className="muted">{summary}</p>
      <pre tabIndex={0}>{kindOf(level).solutionLines(solution).join('\n')}</pre>
    </section>
  );
}
