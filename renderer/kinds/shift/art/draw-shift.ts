// All that moves or changes in a shift, drawn over its hall. Play and replay both draw with this.
import { at, INK, polygon, trace } from '../../../../core/art/pen';
import { drawPiece, pieceOf } from '../../../../core/art/pieces';
import { clamp } from '../../../../core/clamp';
import type { Rect } from '../../../../core/level/grid';
import type { Point } from '../../../../core/level/level';
import type { Frame } from '../realtime-run';
import { middleOf, type Stage } from '../stage';
import { drawCone, drawPeople, drawPlayer, drawPlayerSigns, drawScolding } from './cast';
import { drawMishaps, drawPops, drawPuddles } from './effects';
import { drawCounters, drawQueue, drawSeated, drawTableRings, drawTableSigns } from './guests';
import { GOLD } from './icons';
import { playerPose } from './poses';
import { caption, type Shot, wave } from './signs';

/** Signs are in proportion at this size of cell, in CSS pixels. */
const SIGN_CELL = 50;
const MOST_ZOOM = 1.5;

const lessMotion = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

function drawMarkers(shot: Shot): void {
  const { pen, view, stage } = shot;
  for (const id of view.markers) {
    const marker = stage.objects.get(id)!;
    const { text } = marker.fields;
    at(pen, marker.x, marker.y, 0, () => drawPiece(pen, pieceOf(stage.layout, marker)));
    if (typeof text === 'string' && text !== '')
      caption(
        shot,
        text,
        { x: middleOf(marker).x, y: marker.y + marker.height + 0.15 },
        { fill: GOLD, colour: INK },
      );
  }
}

/** Brackets round a place, and an arrow toward it from the player, since it may be out of sight. */
function drawPointer(shot: Shot, place: Rect, player: Point): void {
  const { pen } = shot;
  const middle = middleOf(place);
  const out = 0.26 + 0.04 * wave(shot, 1.2);
  pen.beginPath();
  for (const across of [-1, 1])
    for (const down of [-1, 1]) {
      const [x, y] = [
        middle.x + across * (place.width / 2 + out),
        middle.y + down * (place.height / 2 + out),
      ];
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
  pen: CanvasRenderingContext2D,
  stage: Stage,
  frame: Frame,
  cellSize: number,
  pointAt?: Rect,
): void {
  const zoom = clamp(SIGN_CELL / cellSize, 1, MOST_ZOOM);
  const shot: Shot = { ...frame, pen, stage, zoom, isCalm: lessMotion?.matches ?? false };
  const player = playerPose(frame);
  pen.save();
  drawPuddles(shot);
  drawCone(shot);
  drawMarkers(shot);
  drawTableRings(shot);
  drawSeated(shot);
  drawQueue(shot);
  if (pointAt) drawPointer(shot, pointAt, player);
  drawCounters(shot);
  drawPeople(shot);
  drawPlayer(shot, player);
  drawMishaps(shot);
  drawPops(shot);
  drawPlayerSigns(shot, player);
  drawTableSigns(shot, player);
  drawScolding(shot, player);
  pen.restore();
}
