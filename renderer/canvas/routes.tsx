// The routes of the objects whose type has a `path`.
import type Konva from 'konva';
import { observer } from 'mobx-react-lite';
import type { PropsWithChildren } from 'react';
import { Shape } from 'react-konva/lib/ReactKonvaCore';
import { at } from '../../core/art/pen';
import { drawPiece, pieceOf } from '../../core/art/pieces';
import type { Point } from '../../core/level/grid';
import { pathOf } from '../../core/level/layout';
import { usePictures } from '../ui/pictures';
import type { Mark } from './drag';
import { type Draw, Drawing } from './drawing';
import { routeOwner } from './gestures/route';
import type { GuideProps } from './kind-on-canvas';
import { COLOURS, drawBadge, drawPath, hitBox } from './marks';
import { pixelInCells } from './view';

function drawRoutePoint(pen: Konva.Context, { x, y }: Point, index: number, pixel: number): void {
  drawBadge(pen, { x: x + 0.5, y: y + 0.5 }, Math.max(0.22, 6 * pixel), String(index + 1), COLOURS.route);
}

/**
 * The points of the route that is being edited are nodes. They take the pointer even while the routes are not shown.
 * `children` are drawn over the routes' lines and under their points.
 */
export const Routes = observer(function Routes(props: PropsWithChildren<GuideProps & { isShown: boolean }>) {
  const { canvas, layout, view, isShown, children } = props;
  const pictures = usePictures();
  const edited = routeOwner(layout, canvas.session.selection);
  const owners = layout.objects.filter(({ objectType }) => objectType.path);
  const drawLines: Draw = (pen, pixel) => {
    for (const owner of owners) {
      const points = pathOf(owner);
      if (points.length === 0) continue;
      const colours = { line: COLOURS.route, edge: '#ffffff' };
      drawPath(pen, [owner, ...points, owner], Math.max(0.055, 1.5 * pixel), colours, true);
      at(pen, owner.x, owner.y, 0, () => drawPiece(pen, pieceOf(layout, owner, pictures)));
    }
  };
  const drawPoints: Draw = (pen, pixel) => {
    for (const owner of owners)
      if (owner !== edited) for (const point of pathOf(owner)) drawRoutePoint(pen, point, point.index, pixel);
  };
  return (
    <>
      {isShown && <Drawing view={view} draw={drawLines} />}
      {children}
      {isShown && <Drawing view={view} draw={drawPoints} />}
      {(edited ? pathOf(edited) : []).map(({ x, y, index }) => (
        <Shape
          key={index}
          mark={{ type: 'route-point', index } satisfies Mark}
          x={x}
          y={y}
          opacity={isShown ? 1 : 0}
          sceneFunc={(pen) => drawRoutePoint(pen, { x: 0, y: 0 }, index, pixelInCells(view))}
          hitFunc={hitBox(0, 1)}
        />
      ))}
    </>
  );
});
