// A run on the canvas: the trail, the player in motion, and how it ended.
import { INK } from '../../../../core/art/paint';
import { line, polygon, ring, slab, star, TURN } from '../../../../core/art/pen';
import { ANGLES, drawPerson, type Figure } from '../../../../core/art/people';
import { clamp } from '../../../../core/clamp';
import type { Run } from '../../../../core/kinds/puzzle/simulate';
import { samePoint, STEPS } from '../../../../core/level/grid';
import type { Point } from '../../../../core/level/level';
import type { Overlay } from '../../../canvas/overlay';
import { OUTCOMES } from '../words';
import type { ShownRun } from './playback';

type Pen = CanvasRenderingContext2D;

const GOLD = '#ffd23f';
const RED = '#c62828';
const GREEN = '#17693a';
const BUMP = 0.22;
const SPARKS = 8;
const LABEL = { font: '600 13px system-ui, sans-serif', height: 22, padding: 9 } as const;

function progressOf({ motion }: ShownRun): number {
  if (!motion || matchMedia('(prefers-reduced-motion: reduce)').matches) return 1;
  return Math.min(1, (performance.now() - motion.start) / (motion.end - motion.start));
}

function figureOf({ step, from, result }: ShownRun, progress: number): Figure {
  if (result) {
    const sunk = result.outcome === 'trapped' ? progress : 0;
    return { ...result.pose, angle: ANGLES[result.pose.direction] + sunk * TURN, size: 1 - 0.55 * sunk };
  }
  const to = step?.pose ?? from;
  const eased = (1 - Math.cos(Math.PI * progress)) / 2;
  const turn = step?.action === 'turn-left' ? -1 : Number(step?.action === 'turn-right');
  const bump =
    step?.action === 'move-forward' && samePoint(from, to) ? BUMP * Math.sin(Math.PI * progress) : 0;
  const ahead = STEPS[from.direction];
  return {
    x: from.x + (to.x - from.x) * eased + ahead.x * bump,
    y: from.y + (to.y - from.y) * eased + ahead.y * bump,
    angle: ANGLES[from.direction] + (turn * eased * TURN) / 4,
  };
}

function drawTrail(pen: Pen, moves: readonly (readonly [Point, Point])[]): void {
  // A light line over a dark one shows on every terrain.
  for (const [colour, width] of [
    [INK, 0.075],
    ['#ffffff', 0.04],
  ] as const)
    for (const [a, b] of moves) line(pen, [a.x + 0.5, a.y + 0.5, b.x + 0.5, b.y + 0.5], colour, width);
}

function drawMark(pen: Pen, { outcome, pose }: Run, progress: number): void {
  const [x, y] = [pose.x + 0.5, pose.y + 0.5];
  if (outcome === 'won') {
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, reach] = [((spark + progress) * TURN) / SPARKS, 0.3 + 0.36 * Math.sqrt(progress)];
      polygon(pen, star(x + Math.cos(angle) * reach, y + Math.sin(angle) * reach, 0.12, 0.05, 5), GOLD, INK);
    }
  } else if (outcome === 'blocked') {
    const ahead = STEPS[pose.direction];
    const size = 0.16 + 0.1 * progress;
    polygon(pen, star(x + ahead.x * 0.55, y + ahead.y * 0.55, size, size / 2, 8), RED, '#ffffff');
  } else {
    ring(pen, x, y, 0.5, '#ffffff', 0.1, 0, TURN * progress);
    ring(pen, x, y, 0.5, RED, 0.055, 0, TURN * progress);
  }
}

/** The outcome's name, above the player but within the map. It is sized in pixels, to be legible at any zoom. */
function drawLabel(pen: Pen, { outcome, pose }: Run, mapWidth: number, cellSize: number): void {
  const { font, height, padding } = LABEL;
  const text = OUTCOMES[outcome].name;
  pen.scale(1 / cellSize, 1 / cellSize);
  pen.font = font;
  const width = pen.measureText(text).width + 2 * padding;
  const left = clamp((pose.x + 0.5) * cellSize - width / 2, 0, mapWidth * cellSize - width);
  const above = (pose.y - 0.3) * cellSize - height;
  const top = above < 0 ? (pose.y + 1.3) * cellSize : above;
  slab(pen, [left - 1, top - 1, width + 2, height + 2], height, '#ffffff');
  slab(pen, [left, top, width, height], height, outcome === 'won' ? GREEN : RED);
  pen.fillStyle = '#ffffff';
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  pen.fillText(text, left + padding, top + height / 2 + 1);
}

/** The pen is in cell units, and `cellSize` is a cell's side in CSS pixels. */
export function drawRun(pen: Pen, run: ShownRun, cellSize: number): void {
  const { level, trail, from, step, result } = run;
  const progress = progressOf(run);
  const figure = figureOf(run, progress);
  pen.save();
  drawTrail(pen, step ? [...trail.values(), [from, figure]] : []);
  drawPerson(pen, 'player', { ...figure, colour: level.player.color });
  if (result) {
    drawMark(pen, result, progress);
    drawLabel(pen, result, level.width, cellSize);
  }
  pen.restore();
}

export function overlayOf(run: ShownRun): Overlay {
  return {
    // Par's route would be taken for the run's trail.
    hides: ['player', 'guides'],
    animated: run.motion !== undefined,
    draw: (pen, { cellSize }) => drawRun(pen, run, cellSize),
  };
}
