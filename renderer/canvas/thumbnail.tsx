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

/**
 * A small picture of a level. It is drawn only while it is in view, so a long list costs little. It is shown as an image,
 * since each canvas in the page is a layer of its own, which costs every frame some time.
 */
export const Thumbnail = memo(function Thumbnail({
  layout,
  width,
  height,
  sparse,
}: ThumbnailProps): ReactElement {
  const { ref, entry } = useInView();
  const pictures = usePictures();
  const frame = entry?.isIntersecting ? (entry.target as HTMLElement) : undefined;
  useEffect(() => {
    if (!frame) return;
    const pen = document.createElement('canvas').getContext('2d')!;
    const size = Math.ceil(Math.min(width / layout.width, height / layout.height) * devicePixelRatio);
    Object.assign(pen.canvas, sizeInPixels(layout, size));
    paintScene(pen, { ...sceneOf(layout, pictures), sparse }, wholeMap(layout), size);
    pen.scale(size, size);
    drawFigures(pen, layout);
    frame.style.setProperty('background', `url(${pen.canvas.toDataURL()}) center / contain no-repeat`);
  }, [frame, layout, pictures, width, height, sparse]);
  const style = { display: 'inline-block', flex: 'none', width, height };
  return <span ref={ref} className="thumbnail" aria-hidden style={style} />;
});
