// What a bot does about the boss. It sees where he is, and not where he is going.
import type { Run } from '../engine/run';
import { cyclesOf, NEVER } from '../engine/time';
import { AWAY } from '../engine/values';
import { graceEnd, isSeen } from '../mechanics/offences';
import type { Profile } from './profiles';

const MILDEST_FIRST = ['hint', 'reprimand', 'warning', 'firing'];

/** How far the player is beyond the range of the nearest boss. Negative within it, and huge while no boss is there. */
export function cellsOutOfRange({ hall, people, player }: Run): number {
  const { stride } = hall.floor;
  let least = NEVER;
  for (let index = 0; index < hall.bosses; index++) {
    const { cell } = people[index]!;
    const across = (cell % stride) - (player.cell % stride);
    const down = Math.floor(cell / stride) - Math.floor(player.cell / stride);
    if (cell !== AWAY) least = Math.min(least, across * across + down * down);
  }
  return Math.sqrt(least) - (hall.rules.boss?.rangeCells ?? 0);
}

export function isFakingWork({ player: { activity } }: Run): boolean {
  return activity === 'working' || activity === 'starting-work';
}

/** Whether to stop and fake work, because there is nothing to do and a boss who sees through pacing is near. */
export function shouldLookBusy(run: Run, { waryCells, noticeSeconds }: Profile): boolean {
  const { player, cycle } = run;
  if (player.slackSince === NEVER) return false;
  if (isFakingWork(run)) return cellsOutOfRange(run) <= waryCells + 1;
  if (cycle < player.workedAt + cyclesOf(noticeSeconds) || cellsOutOfRange(run) > waryCells) return false;
  if (cycle < graceEnd(run) || !isSeen(run)) return true;
  // It is too late to begin unnoticed, so the bot hopes for an order until it has to take the milder response.
  const { onLateWork, onIdle, idleSeconds } = run.hall.rules.boss!;
  const isAboutToIdle = cycle + cyclesOf(noticeSeconds) >= player.slackSince + cyclesOf(idleSeconds);
  return isAboutToIdle && MILDEST_FIRST.indexOf(onLateWork) <= MILDEST_FIRST.indexOf(onIdle);
}
