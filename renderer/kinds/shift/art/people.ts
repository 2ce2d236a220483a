// The player and everyone else who moves.
import { INK } from '../../../../core/art/paint';
import { at, disc, line, slab, trace, TURN } from '../../../../core/art/pen';
import { drawPerson } from '../../../../core/art/people';
import { drawPiece, pieceOf } from '../../../../core/art/pieces';
import type { MoverView, PlayerView, ShiftView } from '../../../../core/kinds/shift/view';
import type { Point } from '../../../../core/level/level';
import { drawParty } from './guests';
import { drawIcon, GOLD, type IconName, iconOfItem } from './icons';
import { followerPose, peoplePoses, type Pose } from './poses';
import { caption, dial, type Drawing, HIGHLIGHTED, sign, tag, wave } from './signs';

const BOSS_COLOUR = '#a31621';

/** For each side of a cell: the step to the neighbour there, and the side's two ends. */
const SIDES = [
  [0, -1, 0, 0, 1, 0],
  [1, 0, 1, 0, 1, 1],
  [0, 1, 0, 1, 1, 1],
  [-1, 0, 0, 0, 0, 1],
] as const;

/** Exactly the cells that the boss sees: tinted, striped and outlined. */
export function drawCone({ pen, view }: Drawing): void {
  const seen = new Set(view.cone.map(({ x, y }) => `${x} ${y}`));
  pen.beginPath();
  for (const { x, y } of view.cone) pen.rect(x, y, 1, 1);
  pen.fillStyle = view.player.isSeen ? 'rgba(255, 225, 90, 0.52)' : 'rgba(255, 238, 150, 0.38)';
  pen.fill();
  pen.beginPath();
  for (const { x, y } of view.cone) {
    pen.moveTo(x, y + 1);
    pen.lineTo(x + 1, y);
  }
  trace(pen, 'rgba(163, 22, 33, 0.28)', 0.04);
  pen.beginPath();
  for (const { x, y } of view.cone)
    for (const [dx, dy, x0, y0, x1, y1] of SIDES) {
      if (seen.has(`${x + dx} ${y + dy}`)) continue;
      pen.moveTo(x + x0, y + y0);
      pen.lineTo(x + x1, y + y1);
    }
  trace(pen, '#fff3b0', 0.09);
  trace(pen, BOSS_COLOUR, 0.04);
}

function stride(drawing: Drawing, { progress }: MoverView, perSecond = 2.5): number {
  return progress < 1 ? 0.12 * wave(drawing, perSecond) : 0;
}

export function drawPeople(drawing: Drawing): void {
  const { pen, hall } = drawing;
  peoplePoses(drawing).forEach(({ person, x, y, angle }, index) => {
    const { role, id } = person;
    let sway = stride(drawing, person, 1.5);
    if (role === 'dancer') sway = 0.7 * wave(drawing, 1, index);
    if (role === 'drunk') sway = 0.45 * wave(drawing, 0.6, index);
    if (role === 'boss') disc(pen, x + 0.5, y + 0.5, 0.56, 'rgba(255, 243, 176, 0.85)', BOSS_COLOUR);
    const object = hall.objects.get(id);
    const piece = object && pieceOf(hall.layout, object, drawing.pictures);
    if (piece?.cut) at(pen, x, y, 0, () => drawPiece(pen, { ...piece, facing: person.facing }));
    else drawPerson(pen, role, { x, y, angle: angle + sway, size: role === 'boss' ? 1.15 : 1 });
    const clearOfCone = { x: x + 0.5, y: y + (person.facing === 'down' ? -0.2 : 1.2) };
    if (role === 'boss' && !drawing.view.scolding)
      caption(drawing, 'Boss', clearOfCone, { fill: BOSS_COLOUR });
    if (role === 'waiter') tag(pen, hall.tags.get(id) ?? '', { x: x + 0.2, y: y + 0.2 }, false);
  });
}

/** One thing in each hand; any more are stacked above them. */
function drawCarried({ pen, view, hall }: Drawing): void {
  view.player.carrying.forEach(({ item, table }, hand) => {
    const [x, y] = [hand % 2 === 0 ? 0.5 : -0.5, -0.28 - 0.4 * Math.floor(hand / 2)];
    disc(pen, x, y, 0.25, '#ffffff', INK);
    drawIcon(pen, iconOfItem(view.menu, item), x, y, 0.38);
    if (table !== undefined) tag(pen, hall.tags.get(table) ?? '', { x: x * 1.35, y: y - 0.22 });
  });
}

