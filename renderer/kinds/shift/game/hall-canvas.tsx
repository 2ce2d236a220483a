import { type ReactElement, useRef, useState } from 'react';
import type { Box } from '../../../../core/art/pen';
import type { Pictures } from '../../../../core/art/pictures';
import type { Rect } from '../../../../core/level/grid';
import type { DrawnLayout } from '../../../../core/level/layout';
import { memoizeLast, memoizeWeak } from '../../../../core/memoize';
import { newPen, paintScene, sceneOf } from '../../../canvas/sprites';
import { usePictures } from '../../../ui/pictures';
import { drawShift } from '../art/draw-shift';
import { playerPose } from '../art/poses';
import type { Pen } from '../art/signs';
import type { HallInfo } from '../run/hall-info';
import { useFrames } from '../../../ui/use-frames';
import { adviceFor } from './advice';
import { cameraOn } from './camera';
import type { Game } from './game';

/** The backdrop is painted in steps of this many cells, so that a scrolling hall seldom needs a new one. */
const BACKDROP_STEP = 6;

const emptyHall = memoizeWeak(({ layout }: HallInfo): DrawnLayout => {
  const objects = layout.objects.filter(
    ({ playsAs, objectType }) => playsAs !== 'marker' && objectType.layer !== 'person',
  );
  return { ...layout, objects };
});

function paintBackdrop(
  hall: HallInfo,
  pictures: Pictures,
  cell: number,
  ...[x, y, width, height]: Box
): HTMLCanvasElement {
  const pen = newPen(width * cell, height * cell);
  pen.translate(-x * cell, -y * cell);
  paintScene(pen, sceneOf(emptyHall(hall), pictures), { x, y, width, height }, cell);
  return pen.canvas;
}

/** The first cell and the number of cells that cover the screen along one axis. */
function span(offset: number, pixels: number, cell: number, cells: number): [number, number] {
  const first = Math.max(0, Math.floor(-offset / cell / BACKDROP_STEP) * BACKDROP_STEP);
  return [first, Math.min(cells - first, Math.ceil(pixels / cell) + BACKDROP_STEP)];
}

interface HallCanvasProps {
  game: Game;
  isGuided: boolean;
  smallestCell?: number;
}

function paint(
  pen: Pen,
  { game: { hall, run }, smallestCell }: HallCanvasProps,
  backdropOf: typeof paintBackdrop,
  pictures: Pictures,
  pointAt?: Rect,
): void {
  const { canvas } = pen;
  const { frame } = run;
  const { cell, x, y } = cameraOn(hall.layout, playerPose(frame), canvas, devicePixelRatio, smallestCell);
  const [left, width] = span(x, canvas.width, cell, hall.layout.width);
  const [top, height] = span(y, canvas.height, cell, hall.layout.height);
  pen.reset();
  pen.drawImage(backdropOf(hall, pictures, cell, left, top, width, height), x + left * cell, y + top * cell);
  pen.setTransform(cell, 0, 0, cell, x, y);
  drawShift(pen, hall, frame, cell / devicePixelRatio, pointAt, pictures);
}

/** Keeps the game going, and draws it at the display's own scale. */
export function HallCanvas(props: HallCanvasProps): ReactElement {
  const { game, isGuided } = props;
  const element = useRef<HTMLCanvasElement>(null);
  const painted = useRef<unknown[]>([]);
  const [backdropOf] = useState(() => memoizeLast(paintBackdrop));
  const pictures = usePictures();
  useFrames(() => {
    game.catchUp(performance.now());
    const pen = element.current?.getContext('2d');
    if (!pen) return;
    const box = pen.canvas.getBoundingClientRect();
    const width = Math.round(box.width * devicePixelRatio);
    const height = Math.round(box.height * devicePixelRatio);
    const { view, fraction } = game.run.frame;
    const picture = [view, fraction, width, height, isGuided, pictures];
    if (picture.every((part, index) => part === painted.current[index])) return;
    painted.current = picture;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    paint(
      pen,
      props,
      backdropOf,
      pictures,
      isGuided && !view.ending ? adviceFor(game.hall, view).goTo : undefined,
    );
  });
  return <canvas ref={element} role="img" aria-label="The hall" />;
}
