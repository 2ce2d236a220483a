import type { ReactElement } from 'react';
import { ROUGH_MEANS, roughScore, roughRange } from '../../core/difficulty/wording';
import type { Rating } from '../../core/level/difficulty';

/** For a level whose score is still to come. */
export function RoughScore({ rough }: { rough: Rating }): ReactElement {
  return (
    <>
      <i className="muted" title={ROUGH_MEANS}>
        {roughScore(rough)}
      </i>
      <small>{roughRange(rough)}</small>
    </>
  );
}
