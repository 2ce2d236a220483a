import type { PointerEvent as Press } from 'react';
import type { Grip, WrittenEvent } from '../../../../core/kinds/shift/timeline-edits';
import type { TimelineState } from './state';

/** A press that strays by fewer pixels is a click. */
const LEAST_DRAG_PIXELS = 3;
/** With Alt, a drag snaps to this many seconds at any zoom. */
const FINE_STEP = 0.2;

/** Reads the strip as it is now, since it may scroll or zoom during a drag. */
export type Ruler = () => { secondsAt: (clientX: number) => number; snap: number };

/** Selects an event, and drags it until the pointer is lifted. */
export function pressEvent(
  timeline: TimelineState,
  event: WrittenEvent,
  grip: Grip,
  press: Press,
  ruler: Ruler,
): void {
  const [pressedX, pressedAt] = [press.clientX, ruler().secondsAt(press.clientX)];
  const listening = new AbortController();
  const listen = (
    type: 'pointermove' | 'pointerup' | 'pointercancel',
    run: (now: PointerEvent) => void,
  ): void =>
    window.addEventListener(type, (now) => now.pointerId === press.pointerId && run(now), {
      signal: listening.signal,
    });
  let hasMoved = false;
  timeline.select(event);
  timeline.startDrag(event, grip);
  listen('pointermove', ({ clientX, altKey }) => {
    hasMoved ||= Math.abs(clientX - pressedX) >= LEAST_DRAG_PIXELS;
    const { secondsAt, snap } = ruler();
    if (hasMoved) timeline.dragBy(secondsAt(clientX) - pressedAt, altKey ? FINE_STEP : snap);
  });
  listen('pointerup', () => {
    listening.abort();
    timeline.finishDrag();
  });
  listen('pointercancel', () => {
    listening.abort();
    timeline.cancelDrag();
  });
}
