// All that moves or changes in a shift, drawn over its hall. Play and replay both draw with this.
import { INK } from '../../../../core/art/paint';
import { at, polygon, trace } from '../../../../core/art/pen';
import { NO_PICTURES } from '../../../../core/art/pictures';
import { drawPiece, pieceOf } from '../../../../core/art/pieces';
import { clamp } from '../../../../core/clamp';
import type { Rect } from '../../../../core/level/grid';
import type { Point } from '../../../../core/level/level';
import { type HallInfo, middleOf } from '../run/hall-info';
import type { Frame } from '../run/realtime-run';
import { drawCounters } from './counters';
import { drawMishaps, drawPops, drawPuddles } from './effects';
import { drawQueue, drawSeated, drawTableRings, drawTableSigns } from './guests';
import { drawCone, drawPeople, drawPlayer, drawPlayerSigns, drawScolding } from './people';
import { playerPose } from './poses';
import { caption, type Drawing, HIGHLIGHTED, type Pen, wave } from './signs';

/** In cells smaller than this, in CSS pixels, signs are enlarged. */
const SIGN_CELL = 50;
const MOST_ZOOM = 1.5;

/** A marker's caption goes below it, or else on it where the player starts below and would cover the words. */
function captionPoint(marker: Rect, start: Point | undefined): Point {
  const middle = middleOf(marker);
  const below = marker.y + marker.height;
  const isCovered = start?.y === below && Math.abs(start.x + 0.5 - middle.x) <= marker.width / 2 + 1;
  return isCovered ? middle : { x: middle.x, y: below + 0.15 };
}

function drawMarkers(drawing: Drawing): void {
  const { pen, view, hall } = drawing;
  for (const id of view.markers) {
    const marker = hall.objects.get(id)!;
    const { text } = marker.fields;
    at(pen, marker.x, marker.y, 0, () => drawPiece(pen, pieceOf(hall.layout, marker, drawing.pictures)));
    if (typeof text === 'string' && text !== '')
      caption(drawing, text, captionPoint(marker, hall.layout.player), HIGHLIGHTED);
  }
}

/** Brackets round a rectangle, and an arrow toward it from the player, since it may be out of sight. */
function drawPointer(drawing: Drawing, target: Rect, player: Point): void {
  const { pen } = drawing;
  const middle = middleOf(target);
  const out = 0.26 + 0.04 * wave(drawing, 1.2);
  pen.beginPath();
  for (const across of [-1, 1])
    for (const down of [-1, 1]) {
      const x = middle.x + across * (target.width / 2 + out);
      const y = middle.y + down * (target.height / 2 + out);
      pen.moveTo(x - across * 0.26, y);
      pen.lineTo(x, y);
      pen.lineTo(x, y - down * 0.26);
    }
  trace(pen, INK, 0.14);
  trace(pen, '#5ff0a0', 0.08);
  const [dx, dy] = [middle.x - player.x - 0.5, middle.y - player.y - 0.5];
  if (Math.hypot(dx, dy) < 2.2) return;
  at(pen, player.x + 0.5, player.y + 0.5, Math.atan2(dy, dx), () =>
    polygon(pen, [0.72, -0.16, 1, 0, 0.72, 0.16, 0.79, 0], '#5ff0a0', INK),
  );
}

/** The pen is in cell units, and `cellSize` is a cell's side in CSS pixels. */
export function drawShift(
  pen: Pen,
  hall: HallInfo,
  frame: Frame,
  cellSize: number,
  pointAt?: Rect,
  pictures = NO_PICTURES,
): void {
  const zoom = clamp(SIGN_CELL / cellSize, 1, MOST_ZOOM);
  const reducesMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false;
  const drawing: Drawing = { ...frame, pen, hall, pictures, zoom, reducesMotion };
  const player = playerPose(frame);
  pen.save();
  drawPuddles(drawing);
  drawCone(drawing);
  drawMarkers(drawing);
  drawTableRings(drawing);
  drawSeated(drawing);
  drawQueue(drawing);
  if (pointAt) drawPointer(drawing, pointAt, player);
  drawCounters(drawing);
  drawPeople(drawing);
  drawPlayer(drawing, player);
  drawMishaps(drawing);
  drawPops(drawing);
  drawPlayerSigns(drawing, player);
  drawTableSigns(drawing, player);
  drawScolding(drawing, player);
  pen.restore();
}
