// What the canvas draws to explain a level: routes, the boss's cone, whose tables are whose, and where the problems are.
import { dequal } from 'dequal';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { at, INK, line, trace } from '../../core/art/pen';
import { drawPiece, pieceOf } from '../../core/art/pieces';
import { routeTask, unreachableCells } from '../../core/edit/reach';
import { BUILT_IN_CATALOGUE } from '../../core/level/catalogue';
import { overlaps, rectOf } from '../../core/level/grid';
import { type Layout, pathOf, type PlacedObject } from '../../core/level/layout';
import type { Direction, Level, Point, Shift, Solution } from '../../core/level/level';

import { memoizeWeak } from '../../core/memoize';
import { resolveRules } from '../../core/kinds/shift/defaults';
import { bossCone } from '../../core/kinds/shift/play';
import { inBackground } from '../state/background';
import { useBestWin } from '../state/par';
import { worstFirst } from '../../core/level/problem';
import { useFindings } from '../state/problems';
import { useSelection } from '../state/selection';
import { Drawing } from './drawing';
import { COLOURS, drawAlert, drawBadge, drawFrames, drawPath, shapeOf } from './marks';

import { newPen } from './sprites';
import { cellsInView, type View } from './view';

/** Badges are left out on cells smaller than this, in CSS pixels. */
const LEAST_BADGE_CELL = 12;
const WAITER_COLOURS = ['#0b6e8a', '#9a4a00', '#2c6e2f', '#7a2f8f', '#3949ab'];
/** Only so many cones are worked out after each edit. */
const MOST_CONES = 8;

export function ParRoute({ level, view }: { level: Level; view: View }): ReactElement {
  const solution = useBestWin()?.solution;
  const [route, setRoute] = useState<{ solution: Solution; corners: Point[] }>();
  useEffect(() => {
    if (!solution) return undefined;
    return inBackground(async (runner) => {
      setRoute({ solution, corners: await runner.run(routeTask, { level, solution }) });
    });
  }, [level, solution]);
  const corners = route && dequal(route.solution, solution) ? route.corners : [];
  const draw = (pen: CanvasRenderingContext2D, pixel: number): void => {
    // A shift's route doubles back all the time, so arrows would say nothing: it is drawn as a worn track.
    if (level.kind === 'shift')
      line(
        pen,
        corners.flatMap(({ x, y }) => [x + 0.5, y + 0.5]),
        'rgba(20, 170, 110, 0.42)',
        Math.max(0.14, pixel),
      );
    else drawPath(pen, corners, Math.max(0.075, pixel), { line: COLOURS.route, edge: '#1a7f4f' });
  };
  return <Drawing view={view} draw={draw} />;
}

export function Unreachable({ level, view }: { level: Level; view: View }): ReactElement {
  const shape = useMemo(() => shapeOf(unreachableCells(level, BUILT_IN_CATALOGUE)), [level]);
  const hatch = useMemo(() => {
    const side = Math.round(8 * view.ratio);
    const tile = newPen(side, side);
    tile.scale(side, side);
    tile.fillStyle = 'rgba(35, 32, 48, 0.3)';
    tile.fillRect(0, 0, 1, 1);
    for (const x of [0, 1, 2]) line(tile, [x + 1, -1, x - 2, 2], 'rgba(35, 32, 48, 0.6)', 0.16);
    return tile.createPattern(tile.canvas, 'repeat');
  }, [view.ratio]);
  return (
    <Drawing
      view={view}
      draw={(pen) => {
        hatch?.setTransform(new DOMMatrix().scale(1 / view.cell));
        pen.fillStyle = hatch ?? INK;
        pen.fill(shape);
      }}
    />
  );
}

export function ProblemCells({ view }: { view: View }): ReactElement {
  const problems = worstFirst(useFindings());
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        const seen = cellsInView(view);
        // Errors come first in the list, and so are drawn last.
        for (const { cell, severity } of problems.toReversed()) {
          if (!cell || !overlaps(rectOf(cell), seen)) continue;
          drawFrames(pen, [rectOf(cell)], pixel, severity === 'error' ? COLOURS.bad : '#a86b00', true);
          if (1 / pixel >= LEAST_BADGE_CELL)
            drawAlert(pen, cell.x + 1 - 3 * pixel, cell.y + 3 * pixel, pixel * 0.85, severity);
        }
      }}
    />
  );
}

