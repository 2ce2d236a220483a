// The differences, drawn over a map. Each sort has its own sign and line, so that none is told by colour alone.
import { INK } from '../../core/art/paint';
import type { Difference, Mark } from '../../core/compare/difference';
import { coordinatesOf, type Point, STEPS } from '../../core/level/grid';
import type { View } from '../canvas/view';

export const CHANGE_LOOKS = {
  added: { sign: '+', colour: '#6fe39b', dash: [] },
  removed: { sign: '−', colour: '#ff9d94', dash: [5, 3] },
  moved: { sign: '→', colour: '#8fd0ff', dash: [] },
  changed: { sign: '≠', colour: '#ffd75e', dash: [2, 2] },
} satisfies Record<Difference['change'], { sign: string; colour: string; dash: number[] }>;

/** In CSS pixels, so that a mark can be found however small the cells are. */
const BADGE_RADIUS = 7;

export interface DrawnMark {
  change: Difference['change'];
  mark: Mark;
  /** Where a thing that has moved came from, in the same cells. */
  from?: Mark;
  isPicked: boolean;
}

/** Only the edges that no two of the mark's cells share. */
function traceOutline(pen: CanvasRenderingContext2D, { cells, ...rect }: Mark, size: number): void {
  if (!cells) return pen.rect(rect.x * size, rect.y * size, rect.width * size, rect.height * size);
  const inside = new Set(cells.map(coordinatesOf));
  for (const { x, y } of cells)
    for (const step of Object.values(STEPS)) {
      if (inside.has(coordinatesOf({ x: x + step.x, y: y + step.y }))) continue;
      const [middleX, middleY] = [x + (1 + step.x) / 2, y + (1 + step.y) / 2];
      pen.moveTo((middleX - step.y / 2) * size, (middleY - step.x / 2) * size);
      pen.lineTo((middleX + step.y / 2) * size, (middleY + step.x / 2) * size);
    }
}

function traceArrow(pen: CanvasRenderingContext2D, from: Mark, to: Mark, { cellSize, ratio }: View): void {
  const [tail, head] = [from, to].map(({ x, y, width, height }) => ({
    x: (x + width / 2) * cellSize,
    y: (y + height / 2) * cellSize,
  })) as [Point, Point];
  const back = Math.atan2(tail.y - head.y, tail.x - head.x);
  // It stops short of the middle, so as not to cover the thing.
  const tip = { x: head.x + 0.4 * cellSize * Math.cos(back), y: head.y + 0.4 * cellSize * Math.sin(back) };
  pen.moveTo(tail.x, tail.y);
  pen.lineTo(tip.x, tip.y);
  for (const angle of [back - 0.5, back + 0.5]) {
    pen.moveTo(tip.x, tip.y);
    pen.lineTo(tip.x + 7 * ratio * Math.cos(angle), tip.y + 7 * ratio * Math.sin(angle));
  }
}

function drawLines(
  pen: CanvasRenderingContext2D,
  { change, mark, from, isPicked }: DrawnMark,
  view: View,
): void {
  const { colour, dash } = CHANGE_LOOKS[change];
  const { cellSize: size, ratio } = view;
  pen.fillStyle = `${colour}24`;
  for (const { x, y } of mark.cells ?? []) pen.fillRect(x * size, y * size, size, size);
  pen.beginPath();
  traceOutline(pen, mark, size);
  if (from) traceArrow(pen, from, mark, view);
  const width = (isPicked ? 4 : 2) * ratio;
  // A dark line under the coloured one shows on any terrain.
  pen.setLineDash([]);
  Object.assign(pen, { strokeStyle: INK, lineWidth: width + 2 * ratio }).stroke();
  pen.setLineDash(dash.map((length) => length * ratio));
  Object.assign(pen, { strokeStyle: colour, lineWidth: width }).stroke();
}

function drawBadges(
  pen: CanvasRenderingContext2D,
  marks: readonly DrawnMark[],
  { cellSize, ratio }: View,
): void {
  const radius = BADGE_RADIUS * ratio;
  const taken = new Set<string>();
  pen.setLineDash([]);
  Object.assign(pen, {
    font: `bold ${12 * ratio}px sans-serif`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  for (const { change, mark } of marks) {
    const corner = mark.cells?.[0] ?? mark;
    const [x, y] = [corner.x * cellSize - radius / 3, corner.y * cellSize - radius / 3];
    // Where differences crowd together, a badge for each would hide the map.
    const spot = `${Math.round(x / radius / 2)} ${Math.round(y / radius / 2)}`;
    if (taken.has(spot)) continue;
    taken.add(spot);
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    Object.assign(pen, { fillStyle: CHANGE_LOOKS[change].colour }).fill();
    Object.assign(pen, { strokeStyle: INK, lineWidth: ratio }).stroke();
    Object.assign(pen, { fillStyle: INK }).fillText(CHANGE_LOOKS[change].sign, x, y + ratio / 2);
  }
}

/** The pen is in device pixels, with the map's top left at the origin. While one mark is picked, the others fade. */
export function drawMarks(pen: CanvasRenderingContext2D, marks: readonly DrawnMark[], view: View): void {
  const picked = marks.filter(({ isPicked }) => isPicked);
  const others = marks.filter(({ isPicked }) => !isPicked);
  for (const group of [others, picked]) {
    pen.globalAlpha = group === others && picked.length > 0 ? 0.4 : 1;
    // Things come first in the list, and lie on top.
    for (const mark of group.toReversed()) drawLines(pen, mark, view);
    drawBadges(pen, group, view);
  }
}
