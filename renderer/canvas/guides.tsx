// The guides that every kind of level has: par's route, the unreachable cells and the cells with problems.
import { computed } from 'mobx';
import { observer } from 'mobx-react-lite';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { INK } from '../../core/art/paint';
import { line } from '../../core/art/pen';
import { routeTask, unreachableCells } from '../../core/edit/reach';
import { overlaps, rectOf } from '../../core/level/grid';
import type { Waypoint } from '../../core/level/level-kind';
import { worstFirst } from '../../core/level/problem';
import { JobCache, type JobRequest, PRIORITY } from '../studio/job-cache';
import type { Session } from '../studio/session';
import { useJob } from '../ui/studio-context';
import { drawRoute } from './draw-route';
import { type Draw, Drawing } from './drawing';
import { COLOURS, drawAlert, drawFrames, hasRoomForBadges, shapeOf } from './marks';
import { RoutePicture } from './route-picture';
import { newPen } from './sprites';
import { CanvasState, type Proposal } from './state';
import { cellsInView, type View } from './view';

type Props = { session: Session; view: View };

/** The route that a solution takes, and that solution as JSON. */
type Route = { solution: string; points: Waypoint[] };

class ParRoutes extends JobCache<Route> {
  constructor({ studio }: Session) {
    super(studio.pool, { priority: PRIORITY.shown, capacity: 1 });
  }
}

const RouteDrawing = observer(function RouteDrawing({
  session,
  view,
  picture,
}: Props & { picture: RoutePicture }) {
  const canvas = session.part(CanvasState);
  // Only a move onto or off a stop draws the route again.
  const pointedAt = useMemo(
    () => computed(() => (canvas.cursorBy && !canvas.drag ? picture.stopAt(canvas.cursor) : undefined)),
    [canvas, picture],
  ).get();
  return <Drawing view={view} draw={(pen) => drawRoute(pen, view, picture, pointedAt)} />;
});

export const ParRoute = observer(function ParRoute({ session, view }: Props) {
  const { playable: level, kind: levelKind } = session.document.checked;
  const solution = session.bestWin?.solution;
  const json = useMemo(() => JSON.stringify(solution), [solution]);
  const request = useMemo((): JobRequest<Route> | undefined => {
    if (!level || !solution) return undefined;
    return {
      key: levelKind.playKey(level) + json,
      work: async (runner) => ({ solution: json, points: await runner.run(routeTask, { level, solution }) }),
    };
  }, [level, levelKind, solution, json]);
  const { value, failure } = useJob(session.part(ParRoutes), request) ?? {};
  useEffect(() => {
    if (failure) session.studio.notices.reportError(failure);
  }, [session, failure]);
  // After an edit that keeps the solution, its last route stays until the new one is known, so that it does not blink.
  const [route, setRoute] = useState(value);
  if (value && value !== route) setRoute(value);
  const points = level && route && route.solution === json ? route.points : undefined;
  const picture = useMemo(() => points && new RoutePicture(points), [points]);
  return picture && <RouteDrawing session={session} view={view} picture={picture} />;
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
  const listed = worstFirst(session.problems.findings);
  const draw: Draw = (pen, pixel) => {
    const inView = cellsInView(view);
    for (const [severity, colour] of [
      ['warning', '#a86b00'],
      ['error', COLOURS.bad],
    ] as const) {
      const cells = listed.flatMap((finding) => (finding.severity === severity && finding.cell) || []);
      const rects = cells.map(rectOf).filter((rect) => overlaps(rect, inView));
      if (rects.length > 0) drawFrames(pen, view, rects, colour, 'dashed');
      for (const { x, y } of hasRoomForBadges(pixel) ? rects : [])
        drawAlert(pen, view, { x: x + 1 - 3 * pixel, y: y + 3 * pixel }, 17, severity);
    }
  };
  return <Drawing view={view} draw={draw} />;
});

export function ProposalMarks({ proposal, view }: { proposal: Proposal; view: View }): ReactElement {
  const picture = useMemo(() => new RoutePicture(proposal.route), [proposal]);
  return (
    <>
      <Drawing view={view} draw={(pen) => drawRoute(pen, view, picture, undefined)} />
      <Drawing view={view} draw={(pen) => drawFrames(pen, view, proposal.marked, COLOURS.selection)} />
    </>
  );
}
