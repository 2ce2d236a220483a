import { observer } from 'mobx-react-lite';
import { useRef, useState } from 'react';
import { drawFigures } from '../../../../core/art/level';
import type { Pictures } from '../../../../core/art/pictures';
import { clamp } from '../../../../core/clamp';
import { PUZZLE_MAP } from '../../../../core/kinds/puzzle/map-traits';
import type { Catalogue } from '../../../../core/level/catalogue';
import { type DrawnLayout, readLayout } from '../../../../core/level/layout';
import type { Puzzle } from '../../../../core/level/level';
import { memoizeLast } from '../../../../core/memoize';
import { newPen, paintScene, sceneOf } from '../../../canvas/sprites';
import { usePictures } from '../../../ui/pictures';
import { useFrames } from '../../../ui/use-frames';
import { drawRun } from '../playtest/draw-run';
import type { Playback } from '../playtest/playback';

/** In CSS pixels. */
const LARGEST_CELL = 96;

function paintBackdrop(layout: DrawnLayout, pictures: Pictures, cell: number): HTMLCanvasElement {
  const { width, height } = layout;
  const pen = newPen(width * cell, height * cell);
  paintScene(pen, sceneOf(layout, pictures), { x: 0, y: 0, width, height }, cell);
  return pen.canvas;
}

/** The whole map, since a program is planned from it, and the run on show. */
export const PuzzleCanvas = observer(function PuzzleCanvas({
  level,
  catalogue,
  playback,
}: {
  level: Puzzle;
  catalogue: Catalogue;
  playback: Playback;
}) {
  const element = useRef<HTMLCanvasElement>(null);
  const painted = useRef<unknown[]>([]);
  const [layout] = useState(() => readLayout(level, PUZZLE_MAP, catalogue)!);
  const pictures = usePictures();
  const [backdropOf] = useState(() => memoizeLast(paintBackdrop));
  const { run } = playback;
  useFrames(() => {
    const pen = element.current?.getContext('2d');
    if (!pen) return;
    const width = Math.round(pen.canvas.clientWidth * devicePixelRatio);
    const height = Math.round(pen.canvas.clientHeight * devicePixelRatio);
    const picture = [run, width, height];
    if (!run?.motion && picture.every((part, index) => part === painted.current[index])) return;
    painted.current = picture;
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    const fitting = Math.min(width / layout.width, height / layout.height);
    const cell = Math.floor(clamp(fitting, 1, LARGEST_CELL * devicePixelRatio));
    const [x, y] = [(width - layout.width * cell) >> 1, (height - layout.height * cell) >> 1];
    pen.reset();
    pen.drawImage(backdropOf(layout, pictures, cell), x, y);
    pen.setTransform(cell, 0, 0, cell, x, y);
    drawFigures(pen, run ? { target: layout.target } : layout);
    if (run) drawRun(pen, run, cell / devicePixelRatio);
  });
  return <canvas ref={element} role="img" aria-label="The map" />;
});
