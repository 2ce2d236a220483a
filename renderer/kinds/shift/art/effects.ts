// Mishaps, and the captions that float up after a gain or a loss. Nothing here flashes: each effect comes up once and fades.
import { drawSpill } from '../../../../core/art/floor';
import { drawPlate } from '../../../../core/art/furniture';
import { cycled, glow, INK, scatter } from '../../../../core/art/paint';
import { at, block, disc, finish, polygon, ring, trace, TURN } from '../../../../core/art/pen';
import type { ShiftView } from '../../../../core/kinds/shift/view';
import type { Point } from '../../../../core/level/level';
import { middleOf } from '../run/hall-info';
import { RECENT_CYCLES } from '../run/realtime-run';
import type { IconName } from './icons';
import { caption, type Drawing, HIGHLIGHTED, wave } from './signs';

type Mishap = ShiftView['mishaps'][number];

const CRIES: Readonly<Record<Mishap['kind'], string>> = {
  glass: 'Smash!',
  spill: 'Splash!',
  complaint: 'This is outrageous!',
  plates: 'Crash!',
  djSound: 'BOOM!',
  djLights: 'Lights!',
};

function drawShards({ pen }: Drawing, { x, y }: Point, colour: string, reach: number): void {
  for (let shard = 0; shard < 7; shard++)
    at(pen, x + 0.5, y + 0.5, (shard * TURN) / 7 + scatter(x, y), () => {
      const out = reach * (0.4 + 0.6 * scatter(shard, x + y));
      polygon(pen, [out - 0.08, -0.06, out + 0.1, 0, out - 0.05, 0.08], colour, INK);
    });
}

/** One puddle over all its cells: the rims of its lobes are drawn first, and the lobes cover those within. */
function drawSoup({ pen }: Drawing, cells: readonly Point[]): void {
  pen.beginPath();
  for (const { x, y } of cells)
    for (let lobe = 0; lobe < 5; lobe++) {
      const turn = (lobe / 5 + scatter(x, y)) * TURN;
      const [cx, cy] = [x + 0.5 + Math.cos(turn) * 0.24, y + 0.5 + Math.sin(turn) * 0.24];
      const radius = 0.26 + 0.12 * scatter(x + lobe, y);
      pen.moveTo(cx + radius, cy);
      pen.arc(cx, cy, radius, 0, TURN);
    }
  trace(pen, '#7a3a0c', 0.07);
  finish(pen, '#e8902e');
  for (const { x, y } of cells) {
    ring(pen, x + 0.5, y + 0.5, 0.3, '#ffd9a0', 0.04, 3.4, 4.3);
    for (let bit = 0; bit < 4; bit++) {
      const [across, down] = [scatter(x + bit, y), scatter(y + bit, x + 9)];
      disc(pen, x + 0.2 + 0.6 * across, y + 0.2 + 0.6 * down, 0.045, cycled(['#4d9b3a', '#ffe9b0'], bit));
    }
  }
}

/** The slow zones. Each fades as it dries. */
export function drawPuddles(drawing: Drawing): void {
  const { pen, view } = drawing;
  for (const { kind, at: cell, cells, left } of view.mishaps) {
    pen.globalAlpha = Math.min(1, 0.4 + left * 3);
    if (kind === 'spill') drawSoup(drawing, cells);
    if (kind !== 'glass') continue;
    at(pen, cell.x, cell.y, 0, () => drawSpill(pen, 1, 1));
    drawShards(drawing, cell, '#d5f0ff', 0.38);
  }
  pen.globalAlpha = 1;
}

