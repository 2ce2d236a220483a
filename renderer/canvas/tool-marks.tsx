// The selection, and what the tool in hand is about to do.
import { type ReactElement, useMemo } from 'react';
import { drawFigures } from '../../core/art/level';
import { type Selection, selectedThings } from '../../core/edit/things';
import { shiftKind } from '../../core/kinds/shift/kind';
import { overlaps } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { Drawing } from './drawing';
import { resizable } from './gestures';
import type { Hover } from './hover';
import { COLOURS, drawAlert, drawCursor, drawFrames, drawHandles, shapeOf } from './marks';
import { paintScene, sceneOf } from './sprites';
import { useCanvas } from './state';
import { cellsInView, type View } from './view';

interface Props {
  layout: Layout;
  view: View;
}

export function SelectionMarks({ layout, view, selection }: Props & { selection: Selection }): ReactElement {
  const tool = useCanvas((state) => state.tool);
  const things = useMemo(() => selectedThings(layout, selection), [layout, selection]);
  const sized = tool === 'select' && resizable(layout, selection);
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        const [seen, colour, { cells }] = [cellsInView(view), COLOURS.selection, selection];
        if (cells) {
          pen.fillStyle = 'rgba(139, 69, 230, 0.16)';
          pen.fillRect(cells.x, cells.y, cells.width, cells.height);
          drawFrames(pen, [cells], pixel, colour, true);
        }
        drawFrames(
          pen,
          things.filter((thing) => overlaps(thing, seen)),
          pixel,
          colour,
        );
        if (sized) drawHandles(pen, sized, pixel);
      }}
    />
  );
}

function drawGhost(pen: CanvasRenderingContext2D, { frame, ghost }: Hover, layout: Layout, view: View): void {
  if (!ghost) return;
  pen.save();
  pen.globalAlpha = 0.72;
  pen.translate(frame.x, frame.y);
  drawFigures(pen, ghost);
  pen.scale(1 / view.cell, 1 / view.cell);
  const scene = sceneOf({
    ...layout,
    kind: shiftKind,
    cells: ghost.cells ?? [],
    objects: ghost.objects ?? [],
  });
  paintScene(pen, { ...scene, sparse: true }, { ...frame, x: 0, y: 0 }, view.cell);
  pen.restore();
}

export function HoverMarks({ layout, view, hover }: Props & { hover: Hover }): ReactElement {
  const reach = useMemo(() => hover.reach && shapeOf(hover.reach), [hover.reach]);
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        const { frame, misfit } = hover;
        pen.fillStyle = 'rgba(139, 69, 230, 0.28)';
        if (reach) pen.fill(reach);
        drawGhost(pen, hover, layout, view);
        drawFrames(
          pen,
          [frame],
          misfit ? pixel : pixel / 2,
          misfit ? COLOURS.bad : COLOURS.selection,
          misfit !== undefined,
        );
        if (misfit) drawAlert(pen, frame.x + frame.width, frame.y, pixel, 'error');
      }}
    />
  );
}

export function KeyboardCursor({ view }: { view: View }): ReactElement {
  const cursor = useCanvas((state) => state.cursor);
  return <Drawing view={view} draw={(pen, pixel) => drawCursor(pen, cursor, pixel)} />;
}
