// What the chosen tool is about to do.
import type Konva from 'konva';
import { type ReactElement, useMemo } from 'react';
import { drawFigures } from '../../core/art/level';
import { at } from '../../core/art/pen';
import type { Pictures } from '../../core/art/pictures';
import { wholeMap } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { usePictures } from '../ui/pictures';
import { type Draw, Drawing } from './drawing';
import type { Hover } from './hover';
import { COLOURS, drawAlert, drawFrames, shapeOf } from './marks';
import { paintScene, piecesOf, sceneOf } from './sprites';
import type { View } from './view';

type Props = { layout: Layout; view: View; hover: Hover };

function drawGhost(
  pen: Konva.Context,
  { layout, view, hover: { frame, ghost } }: Props,
  pictures: Pictures,
): void {
  if (!ghost) return;
  const { cells = [], objects = [] } = ghost;
  const scene = {
    ...sceneOf(layout, pictures),
    cells,
    pieces: piecesOf({ cells, objects }, pictures),
    sparse: true,
  };
  at(pen, frame.x, frame.y, 0, () => {
    pen.globalAlpha = 0.72;
    drawFigures(pen, ghost);
    pen.scale(1 / view.cellSize, 1 / view.cellSize);
    paintScene(pen, scene, wholeMap(frame), view.cellSize);
  });
}

export function HoverMarks({ layout, view, hover }: Props): ReactElement {
  const { frame, misfit, flooded } = hover;
  const pictures = usePictures();
  const flood = useMemo(() => flooded && shapeOf(flooded), [flooded]);
  const draw: Draw = (pen) => {
    pen.fillStyle = 'rgba(139, 69, 230, 0.28)';
    if (flood) pen.fill(flood);
    drawGhost(pen, { layout, view, hover }, pictures);
    drawFrames(pen, view, [frame], misfit ? COLOURS.bad : COLOURS.selection, misfit ? 'dashed' : 'thin');
    if (misfit) drawAlert(pen, view, { x: frame.x + frame.width, y: frame.y }, 20, 'error');
  };
  return <Drawing view={view} draw={draw} />;
}
