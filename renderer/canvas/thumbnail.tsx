import { memo, type ReactElement, useEffect } from 'react';
import { useInView } from 'react-intersection-observer';
import { drawFigures } from '../../core/art/level';
import { wholeMap } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { usePictures } from '../ui/pictures';
import type { PixelSize } from './pixels';
import { paintScene, sceneOf } from './sprites';
import { sizeInPixels } from './view';

/** The size is in CSS pixels, and the level keeps its proportions within it. */
type ThumbnailProps = PixelSize & {
  layout: Layout;
  /** Blank cells stay clear, as a clip's do. */
  sparse?: boolean;
};

/** A small picture of a level. It is drawn only while it is in view, so a long list costs little. */
export const Thumbnail = memo(function Thumbnail({
  layout,
  width,
  height,
  sparse,
}: ThumbnailProps): ReactElement {
  const { ref, entry } = useInView();
  const pictures = usePictures();
  const canvas = entry?.isIntersecting ? (entry.target as HTMLCanvasElement) : undefined;
  useEffect(() => {
    const pen = canvas?.getContext('2d');
    if (!pen) return;
    const size = Math.ceil(Math.min(width / layout.width, height / layout.height) * devicePixelRatio);
    Object.assign(pen.canvas, sizeInPixels(layout, size));
    paintScene(pen, { ...sceneOf(layout, pictures), sparse }, wholeMap(layout), size);
    pen.scale(size, size);
    drawFigures(pen, layout);
  }, [canvas, layout, pictures, width, height, sparse]);
  const style = { flex: 'none', width, height, objectFit: 'contain' } as const;
  return <canvas ref={ref} width={1} height={1} aria-hidden style={style} />;
});
