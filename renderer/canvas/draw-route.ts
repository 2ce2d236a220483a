// Par's route: a line with arrows, and a number on each stop.
import type Konva from 'konva';
import { disc, trace } from '../../core/art/pen';
import { clamp } from '../../core/clamp';
import { drawBadge, drawLabel, hasRoomForBadges } from './marks';
import type { RoutePicture, Stop, Track } from './route-picture';
import { pixelInCells, type View } from './view';

type Pen = Konva.Context;

const GREEN = '#12774a';
const MOST_NUMBERS = 8;
/** The opacity of the rest of the route while one stop is pointed at. */
const FAINT = 0.2;
/** A route with more stops than this is drawn lighter, so that its numbers and the map stand out. */
const FEW_STOPS = 8;
const LIGHT = 0.55;

function drawTrack(pen: Pen, { lines, arrows }: Track, pixel: number): void {
  const width = Math.max(0.05, 1.5 * pixel);
  pen.beginPath();
  for (const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] of lines) {
    pen.moveTo(x0, y0);
    pen.lineTo(x1, y1);
  }
  trace(pen, 'rgba(255, 255, 255, 0.75)', width + 1.6 * pixel);
  trace(pen, GREEN, width);
  const size = clamp(3.6 * pixel, 0.11, 0.26);
  // All the arrows make one path, since a long route has hundreds.
  pen.beginPath();
  for (const { x, y, heading } of arrows) {
    const [dx, dy] = [size * Math.cos(heading), size * Math.sin(heading)];
    pen.moveTo(x + dx, y + dy);
    for (const side of [-0.9, 0.9]) pen.lineTo(x - 0.8 * dx - side * dy, y - 0.8 * dy + side * dx);
    pen.closePath();
  }
  trace(pen, '#ffffff', 1.4 * pixel);
  pen.fillStyle = GREEN;
  pen.fill();
}

/** The number of the first visit. A second disc behind it says that there are more. */
function drawStop(pen: Pen, { x, y, numbers }: Stop, pixel: number): void {
  const radius = clamp(6.5 * pixel, 0.2, 0.4);
  if (numbers.length > 1) {
    const behind = 0.5 + radius * 0.36;
    disc(pen, x + behind, y + behind, radius * 1.2, '#ffffff');
    disc(pen, x + behind, y + behind, radius, GREEN);
  }
  drawBadge(pen, { x: x + 0.5, y: y + 0.5 }, radius, String(numbers[0]), GREEN);
}

/** Pointing at a stop lists its numbers, and brings out the ways on from it. */
export function drawRoute(pen: Pen, view: View, picture: RoutePicture, pointedAt?: Stop): void {
  const pixel = pixelInCells(view);
  const drawStops = (stops: readonly Stop[]): void => {
    if (hasRoomForBadges(pixel)) for (const stop of stops) drawStop(pen, stop, pixel);
  };
  pen.globalAlpha = pointedAt ? FAINT : picture.stops.length > FEW_STOPS ? LIGHT : 1;
  drawTrack(pen, picture.track, pixel);
  pen.globalAlpha = 1;
  if (!pointedAt) return drawStops(picture.stops);
  const { track, stops } = picture.leaving(pointedAt);
  drawTrack(pen, track, pixel);
  drawStops([...stops, pointedAt]);
  const { x, y, numbers } = pointedAt;
  const more = numbers.length > MOST_NUMBERS ? ` and ${numbers.length - MOST_NUMBERS} more` : '';
  const text = `Par's stop${numbers.length > 1 ? 's' : ''} ${numbers.slice(0, MOST_NUMBERS).join(', ')}${more}`;
  drawLabel(pen, view, { x: x + 0.5, y: y - 9 * pixel }, text, GREEN);
}
