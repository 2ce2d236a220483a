// The cells of an imported level.
import { CELLS, isBlocked } from '../../level/cell-kinds';
import { type Point, pointsIn, wholeMap } from '../../level/grid';
import type { Cell, Mapping } from '../../level/level';
import { onMap } from '../../edit/shapes';
import { type ForeignMap, type ForeignObject, cornersOf, nearestCells, type Pixel } from './foreign-map';
import { BY_TILE, type Figure, IGNORE, isFigure, layerKey, ruleFor } from './mapping';

export interface PaintedCells {
  /** `cells[y][x]` */
  cells: Cell[][];
  /** The first cell with a tile that stands for the player, and for the target. */
  figures: Partial<Record<Figure, Point>>;
}

export function asCell(use: string | undefined): Cell | undefined {
  return CELLS.find((cell) => cell === use);
}

/** A wall on any layer is a wall. Otherwise the top layer decides, so that a bridge leads over water. */
function paint(cells: Cell[][], { x, y }: Point, cell: Cell): void {
  const row = cells[y];
  if (row?.[x] && !isBlocked(row[x])) row[x] = cell;
}

export function paintLayers(map: ForeignMap, mapping: Mapping): PaintedCells {
  const layers = map.layers
    .map((layer) => ({
      ...layer,
      rule:
        ruleFor(mapping, 'layers', layerKey(map, layer)) ?? ruleFor(mapping, 'layers', layer.name) ?? BY_TILE,
    }))
    .filter(({ rule }) => rule !== IGNORE);
  const cells = Array.from({ length: map.height }, () => Array<Cell>(map.width).fill('ground'));
  const figures: PaintedCells['figures'] = {};
  for (const [index, point] of pointsIn(wholeMap(map)).entries()) {
    let isEmpty = true;
    for (const { marks, rule } of layers) {
      const mark = marks[index];
      if (!mark) continue;
      isEmpty = false;
      const use = rule === BY_TILE ? ruleFor(mapping, mark.group, mark.key) : rule;
      const cell = asCell(use);
      if (cell) paint(cells, point, cell);
      else if (isFigure(use)) figures[use] ??= point;
    }
    if (isEmpty) paint(cells, point, mapping.empty ?? 'ground');
  }
  return { cells, figures };
}

function isInside(outline: readonly Pixel[], { x, y }: Pixel): boolean {
  let inside = false;
  for (const [index, a] of outline.entries()) {
    const b = outline.at(index - 1)!;
    if (a.y > y !== b.y > y && x < a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y)) inside = !inside;
  }
  return inside;
}

function cellsAlong(map: ForeignMap, line: readonly Pixel[]): Point[] {
  const points = line.map(({ x, y }) => ({ x: x / map.cell.width, y: y / map.cell.height }));
  return points.slice(1).flatMap((to, index) => {
    const from = points[index]!;
    const steps = Math.min(1000, Math.ceil(2 * Math.hypot(to.x - from.x, to.y - from.y))) || 1;
    const along = (key: 'x' | 'y', step: number): number =>
      Math.floor(from[key] + ((to[key] - from[key]) * step) / steps);
    return Array.from({ length: steps + 1 }, (_, step) => ({ x: along('x', step), y: along('y', step) }));
  });
}

/** A shape takes the cells whose middles it covers; one too thin to cover any takes the nearest. */
export function paintShape(cells: Cell[][], map: ForeignMap, object: ForeignObject, cell: Cell): void {
  const { box, isLine, outline = cornersOf(box) } = object;
  const near = nearestCells(box, map.cell);
  const around = { x: near.x - 1, y: near.y - 1, width: near.width + 2, height: near.height + 2 };
  const covered = isLine
    ? cellsAlong(map, outline)
    : pointsIn(onMap(around, map)).filter(({ x, y }) =>
        isInside(outline, { x: (x + 0.5) * map.cell.width, y: (y + 0.5) * map.cell.height }),
      );
  for (const point of covered.length > 0 ? covered : pointsIn(onMap(near, map))) paint(cells, point, cell);
}
