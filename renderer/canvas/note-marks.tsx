// Notes on the map: a mark in the corner of each cell that has one, and the text of that under the cursor.
import type { ReactElement } from 'react';
import { INK } from '../../core/art/paint';
import { at, line, polygon, trace } from '../../core/art/pen';
import { clamp } from '../../core/clamp';
import { contains, fitsOnMap, type Point, rectOf } from '../../core/level/grid';
import type { Layout } from '../../core/level/layout';
import { notesAt, notesOf } from '../../core/level/notes';
import { type Draw, Drawing } from './drawing';
import { COLOURS, hasRoomForBadges } from './marks';
import { cellsInView, middleOf, type View } from './view';

type Props = { layout: Layout; view: View };

const LINE_HEIGHT = 18;

export function NoteMarks({ layout, view }: Props): ReactElement | null {
  const notes = notesOf(layout.value);
  if (notes.length === 0) return null;
  const draw: Draw = (pen, pixel) => {
    const [inView, side] = [cellsInView(view), clamp(0.36, 7 * pixel, 15 * pixel)];
    for (const { cell } of notes) {
      if (!cell || !contains(inView, cell) || !fitsOnMap(rectOf(cell), layout)) continue;
      at(pen, cell.x + 2 * pixel, cell.y + 2 * pixel, 0, () => {
        pen.scale(side, side);
        polygon(pen, [0, 0, 1, 0, 1, 0.65, 0.65, 1, 0, 1], COLOURS.note);
        trace(pen, INK, (1.25 * pixel) / side);
        if (!hasRoomForBadges(pixel)) return;
        line(pen, [0.25, 0.33, 0.75, 0.33], INK, pixel / side);
        line(pen, [0.25, 0.62, 0.55, 0.62], INK, pixel / side);
      });
    }
  };
  return <Drawing view={view} draw={draw} />;
}

/** It opens toward the middle of the panel, where there is most room. The live region reads the same text out. */
export function NoteTip({ layout, view, cell }: Props & { cell: Point }): ReactElement | null {
  const notes = notesAt(layout.value, cell);
  if (notes.length === 0) return null;
  const { x, y } = middleOf(view, cell);
  const [width, height] = [view.width / view.ratio, view.height / view.ratio];
  const half = view.cellSize / view.ratio / 2;
  const [isRight, isLow] = [x > width / 2, y > height / 2];
  const across = Math.max(4, (isRight ? width - x : x) - half);
  const down = (isLow ? height - y : y) + half + 4;
  const style = {
    [isRight ? 'right' : 'left']: across,
    [isLow ? 'bottom' : 'top']: down,
    maxWidth: Math.min(320, width - across - 4),
  };
  const lines = Math.max(1, Math.floor((height - down - 14) / LINE_HEIGHT));
  return (
    <div className="note-tip" style={style} aria-hidden>
      <p style={{ WebkitLineClamp: lines, lineHeight: `${LINE_HEIGHT}px` }}>
        {notes.map(({ text }) => text).join('\n\n')}
      </p>
    </div>
  );
}
