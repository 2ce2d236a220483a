// Which waiter serves which tables.
import { observer } from 'mobx-react-lite';
import { useMemo } from 'react';
import { cycled } from '../../../../core/art/paint';
import { overlaps } from '../../../../core/level/grid';
import { type Draw, Drawing } from '../../../canvas/drawing';
import type { GuideProps } from '../../../canvas/kind-on-canvas';
import { drawBadge, drawPath, hasRoomForBadges } from '../../../canvas/marks';
import { cellsInView } from '../../../canvas/view';

const WAITER_COLOURS = ['#0b6e8a', '#9a4a00', '#2c6e2f', '#7a2f8f', '#3949ab'] as const;

/** A waiter and his tables carry the same letter: A for the first in the file. */
export function waiterLetter(index: number): string {
  return `${String.fromCharCode(65 + (index % 26))}${index < 26 ? '' : Math.floor(index / 26)}`;
}

export const TableOwners = observer(function TableOwners({ canvas, layout, view }: GuideProps) {
  const { selection } = canvas.session;
  const teams = useMemo(() => {
    const tables = layout.objects.filter(({ playsAs, fields }) => playsAs === 'table' && fields.waiter);
    return layout.objects
      .filter(({ playsAs }) => playsAs === 'waiter')
      .map((waiter) => ({ waiter, tables: tables.filter(({ fields }) => fields.waiter === waiter.id) }));
  }, [layout]);
  const draw: Draw = (pen, pixel) => {
    const [inView, selected] = [cellsInView(view), new Set(selection.objects)];
    teams.forEach(({ waiter, tables }, index) => {
      const [colour, letter] = [cycled(WAITER_COLOURS, index), waiterLetter(index)];
      for (const { id, x, y, width, height } of tables) {
        const middle = { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
        if (selected.has(id) || selected.has(waiter.id))
          drawPath(pen, [waiter, middle], 1.5 * pixel, { line: colour, edge: '#ffffff' }, true);
      }
      if (!hasRoomForBadges(pixel)) return;
      for (const { x, y, width } of [waiter, ...tables].filter((object) => overlaps(object, inView)))
        drawBadge(pen, { x: x + width - 0.16, y: y + 0.16 }, Math.max(0.16, 6 * pixel), letter, colour);
    });
  };
  return <Drawing view={view} draw={draw} />;
});
