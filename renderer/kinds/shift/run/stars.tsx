import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { StarMeasure } from '../../../../core/kinds/shift/stars';
import type { Stars } from '../../../../core/level/level';
import { counted } from '../../../../core/wording';

const NEEDS: Readonly<Record<StarMeasure, (least: number) => string>> = {
  tips: (least) => `${least} in tips`,
  guests: (least) => counted(least, 'guest'),
  'seconds-left': (least) => `${least} s to spare`,
};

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

/** What each number of stars needs. Those above `earned` are faint. */
export function StarThresholds({
  stars,
  earned = 3,
}: {
  stars: Required<Stars>;
  earned?: number;
}): ReactElement {
  return (
    <ul className="plain-list wrap star-thresholds" aria-label="Stars">
      {[stars.one, stars.two, stars.three].map((least, index) => (
        <li key={index} className={index < earned ? undefined : 'muted'}>
          <StarRow count={index + 1} /> {least === 0 ? 'any win' : NEEDS[stars.for](least)}
        </li>
      ))}
    </ul>
  );
}
