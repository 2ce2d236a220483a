import type Konva from 'konva';
import type { ReactElement } from 'react';
import { Shape } from 'react-konva/lib/ReactKonvaCore';
import { pixelInCells, type View } from './view';

/** `pen` is in cell units, as the whole Stage is, and `pixel` is the length of a CSS pixel in them. */
export type Draw = (pen: Konva.Context, pixel: number) => void;

/** A picture that the pointer passes through: one Konva node, however much it draws. */
export function Drawing({ view, draw }: { view: View; draw: Draw }): ReactElement {
  return <Shape listening={false} sceneFunc={(pen) => draw(pen, pixelInCells(view))} />;
}
