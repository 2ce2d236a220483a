// The parts of a card that a game shows before, between and after levels.
import './play-card.css';
import { type LucideIcon, Star } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { counted } from '../../core/wording';

export function Heading({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }): ReactElement {
  return (
    <>
      <Icon aria-hidden className="card-emblem" />
      <h2>{children}</h2>
    </>
  );
}

/** A figure that is undefined does not apply, and is left out. */
export function Tallies({ figures }: { figures: Record<string, ReactNode> }): ReactElement {
  const rows = Object.entries(figures).filter(([, figure]) => figure !== undefined);
  return (
    <dl className="wrap tallies">
      {rows.map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** So many full stars, and then empty ones up to `of`. */
export function StarRow({ count, of = count }: { count: number; of?: number }): ReactElement {
  return (
    <span
      className="stars"
      role="img"
      aria-label={of === count ? counted(count, 'star') : `${count} of ${counted(of, 'star')}`}
    >
      {Array.from({ length: of }, (_, index) => (
        <Star key={index} className={index < count ? 'earned' : undefined} />
      ))}
    </span>
  );
}
