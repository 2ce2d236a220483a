// A drag that comes near the edge of the canvas pans it.
import type { PixelPoint } from './pixels';
import type { CanvasState } from './state';
import type { View } from './view';

/** Panning starts this many CSS pixels inside the edge. */
const ZONE = 36;
/** A drag that begins in the zone must first go this much nearer the edge. */
const SLACK = 8;
/** In pixels a second: for each pixel that the pointer is past the start of the zone, and at most. */
const SPEED = { perPixel: 14, most: 1500 };
/** A slow frame must not make the map jump. */
const LONGEST_STEP_SECONDS = 0.1;

/** To the left, right, top and bottom edges; negative beyond one. */
function distancesOf({ x, y }: PixelPoint, { width, height, ratio }: View): number[] {
  return [x, width / ratio - x, y, height / ratio - y];
}

/** The panning of one drag, from its press. */
export class EdgePan {
  /** The farthest that the pointer has been from each edge. */
  private farthest: number[];

  constructor(
    private readonly canvas: CanvasState,
    public pointer: PixelPoint,
  ) {
    this.farthest = distancesOf(pointer, canvas.camera.view);
  }

  moveTo(pointer: PixelPoint): void {
    const distances = distancesOf(pointer, this.canvas.camera.view);
    this.farthest = this.farthest.map((most, edge) => Math.max(most, distances[edge]!));
    this.pointer = pointer;
  }

  /** Pans for that long. False if there is nothing to do: the drag is over, is not near an edge, or has reached the map's end. */
  step(seconds: number): boolean {
    const { camera, drag } = this.canvas;
    const [left = 0, right = 0, up = 0, down = 0] = distancesOf(this.pointer, camera.view).map(
      (distance, edge) => {
        const depth = Math.max(0, Math.min(ZONE, this.farthest[edge]! - SLACK) - distance);
        return Math.min(SPEED.most, depth * SPEED.perPixel) * Math.min(seconds, LONGEST_STEP_SECONDS);
      },
    );
    return drag !== undefined && camera.panWithinMap({ x: left - right, y: up - down });
  }
}

export interface EdgePanning {
  press: (pointer: PixelPoint) => void;
  move: (pointer: PixelPoint) => void;
  stop: () => void;
}

/** Steps once a frame while there is something to do, and calls `onPan` with the pointer, under which the map has moved. */
export function edgePanning(canvas: CanvasState, onPan: (pointer: PixelPoint) => void): EdgePanning {
  let pan: EdgePan | undefined;
  let frame: number | undefined;
  const next = (last?: number): void => {
    frame = requestAnimationFrame((now) => {
      frame = undefined;
      if (!pan?.step(last === undefined ? 1 / 60 : (now - last) / 1000)) return;
      onPan(pan.pointer);
      next(now);
    });
  };
  return {
    press(pointer) {
      pan = new EdgePan(canvas, pointer);
    },
    move(pointer) {
      pan?.moveTo(pointer);
      if (pan && frame === undefined) next();
    },
    stop() {
      pan = undefined;
    },
  };
}
