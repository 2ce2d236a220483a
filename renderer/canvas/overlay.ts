// How other panels draw over the level. An overlay is drawn again whenever it is replaced, or the view or the level changes.
import { useEffect } from 'react';
import type { Layout } from '../../core/level/layout';
import { makeState } from '../studio/observable';
import type { Session } from '../studio/session';

export interface Overlay {
  /** The pen is in cell units, with the map's top left at the origin; `cellSize` is a cell's side in CSS pixels. */
  draw: (pen: CanvasRenderingContext2D, frame: { layout: Layout; cellSize: number }) => void;
  /** What the canvas leaves out meanwhile. `people` leaves the player; `markers` are the decorative objects. */
  hides?: readonly ('player' | 'people' | 'markers' | 'guides')[];
  /** Draw on every frame, for an overlay that reads the clock itself. */
  animated?: boolean;
}

export class Overlays {
  all: readonly Overlay[] = [];

  constructor() {
    makeState(this);
  }

  get isAnimated(): boolean {
    return this.all.some(({ animated }) => animated);
  }

  /** One text and not a list, so that replacing an overlay by one that hides the same does not render the Stage again. */
  get hidden(): string {
    return this.all.flatMap(({ hides = [] }) => hides).join();
  }

  add(overlay: Overlay): void {
    this.all = [...this.all, overlay];
  }

  remove(overlay: Overlay): void {
    this.all = this.all.filter((other) => other !== overlay);
  }
}

/** Shows the overlay for as long as the calling component is mounted and passes one. */
export function useOverlay(session: Session, overlay: Overlay | undefined): void {
  useEffect(() => {
    if (!overlay) return undefined;
    const overlays = session.part(Overlays);
    overlays.add(overlay);
    return () => overlays.remove(overlay);
  }, [session, overlay]);
}
