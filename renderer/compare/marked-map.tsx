import { autorun } from 'mobx';
import { type ReactElement, useEffect, useRef } from 'react';
import { drawFigures } from '../../core/art/level';
import type { Pictures } from '../../core/art/pictures';
import { intersection } from '../../core/edit/shapes';
import { overlaps, wholeMap } from '../../core/level/grid';
import type { Camera } from '../canvas/camera';
import { paintScene, sceneOf } from '../canvas/sprites';
import { cellsInView } from '../canvas/view';
import { followWheel } from '../canvas/wheel';
import { usePictures } from '../ui/pictures';
import { drawMarks } from './draw-marks';
import type { MapFrame, Side } from './map-frame';

const KEY_STEP = 40;

function draw(pen: CanvasRenderingContext2D, frame: MapFrame, side: Side, pictures: Pictures): void {
  const { view: shared } = frame.camera;
  const { cellSize, width, height } = shared;
  const [layout, origin] = [frame.layouts[side], frame.origins[side]];
  const view = { ...shared, x: shared.x + origin.x * cellSize, y: shared.y + origin.y * cellSize };
  Object.assign(pen.canvas, { width, height });
  if (!layout) return;
  const inView = cellsInView(view);
  pen.translate(view.x, view.y);
  paintScene(pen, sceneOf(layout, pictures), intersection(inView, wholeMap(layout)), cellSize);
  pen.save();
  pen.scale(cellSize, cellSize);
  drawFigures(pen, layout);
  pen.restore();
  drawMarks(
    pen,
    frame.marksOn(side).filter(({ mark, from }) => from ?? overlaps(mark, inView)),
    view,
  );
}

function onKey(camera: Camera, key: string): boolean {
  const act = {
    ArrowLeft: () => camera.pan({ x: KEY_STEP, y: 0 }),
    ArrowRight: () => camera.pan({ x: -KEY_STEP, y: 0 }),
    ArrowUp: () => camera.pan({ x: 0, y: KEY_STEP }),
    ArrowDown: () => camera.pan({ x: 0, y: -KEY_STEP }),
  }[key];
  act?.();
  return act !== undefined;
}

/** One of the two maps. Dragging it, the wheel and the arrow keys move both. */
export function MarkedMap({
  frame,
  side,
  label,
}: {
  frame: MapFrame;
  side: Side;
  label: string;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null!);
  const pictures = usePictures();
  const { camera } = frame;
  useEffect(() => {
    const pen = canvas.current.getContext('2d');
    return autorun(() => pen && draw(pen, frame, side, pictures), { scheduler: requestAnimationFrame });
  }, [frame, side, pictures]);
  useEffect(() => {
    const listening = new AbortController();
    const onWheel = (event: WheelEvent): void =>
      followWheel(camera, event, { x: event.offsetX, y: event.offsetY });
    canvas.current.addEventListener('wheel', onWheel, { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [camera]);
  return (
    <canvas
      ref={canvas}
      role="img"
      aria-label={label}
      tabIndex={0}
      onKeyDown={(event) => onKey(camera, event.key) && event.preventDefault()}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={({ currentTarget, pointerId, movementX: x, movementY: y }) =>
        currentTarget.hasPointerCapture(pointerId) && camera.pan({ x, y })
      }
    />
  );
}
