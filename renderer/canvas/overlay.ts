// How other panels draw over the level on the canvas:
//
//   useOverlay(playing ? { hides: ['player'], animated: true, draw: (pen) => drawPerson(pen, 'player', poseNow()) } : undefined);
//
// The overlay is drawn again whenever its component renders with a new one, and whenever the view or the level changes.
import { useEffect, useId } from 'react';
import { create } from 'zustand';
import type { Layout } from '../../core/level/layout';

export interface Overlay {
  /** The pen is in cell units, with the map's top left at the origin; `cellSize` is a cell's side in CSS pixels. */
  draw: (pen: CanvasRenderingContext2D, frame: { layout: Layout; cellSize: number }) => void;
  /** What the canvas leaves out meanwhile. `people` are the boss, waiters, dancers and drunks; `guides` are routes, cones and hatching. */
  hides?: readonly ('player' | 'people' | 'markers' | 'guides')[];
  /** Draw on every frame, for an overlay that reads the clock itself. */
  animated?: boolean;
}

export const useOverlays = create<{ overlays: Readonly<Record<string, Overlay>> }>(() => ({ overlays: {} }));

/** Shows the overlay for as long as the calling component is mounted and passes one. */
export function useOverlay(overlay: Overlay | undefined): void {
  const id = useId();
  useEffect(() => {
    if (!overlay) return undefined;
    useOverlays.setState(({ overlays }) => ({ overlays: { ...overlays, [id]: overlay } }));
    return () => useOverlays.setState(({ overlays: { [id]: _gone, ...overlays } }) => ({ overlays }));
  }, [id, overlay]);
}