function drawBeams(drawing: Drawing, { x, y }: Point, left: number): void {
  const { pen, hall } = drawing;
  const { width, height } = hall.layout;
  pen.save();
  pen.beginPath();
  pen.rect(0, 0, width, height);
  pen.clip();
  pen.globalAlpha = Math.min(1, left * 4, (1 - left) * 6);
  block(pen, [0, 0, width, height], 'rgba(40, 10, 70, 0.3)');
  for (let beam = 0; beam < 8; beam++)
    at(pen, x, y, (beam * TURN) / 8 + 0.25 * wave(drawing, 0.3), () => {
      const colour = cycled(['#ff4f9f', '#2fc9ff', '#ffd23f', '#35e0a8'], beam);
      polygon(pen, [0, 0, 16, -2.6, 16, 2.6], glow(pen, 0, 0, 16, `${colour}99`, `${colour}00`));
    });
  pen.restore();
}

export function drawMishaps(drawing: Drawing): void {
  const { pen, view, reducesMotion } = drawing;
  for (const { kind, at: cell, cells, left } of view.mishaps) {
    // Without a DJ or a kitchen, their mishaps have no cell of the map.
    const source = cell.x < 0 || cell.y < 0 ? view.player.to : cell;
    const { x, y } = middleOf(source);
    if (kind === 'djLights') drawBeams(drawing, { x, y }, left);
    else if (cells.length === 0)
      for (let ripple = 0; ripple < 3; ripple++) {
        const spread = (ripple + (reducesMotion ? 0.5 : ((1 - left) * 3) % 1)) / 3;
        const radius = 0.4 + spread * (kind === 'djSound' ? 5 : 1.4);
        ring(pen, x, y, radius, `rgba(255, 255, 255, ${0.9 * (1 - spread)})`, 0.09);
      }
    if (kind === 'plates') {
      drawPlate(pen, x, y + 0.4, 0.16);
      drawShards(drawing, { x: source.x, y: source.y + 0.4 }, '#ffffff', 0.6);
    }
    if (cells.length === 0 || left > 0.8) caption(drawing, CRIES[kind], { x, y: y + 0.85 }, HIGHLIGHTED);
  }
}

interface Pop {
  text: string;
  icon: IconName;
  point: Point;
}

/** The table, or else the head of the queue, that a party has left unserved. */
function whereGuestLeft({ hall }: Drawing, before: ShiftView, after: ShiftView): Point {
  const table = before.tables.find(
    ({ party }, index) =>
      party?.patience !== undefined && after.tables[index]?.party?.number !== party.number,
  );
  return middleOf((table && hall.objects.get(table.id)) ?? before.queue[0]?.at ?? after.player.to);
}

function popsBetween(drawing: Drawing, before: ShiftView, after: ShiftView): Pop[] {
  const gain = (figure: 'served' | 'tips' | 'lost' | 'energy'): number =>
    (after.hud[figure] ?? 0) - (before.hud[figure] ?? 0);
  const { x, y } = middleOf(after.player.to);
  const pops: Pop[] = [];
  if (gain('served') > 0)
    pops.push({ text: `+${gain('served')} served`, icon: 'tick', point: { x, y: y - 0.7 } });
  if (gain('tips') > 0) pops.push({ text: `+${gain('tips')}`, icon: 'coin', point: { x, y: y - 0.3 } });
  if (after.emptySnacks.length > before.emptySnacks.length && gain('energy') > 0)
    pops.push({ text: '+energy', icon: 'dessert', point: { x, y: y - 0.7 } });
  if (gain('lost') > 0)
    pops.push({ text: 'Left angry', icon: 'heartbreak', point: whereGuestLeft(drawing, before, after) });
  return pops;
}

export function drawPops(drawing: Drawing): void {
  const { pen, recent, view, fraction, reducesMotion } = drawing;
  recent.slice(1).forEach((after, index) => {
    const age = (view.cycle - after.cycle + fraction) / RECENT_CYCLES;
    pen.globalAlpha = Math.min(1, (1 - age) * 4);
    for (const { text, icon, point } of popsBetween(drawing, recent[index]!, after))
      caption(drawing, text, { x: point.x, y: point.y - (reducesMotion ? 0 : age * 0.7) }, { icon });
  });
  pen.globalAlpha = 1;
}
