// The guides that every kind of level has: par's route, the unreachable cells and the cells with problems.
import { observer } from 'mobx-react-lite';
import { useEffect, useMemo, useState } from 'react';
import { INK } from '../../core/art/paint';
import { line } from '../../core/art/pen';
import { routeTask, unreachableCells } from '../../core/edit/reach';
import { overlaps, type Point, rectOf } from '../../core/level/grid';
import { worstFirst } from '../../core/level/problem';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import type { Session } from '../studio/session';
import { useJob } from '../ui/studio-context';
import { type Draw, Drawing } from './drawing';
import type { KindOnCanvas } from './kind-on-canvas';
import { COLOURS, drawAlert, drawFrames, hasRoomForBadges, shapeOf } from './marks';
import { newPen } from './sprites';
import { cellsInView, type View } from './view';

type Props = { session: Session; view: View };

/** The bends of the route that a solution takes, and that solution as JSON. */
type Route = { solution: string; corners: Point[] };

class ParRoutes extends JobCache<Route> {
  constructor({ studio }: Session) {
    super(studio.pool, { priority: PRIORITY.shown, capacity: 1 });
  }
}

export const ParRoute = observer(function ParRoute(props: Props & { kind: KindOnCanvas }) {
  const { session, view, kind } = props;
  const { playable: level, kind: levelKind } = session.document.checked;
  const solution = session.bestWin?.solution;
  const json = useMemo(() => JSON.stringify(solution), [solution]);
  const request = useMemo((): JobRequest<Route> | undefined => {
    if (!level || !solution) return undefined;
    return {
      key: levelKind.playKey(level) + json,
      work: async (runner) => ({ solution: json, corners: await runner.run(routeTask, { level, solution }) }),
    };
  }, [level, levelKind, solution, json]);
  const { value, failure } = useJob(session.part(ParRoutes), request) ?? {};
  useEffect(() => {
    if (failure) session.studio.notices.reportError(failure);
  }, [session, failure]);
  // After an edit that keeps the solution, its last route stays until the new one is known, so that it does not blink.
  const [route, setRoute] = useState(value);
  if (value && value !== route) setRoute(value);
  const corners = level && route && route.solution === json ? route.corners : [];
  return <Drawing view={view} draw={(pen, pixel) => kind.drawParRoute(pen, corners, pixel)} />;
});

export const Unreachable = observer(function Unreachable({ session, view }: Props) {
  const { level, catalogue } = session.document.checked;
  const shape = useMemo(() => shapeOf(level ? unreachableCells(level, catalogue) : []), [level, catalogue]);
  const hatch = useMemo(() => {
    const side = Math.round(8 * view.ratio);
    const tile = newPen(side, side);
    tile.scale(side, side);
    tile.fillStyle = 'rgba(35, 32, 48, 0.3)';
    tile.fillRect(0, 0, 1, 1);
    for (const x of [0, 1, 2]) line(tile, [x + 1, -1, x - 2, 2], 'rgba(35, 32, 48, 0.6)', 0.16);
    return tile.createPattern(tile.canvas, 'repeat');
  }, [view.ratio]);
  const draw: Draw = (pen) => {
    hatch?.setTransform(new DOMMatrix().scale(1 / view.cellSize));
    pen.fillStyle = hatch ?? INK;
    pen.fill(shape);
  };
  return <Drawing view={view} draw={draw} />;
});

export const ProblemCells = observer(function ProblemCells({ session, view }: Props) {
  const worstLast = worstFirst(session.problems.findings).toReversed();
  const draw: Draw = (pen, pixel) => {
    const inView = cellsInView(view);
    for (const { cell, severity } of worstLast) {
      if (!cell || !overlaps(rectOf(cell), inView)) continue;
      drawFrames(pen, view, [rectOf(cell)], severity === 'error' ? COLOURS.bad : '#a86b00', 'dashed');
      if (hasRoomForBadges(pixel))
        drawAlert(pen, { x: cell.x + 1 - 3 * pixel, y: cell.y + 3 * pixel }, pixel * 0.85, severity);
    }
  };
  return <Drawing view={view} draw={draw} />;
});
