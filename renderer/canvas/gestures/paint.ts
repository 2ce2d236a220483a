// The brush, line, rectangle, fill and eraser.
import { visibleCells } from '../../../core/art/level';
import { erase } from '../../../core/edit/arrange';
import { paint } from '../../../core/edit/cells';
import { canPaint } from '../../../core/edit/fit';
import { floodPoints, linePoints, onEdge, onMap, spanning } from '../../../core/edit/shapes';
import { thingName, thingsAt } from '../../../core/edit/things';
import { type Point, pointsIn, rectOf } from '../../../core/level/grid';
import type { Layout } from '../../../core/level/layout';
import type { Cell } from '../../../core/level/level';
import type { Dragged, Gesture, Press } from '../drag';
import type { CanvasState } from '../state';

/** Why the cell cannot be painted, if something on it is the cause. */
export function paintMisfit(layout: Layout, point: Point, cell: Cell): string | undefined {
  const [thing] = canPaint(layout, point, cell) ? [] : thingsAt(layout, point);
  return thing && `${thingName(thing)} is in the way`;
}

/** Floods the map as it is drawn, so that a wall which only stands in for furniture does not join the walls beside it. */
export function floodAt(layout: Layout, cell: Point): Point[] {
  return floodPoints(visibleCells(layout), cell);
}

type Shape = (dragged: Dragged, layout: Layout, press: Press) => readonly Point[];

/** The cells that each painting tool covers. */
export const SHAPES = {
  brush: ({ cells }) => cells,
  line: ({ from, to }) => linePoints(from, to),
  rectangle: ({ from, to }, layout, { shift }) => {
    const frame = onMap(spanning(from, to), layout);
    return pointsIn(frame).filter((point) => !shift || onEdge(frame, point));
  },
  fill: ({ to }, layout) => floodAt(layout, to),
} satisfies Record<string, Shape>;

export function paintGesture(canvas: CanvasState, shape: Shape, press: Press): Gesture | string {
  const { toPaint } = canvas.toolbox;
  const edit: Gesture['edit'] = (layout, dragged) => {
    const painted = paint(layout, shape(dragged, layout, press), toPaint);
    const misfit = painted === layout ? paintMisfit(layout, dragged.to, toPaint) : undefined;
    return { layout: painted, selection: canvas.session.selection, frame: rectOf(dragged.to), misfit };
  };
  return canvas.layers.whyReadOnly('terrain') ?? { label: `Paint ${toPaint}`, edit };
}

export function eraseGesture({ layers, session }: CanvasState): Gesture {
  return {
    label: 'Erase',
    edit: (layout, { cells }) => ({
      layout: erase(layout, cells, { thing: layers.canEdit, terrain: !layers.whyReadOnly('terrain') }),
      selection: session.selection,
    }),
  };
}
