// The queue and the tables.
import { drawPlate, seatsOf } from '../../../../core/art/furniture';
import { glow, INK } from '../../../../core/art/paint';
import { at, disc, slab, trace } from '../../../../core/art/pen';
import { ANGLES, drawPerson } from '../../../../core/art/people';
import { pieceOf } from '../../../../core/art/pieces';
import type { PartyView, TableView } from '../../../../core/kinds/shift/view';
import { type Rect, samePoint } from '../../../../core/level/grid';
import type { Point } from '../../../../core/level/level';
import { middleOf } from '../run/hall-info';
import { cookedShare, heldFor } from '../run/orders';
import { BLUE, drawIcon, GOLD, type IconName, iconOfItem } from './icons';
import { peoplePoses } from './poses';
import { bubble, caption, dial, type Drawing, patienceBar, sign, tag, wave, write } from './signs';

const PHASE_ICONS: Partial<Record<TableView['phase'], IconName>> = {
  reading: 'menu',
  ordering: 'order',
  paying: 'payment',
};

function badgeOf({ type }: PartyView): IconName | undefined {
  return type === 'ordinary' ? undefined : type;
}

function eachTable(drawing: Drawing, draw: (table: TableView, rect: Rect, index: number) => void): void {
  drawing.view.tables.forEach((table, index) => draw(table, drawing.hall.objects.get(table.id)!, index));
}

/** A party on its feet in a cell, side by side, with its patience. */
export function drawParty({ pen }: Drawing, party: PartyView, { x, y }: Point, angle: number): void {
  for (let member = 0; member < party.size; member++) {
    const aside = (member - (party.size - 1) / 2) * 0.42;
    const point = { x: x - Math.sin(angle) * aside, y: y + Math.cos(angle) * aside };
    const size = party.size > 1 ? 0.72 : 0.9;
    drawPerson(pen, 'guest', { ...point, angle, size, variant: party.number + member });
  }
  at(pen, x + 0.5, y + 0.08, 0, () => {
    const badge = badgeOf(party);
    patienceBar(pen, 0.64, party.patience ?? 1);
    if (badge) drawIcon(pen, badge, -0.38, 0, 0.32);
  });
}

export function drawQueue(drawing: Drawing): void {
  const { view, hall } = drawing;
  const door = hall.layout.objects.find(({ playsAs }) => playsAs === 'entrance');
  if (!door) return;
  const angle = ANGLES[pieceOf(hall.layout, door).facing];
  view.queue.forEach((party, index) => {
    const sharing = view.queue.filter(({ at: cell }) => samePoint(cell, party.at));
    if (view.queue.indexOf(sharing[0]!) !== index) return;
    drawParty(drawing, party, party.at, angle);
    const behind = sharing.slice(1).reduce((sum, { size }) => sum + size, 0);
    if (behind > 0) caption(drawing, `+${behind}`, { x: party.at.x + 0.5, y: party.at.y + 1.1 });
  });
}

/** Marks the floor round the player's tables. One that is calling pulses. */
export function drawTableRings(drawing: Drawing): void {
  const { pen } = drawing;
  eachTable(drawing, ({ waiter, party }, { x, y, width, height }) => {
    if (waiter !== undefined) return;
    const isCalling = party?.patience !== undefined;
    const out = isCalling ? 0.15 + 0.05 * wave(drawing, 1.2) : 0.1;
    pen.beginPath();
    pen.roundRect(x - out, y - out, width + 2 * out, height + 2 * out, Math.min(width, height) / 2 + out);
    trace(pen, isCalling ? INK : '#ffffff', isCalling ? 0.12 : 0.06);
    trace(pen, isCalling ? GOLD : BLUE, isCalling ? 0.08 : 0.035);
  });
}

export function drawSeated(drawing: Drawing): void {
  const { pen, view, hall } = drawing;
  eachTable(drawing, (table, rect, index) => {
    const isParty = view.service === 'diner' && table.waiter === undefined;
    // Guests take the lowest chairs, which the table's bubble does not hide.
    const seats = seatsOf(rect.width, rect.height)
      .sort((a, b) => b.y - a.y)
      .slice(0, isParty ? (table.party?.size ?? 0) : 2);
    seats.forEach(({ x, y, angle }, member) => {
      const isEating = table.phase === 'eating';
      const lean = isEating ? 0.025 * wave(drawing, 1.5, index + member * 2) - 0.04 : -0.06;
      const ahead = (by: number): Point => ({
        x: rect.x + x + Math.cos(angle) * by,
        y: rect.y + y + Math.sin(angle) * by,
      });
      if (isEating) drawPlate(pen, ahead(0.2).x, ahead(0.2).y, 0.1, '#e0862e');
      const variant = (isParty ? (table.party?.number ?? 0) : index * 2) + member;
      const middle = ahead(lean);
      drawPerson(pen, 'guest', { x: middle.x - 0.5, y: middle.y - 0.5, angle, size: 0.8, variant });
    });
    sign(drawing, middleOf(rect), () =>
      tag(pen, hall.tags.get(table.waiter ?? table.id) ?? '', { x: 0, y: 0 }, table.waiter === undefined),
    );
  });
}

function drawTip(drawing: Drawing, { coins, left }: NonNullable<TableView['tip']>, point: Point): void {
  const { pen } = drawing;
  sign(drawing, point, () => {
    const radius = 0.5 + 0.05 * wave(drawing, 1.5);
    disc(pen, 0, 0, radius, glow(pen, 0, 0, radius, '#fff3b0', '#ffe066aa', '#ffe06600'));
    dial(pen, 0.25, left, '#ffffff');
    drawIcon(pen, 'coin', 0, 0, 0.46);
    slab(pen, [0.1, 0.08, 0.5, 0.28], 0.1, INK, GOLD);
    write(pen, `+${coins}`, { x: 0.35, y: 0.22 }, coins > 99 ? 0.16 : 0.21, GOLD);
  });
}

/** Orders, patience and tips. */
export function drawTableSigns(drawing: Drawing, player: Point): void {
  const { pen, view, zoom } = drawing;
  const poses = [player, ...peoplePoses(drawing)];
  eachTable(drawing, (table, rect) => {
    const { waiter, phase, party, order, orderNext, tip } = table;
    if (waiter !== undefined) return;
    if (tip) drawTip(drawing, tip, { x: rect.x + rect.width + 0.02, y: middleOf(rect).y - 0.1 });
    const icon = PHASE_ICONS[phase];
    const icons = icon ? [icon] : order.map((item) => iconOfItem(view.menu, item));
    if (!party || icons.length === 0) return;
    const tail = { x: middleOf(rect).x, y: Math.max(rect.y + 0.18, 0.8 * zoom) };
    const isAnswered = heldFor(view, table) !== undefined;
    const cooked = icon ? [] : order.map((item) => cookedShare(view, table, item));
    sign(drawing, tail, () => {
      const people = poses.map(({ x, y }) => ({
        x: (x + 0.5 - tail.x) / zoom,
        y: (y + 0.5 - tail.y) / zoom,
      }));
      const later = icon ? [] : orderNext.map((item) => iconOfItem(view.menu, item));
      bubble(pen, {
        icons,
        cooked,
        later,
        patience: party.patience,
        badge: badgeOf(party),
        isAnswered,
        people,
      });
    });
  });
}
