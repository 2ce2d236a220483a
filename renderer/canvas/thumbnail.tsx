import { memo, type ReactElement, useEffect, useRef } from 'react';
import { drawFigures } from '../../core/art/level';
import { wholeMap } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import type { PixelSize } from './pixels';
import { paintScene, sceneOf } from './sprites';
import { sizeInPixels } from './view';

/** The size is in CSS pixels, and the level keeps its proportions within it. */
type ThumbnailProps = PixelSize & { layout: Layout };

/** A small picture of a level. It is drawn once it scrolls into view, so a long list costs little. */
export const Thumbnail = memo(function Thumbnail({ layout, width, height }: ThumbnailProps): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      const size = Math.ceil(Math.min(width / layout.width, height / layout.height) * devicePixelRatio);
      Object.assign(pen.canvas, sizeInPixels(layout, size));
      paintScene(pen, sceneOf(layout), wholeMap(layout), size);
      pen.scale(size, size);
      drawFigures(pen, layout);
    });
    observer.observe(pen.canvas);
    return () => observer.disconnect();
  }, [layout, width, height]);
  return (
    <canvas
      ref={canvas}
      width={1}
      height={1}
      aria-hidden
      style={{ flex: 'none', width, height, objectFit: 'contain' }}
    />
  );
});
