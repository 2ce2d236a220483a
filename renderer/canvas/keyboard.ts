// The keys that stand in for the pointer. All others are commands.
import type { KeyboardEvent } from 'react';
import { keptOnMap } from '../../core/edit/shapes';
import { selectionBounds } from '../../core/edit/things';
import { rectOf, STEPS } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { Point } from '../../core/level/level';
import { hasSelection, nudge, stretch } from './actions';
import { describeCell } from './describe';
import { moveCursor, press, previewOf, release } from './dragging';
import { hoverOf } from './hover';
import { editableLevel, openSelection, say, useCanvas } from './state';
import { bringIntoView } from './view';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: STEPS.up,
  ArrowRight: STEPS.right,
  ArrowDown: STEPS.down,
  ArrowLeft: STEPS.left,
};
const LEAP = 8;

/** Puts the keyboard's cursor on the nearest cell of the map, and says what is there. */
export function goTo(layout: Layout, wanted: Point, preface = ''): void {
  const cell = keptOnMap(rectOf(wanted), layout);
  moveCursor(cell, 'keys');
  bringIntoView(cell);
  const [level, state] = [editableLevel(), useCanvas.getState()];
  const misfit = level && (state.drag ? previewOf(level, state.drag) : hoverOf(level, state))?.misfit;
  say(`${preface}${describeCell(layout, cell)}${misfit ? `. Does not fit: ${misfit}` : ''}`);
}

/** The cursor keeps its place on what is nudged, so that Enter and Shift with an arrow still act on it. */
function nudgeWithCursor(step: Point): void {
  nudge(step);
  const level = editableLevel();
  const bounds = level && selectionBounds(level, openSelection(level));
  if (!bounds) return;
  useCanvas.setState({ cursor: { x: bounds.x, y: bounds.y }, cursorBy: 'keys' });
  bringIntoView(bounds);
}

export function onCanvasKey(event: KeyboardEvent, layout: Layout): void {
  const { tool, drag, cursor: lastCursor } = useCanvas.getState();
  const cursor = keptOnMap(rectOf(lastCursor), layout);
  const { key, shiftKey: shift, altKey: alt } = event;
  const mod = event.ctrlKey || event.metaKey;
  const step = ARROWS[key];
  const leaps: Record<string, Partial<Point>> = {
    Home: { x: 0 },
    End: { x: layout.width },
    PageUp: { y: cursor.y - LEAP },
    PageDown: { y: cursor.y + LEAP },
  };
  const to = step
    ? { x: cursor.x + step.x, y: cursor.y + step.y }
    : leaps[key] && { ...cursor, ...leaps[key] };
  if (!to && (key !== 'Enter' || mod || alt)) return;
  event.preventDefault();
  if (!to) {
    moveCursor(cursor, 'keys');
    if (!drag) press({ cell: cursor, shift });
    release();
  } else if (step && alt && !drag) stretch(step);
  else if (step && !drag && !shift && !mod && (tool === 'select' || tool === 'cells') && hasSelection())
    nudgeWithCursor(step);
  else {
    if (shift && !drag) press({ cell: cursor, shift: mod });
    goTo(layout, to);
  }
}
