import type { ReactElement } from 'react';
import type { StarMeasure } from '../../../../core/kinds/shift/stars';
import type { Stars } from '../../../../core/level/level';
import { counted } from '../../../../core/wording';
import { StarRow } from '../../../ui/play-card';

const NEEDS: Readonly<Record<StarMeasure, (least: number) => string>> = {
  tips: (least) => `${least} in tips`,
  guests: (least) => counted(least, 'guest'),
  'seconds-left': (least) => `${least} s to spare`,
};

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
