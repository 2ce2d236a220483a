import type { ReactElement } from 'react';
import type { Clip } from '../../core/edit/clip';
import type { PixelSize } from './pixels';
import { Thumbnail } from './thumbnail';

/** A clip on a plain floor, which shows through its blank cells. */
export function StampPicture({ clip, width, height }: PixelSize & { clip: Clip }): ReactElement {
  return (
    <span className="swatch stamp-picture">
      <Thumbnail layout={clip} width={width} height={height} sparse />
    </span>
  );
}