export function drawPlayer(drawing: Drawing, { x, y, angle }: Pose): void {
  const { pen, view, hall } = drawing;
  const { player } = view;
  const { activity } = player;
  if (player.leading) {
    const pose = followerPose(drawing);
    drawParty(drawing, player.leading, pose, pose.angle);
  }
  at(pen, x + 0.5, y + 0.5, angle, () => {
    disc(pen, 0, 0, 0.5, 'rgba(255, 255, 255, 0.4)', '#ffffff');
    if (activity === 'running' || activity === 'sliding')
      for (const side of [-0.22, 0, 0.22])
        line(pen, [-0.55, side, -0.95 + Math.abs(side), side], '#ffffff', 0.05);
  });
  let sway = stride(drawing, player);
  if (activity === 'dancing') sway = wave(drawing, 2);
  if (activity === 'working') sway = 0.15 * wave(drawing, 2);
  const size = activity === 'falling' ? 1.1 - 0.55 * player.progress : 1.1;
  drawPerson(pen, 'player', { x, y, angle: angle + sway, size, colour: hall.layout.player?.color });
}

const ACTIVITY_CAPTIONS: Partial<Record<PlayerView['activity'], { text: string; icon?: IconName }>> = {
  'starting-work': { text: 'Picking up a glass…', icon: 'polish' },
  working: { text: 'Looking busy', icon: 'polish' },
  drinking: { text: 'Drinking', icon: 'drink' },
  dancing: { text: 'Dancing', icon: 'note' },
  pushing: { text: 'Excuse me!' },
  falling: { text: 'Ouch!' },
  held: { text: 'Distracted' },
};

function activityCaption({ player, scolding }: ShiftView): { text: string; icon?: IconName } | undefined {
  if (player.isConfused) return { text: 'Controls reversed', icon: 'note' };
  if (player.activity === 'held' && scolding) return { text: 'Told off' };
  if (player.activity in ACTIVITY_CAPTIONS) return ACTIVITY_CAPTIONS[player.activity];
  if (player.isDazzled) return { text: 'Dazzled' };
  return player.isTired ? { text: 'Tired' } : undefined;
}

export function drawPlayerSigns(drawing: Drawing, { x, y }: Point): void {
  const { pen, view, zoom } = drawing;
  const { player, hud } = view;
  const activity = activityCaption(view);
  sign(drawing, { x: x + 0.5, y: y + 0.5 }, () => {
    if (player.actProgress !== undefined) dial(pen, 0.55, player.actProgress, GOLD);
    drawCarried(drawing);
    if (player.isSeen) drawIcon(pen, 'eye', 0, -0.6, 0.46);
    if (player.isConfused)
      at(pen, 0, 0, (wave(drawing, 0.5) * TURN) / 4, () => {
        for (const side of [-0.6, 0.6]) drawIcon(pen, 'note', side, 0, 0.3);
      });
    if (hud.energy === undefined || hud.energy > 0.6) return;
    slab(pen, [-0.3, 0.42, 0.6, 0.11], 0.04, INK);
    slab(pen, [-0.28, 0.44, 0.56 * hud.energy, 0.07], 0.03, '#6fd3ff');
  });
  if (activity)
    caption(drawing, activity.text, { x: x + 0.5, y: y + 0.5 + 0.82 * zoom }, { icon: activity.icon });
  else if (!view.started) caption(drawing, 'You', { x: x + 0.5, y: y + 0.5 + 0.78 * zoom }, HIGHLIGHTED);
}

/** The scolding is written over the boss who is nearest to the player. */
export function drawScolding(drawing: Drawing, { x, y }: Point): void {
  const { scolding } = drawing.view;
  if (!scolding) return;
  const away = (boss: Point): number => Math.hypot(boss.x - x, boss.y - y);
  const [boss = { x, y }] = peoplePoses(drawing)
    .filter(({ person }) => person.role === 'boss')
    .sort((a, b) => away(a) - away(b));
  const above = { x: boss.x + 0.5, y: boss.y - 0.3 };
  caption(drawing, `${scolding.text}!`, above, { icon: 'eye', fill: BOSS_COLOUR });
}
