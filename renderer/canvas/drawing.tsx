import type { ReactElement } from 'react';
import { Shape } from 'react-konva';
import type { View } from './view';

interface DrawingProps {
  view: View;
  /** The pen is in cell units, and `pixel` is the length of a CSS pixel in them. */
  draw: (pen: CanvasRenderingContext2D, pixel: number) => void;
}

/** One Konva node, however much it draws. */
export function Drawing({ view, draw }: DrawingProps): ReactElement {
  return (
    <Shape
      sceneFunc={({ _context: pen }) => {
        pen.save();
        pen.setTransform(view.cell, 0, 0, view.cell, view.x, view.y);
        draw(pen, view.ratio / view.cell);
        pen.restore();
      }}
    />
  );
}
