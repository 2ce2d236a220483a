import type { Point, Rect } from '../level/grid';

/** What a difference covers on one of the two maps, in that map's own cells. */
export interface Mark extends Rect {
  /** Where it is not the whole rectangle. */
  cells?: readonly Point[];
}

/** One way in which a level (`after`) is unlike what it is compared with (`before`). */
export interface Difference {
  change: 'added' | 'removed' | 'moved' | 'changed';
  /** Such as `Table "t1"` or "Boss: speed". */
  subject: string;
  /** Such as "2.5 → 3 cells a second". */
  detail: string;
  before?: Mark;
  after?: Mark;
}

export function fromTo(before: string, after: string): string {
  return `${before} → ${after}`;
}
