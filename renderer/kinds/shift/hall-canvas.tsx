import { type ReactElement, useRef } from 'react';
import { BUILT_IN_CATALOGUE } from '../../../core/level/catalogue';
import type { Rect } from '../../../core/level/grid';
import { memoizeLast, memoizeWeak } from '../../../core/memoize';
import { newPen, paintScene, type Scene, sceneOf } from '../../canvas/sprites';
import { adviceFor } from './advice';
import { drawShift } from './art/draw-shift';
import { playerPose } from './art/poses';
import { cameraOn } from './camera';
import type { Game } from './game';
import type { Stage } from './stage';
import { useFrames } from './use-frames';

/** The backdrop is painted in steps of this many cells, so that a scrolling hall seldom needs a new one. */
const BACKDROP_STEP = 6;

const emptyHall = memoizeWeak(
  ({ layout }: Stage): Scene =>
    sceneOf({
      ...layout,
      objects: layout.objects.filter(
        ({ type }) => type !== 'marker' && BUILT_IN_CATALOGUE.get(type)?.layer !== 'person',
      ),
    }),
);

const backdropOf = memoizeLast(
  (stage: Stage, cell: number, x: number, y: number, width: number, height: number): HTMLCanvasElement => {
    const pen = newPen(width * cell, height * cell);
    pen.translate(-x * cell, -y * cell);
    paintScene(pen, emptyHall(stage), { x, y, width, height }, cell);
    return pen.canvas;
  },
);

/** The first cell and the number of cells that cover the screen along one axis. */
function span(offset: number, pixels: number, cell: number, cells: number): [number, number] {
  const first = Math.max(0, Math.floor(-offset / cell / BACKDROP_STEP) * BACKDROP_STEP);
  return [first, Math.min(cells - first, Math.ceil(pixels / cell) + BACKDROP_STEP)];
}

function paint(pen: CanvasRenderingContext2D, { stage, run }: Game, pointAt: Rect | undefined): void {
  const { canvas } = pen;
  const { frame } = run;
  const { cell, x, y } = cameraOn(stage.layout, playerPose(frame), canvas, devicePixelRatio);
  const [left, width] = span(x, canvas.width, cell, stage.layout.width);
  const [top, height] = span(y, canvas.height, cell, stage.layout.height);
  pen.reset();
  pen.drawImage(backdropOf(stage, cell, left, top, width, height), x + left * cell, y + top * cell);
  pen.setTransform(cell, 0, 0, cell, x, y);
  drawShift(pen, stage, frame, cell / devicePixelRatio, pointAt);
}

/** Keeps the game going, and draws it at the display's own scale. */
export function HallCanvas({ game, isGuided }: { game: Game; isGuided: boolean }): ReactElement {
  const element = useRef<HTMLCanvasElement>(null);
  const painted = useRef<unknown[]>([]);
  useFrames(() => {
    game.catchUp(performance.now());
    const pen = element.current?.getContext('2d');
    if (!pen) return;
    const box = pen.canvas.getBoundingClientRect();
    const [width, height] = [
      Math.round(box.width * devicePixelRatio),
      Math.round(box.height * devicePixelRatio),
    ];
    const { view, fraction } = game.run.frame;
    const picture = [view, fraction, width, height, isGuided];
    if (picture.every((part, index) => part === painted.current[index])) return;
    painted.current = picture;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    paint(pen, game, isGuided && !view.ending ? adviceFor(game.stage, view).goTo : undefined);
  });
  return <canvas ref={element} role="img" aria-label="The hall" />;
}
