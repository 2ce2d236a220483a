// Where people are between two cycles.
import { TURN } from '../../../../core/art/pen';
import { ANGLES } from '../../../../core/art/people';
import type { MoverView, PersonView } from '../../../../core/kinds/shift/view';
import type { Point } from '../../../../core/level/level';
import type { Frame } from '../run/realtime-run';

export interface Pose extends Point {
  angle: number;
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function poseAt({ from, to, progress, facing }: MoverView): Pose {
  return { x: mix(from.x, to.x, progress), y: mix(from.y, to.y, progress), angle: ANGLES[facing] };
}

/** A pose part of the way between two others. The angle turns the shorter way round. */
function between(from: Pose, to: Pose, share: number): Pose {
  const turn = to.angle - from.angle - TURN * Math.round((to.angle - from.angle) / TURN);
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share), angle: from.angle + turn * share };
}

export function playerPose({ view, recent, fraction }: Frame): Pose {
  return between(poseAt((recent.at(-2) ?? view).player), poseAt(view.player), fraction);
}

const LAG_CYCLES = 6;

/** A party keeps a little behind the player, and swings round after a turn. */
export function followerPose(frame: Frame): Pose {
  const poses = frame.recent.slice(-LAG_CYCLES).map(({ player }) => poseAt(player));
  const { angle } = poses.reduce((lagging, pose, index) =>
    between(lagging, pose, index === poses.length - 1 ? 0.4 * frame.fraction : 0.4),
  );
  const { x, y } = playerPose(frame);
  return { x: x - Math.cos(angle) * 0.72, y: y - Math.sin(angle) * 0.72, angle };
}

export function peoplePoses({ view, recent, fraction }: Frame): (Pose & { person: PersonView })[] {
  const before = new Map(recent.at(-2)?.people.map((person) => [person.id, person]));
  return view.people.map((person) => ({
    ...between(poseAt(before.get(person.id) ?? person), poseAt(person), fraction),
    person,
  }));
}