const conesOf = memoizeWeak<Shift, Map<string, Point[]>>(() => new Map());

function coneOf(level: Shift, { x, y }: Point, facing: Direction): Point[] {
  const [known, key] = [conesOf(level), `${x} ${y} ${facing}`];
  const cone = known.get(key) ?? bossCone(level, { x, y }, facing);
  known.set(key, cone);
  return cone;
}

/** `rules` is the level that gives the cone its range and walls; during a drag, `layout` is ahead of it. */
export function BossRoutes({
  layout,
  rules,
  view,
}: {
  layout: Layout;
  rules?: Shift;
  view: View;
}): ReactElement {
  const bosses = useMemo(() => layout.objects.filter(({ type }) => type === 'boss'), [layout]);
  const range = (rules && resolveRules(rules).boss?.rangeCells) ?? 0;
  const cone = useMemo(
    () =>
      shapeOf(
        rules
          ? bosses.slice(0, MOST_CONES).flatMap((boss) => coneOf(rules, boss, pieceOf(layout, boss).facing))
          : [],
      ),
    [rules, layout, bosses],
  );
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        pen.fillStyle = 'rgba(255, 70, 70, 0.27)';
        pen.fill(cone);
        pen.save();
        pen.clip(cone);
        // Arcs spread from his eyes, so that the cone reads as a gaze and not only as a tint.
        for (const { x, y } of bosses.slice(0, MOST_CONES)) {
          pen.beginPath();
          for (let radius = 1; radius <= range + 1; radius += 0.5) {
            pen.moveTo(x + 0.5 + radius, y + 0.5);
            pen.arc(x + 0.5, y + 0.5, radius, 0, Math.PI * 2);
          }
          trace(pen, 'rgba(255, 255, 255, 0.3)', 3 * pixel);
          trace(pen, 'rgba(179, 32, 46, 0.55)', pixel);
        }
        pen.restore();
        for (const boss of bosses) {
          const route = pathOf(boss);
          if (route.length === 0) continue;

          drawPath(
            pen,
            [boss, ...route, boss],
            Math.max(0.055, 1.5 * pixel),
            { line: COLOURS.boss, edge: '#ffffff' },
            true,
          );
          at(pen, boss.x, boss.y, 0, () => drawPiece(pen, pieceOf(layout, boss)));
          for (const { x, y, index } of route)
            drawBadge(pen, x + 0.5, y + 0.5, Math.max(0.22, 6 * pixel), String(index + 1), COLOURS.boss);
        }
      }}
    />
  );
}

/** A waiter and his tables carry the same letter: A for the first in the file. */
export function waiterLetter(index: number): string {
  return `${String.fromCharCode(65 + (index % 26))}${index < 26 ? '' : Math.floor(index / 26)}`;
}

export function TableOwners({ layout, view }: { layout: Layout; view: View }): ReactElement {
  const selected = useSelection(({ selection }) => selection.objects);
  const teams = useMemo(() => {
    const tables = layout.objects.filter(({ type, fields }) => type === 'table' && fields.waiter);
    return layout.objects
      .filter(({ type }) => type === 'waiter')
      .map((waiter) => ({ waiter, tables: tables.filter(({ fields }) => fields.waiter === waiter.id) }));
  }, [layout]);
  const middle = ({ x, y, width, height }: PlacedObject): Point => ({
    x: x + (width - 1) / 2,
    y: y + (height - 1) / 2,
  });
  return (
    <Drawing
      view={view}
      draw={(pen, pixel) => {
        const [seen, chosen] = [cellsInView(view), new Set(selected)];
        teams.forEach(({ waiter, tables }, index) => {
          const colour = WAITER_COLOURS[index % WAITER_COLOURS.length] ?? INK;
          for (const table of tables.filter(({ id }) => chosen.has(id) || chosen.has(waiter.id)))
            drawPath(pen, [waiter, middle(table)], 1.5 * pixel, { line: colour, edge: '#ffffff' }, true);
          if (1 / pixel < LEAST_BADGE_CELL) return;
          for (const { x, y, width } of [waiter, ...tables].filter((object) => overlaps(object, seen)))
            drawBadge(
              pen,
              x + width - 0.16,
              y + 0.16,
              Math.max(0.16, 6 * pixel),
              waiterLetter(index),
              colour,
            );
        });
      }}
    />
  );
}
