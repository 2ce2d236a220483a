import { type ReactElement, useEffect, useRef } from 'react';

interface SwatchProps {
  /** In CSS pixels. */
  size: number;
  /** How many cells fit along a side. */
  cells?: number;
  draw: (pen: CanvasRenderingContext2D) => void;
}

/** A small square of the level's art, for a button. */
export function Swatch({ size, cells = 1, draw }: SwatchProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const side = Math.round(size * devicePixelRatio);
    Object.assign(pen.canvas, { width: side, height: side });
    pen.scale(side / cells, side / cells);
    draw(pen);
  }, [size, cells, draw]);
  return <canvas ref={canvas} className="swatch" aria-hidden style={{ width: size, height: size }} />;
}
