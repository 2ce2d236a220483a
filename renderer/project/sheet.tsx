// A picture, enlarged, on which a rectangle is picked by the pointer or the arrow keys.
import { type KeyboardEvent, type PointerEvent, type ReactElement, useEffect, useRef } from 'react';
import type { LoadedPicture } from '../../core/art/pictures';
import type { Point, Rect } from '../../core/level/grid';
import { type SheetGrid, tilesBetween } from './sheet-grid';

/** Lines that are closer on screen would hide the picture. */
const LEAST_GRID_PIXELS = 6;
const ARROWS: Readonly<Record<string, Point | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface SheetProps {
  picture: LoadedPicture;
  zoom: number;
  grid: SheetGrid;
  rect: Rect;
  onChange: (rect: Rect) => void;
}

export function Sheet({ picture, zoom, grid, rect, onChange }: SheetProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const frame = useRef<HTMLDivElement>(null);
  const pressed = useRef<Point>(undefined);
  const { width, height } = picture;
  const [across, down] = [grid.width + grid.gap, grid.height + grid.gap];
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    pen?.clearRect(0, 0, width, height);
    pen?.drawImage(picture.image as CanvasImageSource, 0, 0);
  }, [picture, width, height]);
  // The pointer is on what it picks, but the keys, the numbers and the zoom can take it out of sight.
  useEffect(() => {
    if (!pressed.current) frame.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [rect.x, rect.y, zoom]);

  const onPointer = (event: PointerEvent): void => {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const pixel = { x: (event.clientX - left) / zoom, y: (event.clientY - top) / zoom };
    if (event.type === 'pointerdown' && event.button === 0) {
      event.currentTarget.setPointerCapture(event.pointerId);
      pressed.current = pixel;
    }
    if (pressed.current) onChange(tilesBetween(pressed.current, pixel, grid, picture));
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const stepped = ({ x, y }: Point): Point => ({ x: x + step.x * across, y: y + step.y * down });
    const isWhole = rect.width === width && rect.height === height;
    const end = { x: rect.x + rect.width - 1, y: rect.y + rect.height - 1 };
    if (isWhole && !event.shiftKey) return onChange(tilesBetween(rect, rect, grid, picture));
    const moved = stepped(rect);
    const fits =
      moved.x >= 0 && moved.y >= 0 && moved.x + rect.width <= width && moved.y + rect.height <= height;
    if (event.shiftKey) onChange(tilesBetween(rect, stepped(end), grid, picture));
    else if (fits) onChange({ ...rect, ...moved });
  };
  return (
    <div
      className="sheet-view box"
      role="application"
      aria-label="Sheet. Arrows move the sprite, and with Shift resize it."
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div
        className="sheet"
        style={{ width: width * zoom, height: height * zoom }}
        onPointerDown={onPointer}
        onPointerMove={onPointer}
        onLostPointerCapture={() => (pressed.current = undefined)}
      >
        <canvas
          ref={canvas}
          width={width}
          height={height}
          style={{ imageRendering: zoom >= 1 ? 'pixelated' : 'auto' }}
        />
        {Math.min(across, down) * zoom >= LEAST_GRID_PIXELS && (
          <div
            className="sheet-grid"
            style={{ inset: grid.margin * zoom, backgroundSize: `${across * zoom}px ${down * zoom}px` }}
          />
        )}
        <div
          ref={frame}
          className="sheet-frame"
          style={{
            left: rect.x * zoom,
            top: rect.y * zoom,
            width: rect.width * zoom,
            height: rect.height * zoom,
          }}
        />
      </div>
    </div>
  );
}
