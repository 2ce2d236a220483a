// The parts of a drag. The pointer and the keyboard both make them.
import type { Edit } from '../../core/edit/things';
import type { Point, Rect } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';

/** Which sides of an object a resize handle moves: -1 is the left or top, 1 the right or bottom, and 0 neither. */
export interface Handle {
  x: number;
  y: number;
}

/** The editor's own mark that a press lands on. Each is a Konva node, which has this as its `mark` attribute. */
export type Mark =
  | { type: 'handle'; handle: Handle }
  | { type: 'selected-cells' }
  | { type: 'route-point'; index: number };

export interface Press {
  cell: Point;
  shift: boolean;
  mark?: Mark;
}

/** `cells` are all that the drag has passed through, from the one pressed to the one that it is on now. */
export interface Dragged {
  cells: readonly Point[];
  from: Point;
  to: Point;
}

export interface Preview extends Edit {
  /** The block that is being dragged out, or that would be covered. */
  frame?: Rect;
}

/** What a drag does. `edit` is given the level anew each time, so a drag survives a change such as a saved par. */
export interface Gesture {
  label: string;
  edit: (layout: Layout, dragged: Dragged) => Preview;
  /** Runs once the drag has ended, unless it was cancelled or did not fit. */
  afterwards?: (dragged: Dragged) => void;
}

/** A drag that has not left the cell where it began. */
export function clickOn(cell: Point): Dragged {
  return { cells: [cell], from: cell, to: cell };
}
