// A drag from its press to its one commit.
import { linePoints } from '../../core/edit/shapes';
import type { Edit } from '../../core/edit/things';
import { fitsOnMap, rectOf, samePoint } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { Point } from '../../core/level/level';
import { memoizeLast } from '../../core/memoize';
import { editLevel } from '../state/editing';
import { select, useSelection } from '../state/selection';
import { describeSelection } from './describe';
import { GESTURES, type Press } from './gestures';
import { editableLevel, type Gesture, refuse, say, type Trail, useCanvas } from './state';

export const previewOf = memoizeLast(
  (level: Layout, { gesture, trail }: { gesture: Gesture; trail: Trail }) => gesture.edit(level, trail),
);

/** Keeps an edit as one undo step, or says why it does not fit. Returns whether it was kept. */
export function commit(label: string, { layout: level, selection, misfit }: Edit, merge?: string): boolean {
  if (misfit) {
    refuse(misfit);
    return false;
  }
  const changed = level !== editableLevel();
  editLevel(label, () => level.value, merge);
  const reselected = selection !== useSelection.getState().selection;
  if (reselected) select(selection);
  say(
    [changed && `${label}: done.`, reselected && describeSelection(level, selection)]
      .filter(Boolean)
      .join(' '),
  );
  return true;
}

export function press(pressed: Press): void {
  const level = editableLevel();
  if (!level) return;
  const { tool } = useCanvas.getState();
  const { cell } = pressed;
  // A shape or a marquee may start outside the map, but nothing is placed from there.
  if ((tool === 'place' || tool === 'route') && !fitsOnMap(rectOf(cell), level)) return;
  const gesture = GESTURES[tool](level, pressed);
  if (typeof gesture === 'string') refuse(gesture);
  else
    useCanvas.setState({
      drag: { gesture, trail: { points: [cell], from: cell, to: cell } },
      said: undefined,
    });
}

/** The trail takes in every cell on the way, however far the pointer has jumped. */
export function moveCursor(cursor: Point, cursorBy: 'pointer' | 'keys'): void {
  const state = useCanvas.getState();
  if (samePoint(cursor, state.cursor) && cursorBy === state.cursorBy) return;
  const drag = state.drag && {
    ...state.drag,
    trail: {
      from: state.drag.trail.from,
      to: cursor,
      points: [...state.drag.trail.points, ...linePoints(state.drag.trail.to, cursor).slice(1)],
    },
  };
  useCanvas.setState({ cursor, cursorBy, drag, spent: false, said: undefined });
}

export function release(): void {
  const [level, { drag, tool, hand }] = [editableLevel(), useCanvas.getState()];
  if (!drag) return;
  const kept = level !== undefined && commit(drag.gesture.label, previewOf(level, drag));
  // What was pasted is put down once, and can then be moved like anything selected.
  useCanvas.setState({
    drag: undefined,
    spent: kept,
    ...(kept && tool === 'place' && !hand.type && { tool: 'select' }),
  });
}

export function cancelDrag(): void {
  useCanvas.setState({ drag: undefined });
}
