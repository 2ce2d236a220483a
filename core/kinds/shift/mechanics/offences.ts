// What the boss sees, and how he responds. boss.ts has where he goes.
import type { Run } from '../engine/run';
import { CYCLES_PER_SECOND, cyclesOf, NEVER } from '../engine/time';
import { AWAY, type Offence } from '../engine/values';
import { hintOnCatch } from './hints';
import { isWaiting } from './patience';
import { endRisk, isRisking } from './risks';

const SPEECH_CYCLES = 2 * CYCLES_PER_SECOND;

const RESPONSES = {
  idling: 'onIdle',
  'pacing about': 'onIdle',
  'late fake work': 'onLateWork',
  'a risky act': 'onRiskyAct',
} as const;
const RESPONSE_TEXTS = { hint: 'A hint', reprimand: 'A reprimand', warning: 'A warning', firing: 'Fired' };

export function isSeen(run: Run): boolean {
  const { bosses, vision } = run.hall;
  for (let index = 0; index < bosses; index++) {
    const { cell, facing } = run.people[index]!;
    if (cell !== AWAY && vision!.sees(cell, facing, run.player.cell)) return true;
  }
  return false;
}

/** For a boss who sees through pacing, there is something to do while a guest waits or a tip lies on a table. */
export function noteSlack({ hall, player, queue, tables, cycle }: Run): void {
  if (hall.rules.boss?.idling !== 'standing-or-pacing') return;
  if (queue.length > 0 || tables.some((table) => isWaiting(table) || table.tip > 0))
    player.slackSince = NEVER;
  else if (player.slackSince === NEVER) player.slackSince = player.workedAt = cycle;
}

/** Fake work that begins before this cycle follows real work closely enough not to be late. */
export function graceEnd({ hall, player }: Run): number {
  const grace = cyclesOf(hall.rules.boss!.graceSeconds ?? 0);
  return grace > 0 ? player.workedAt + grace : 0;
}

/** The future cycle at which standing still would become an offence, or `NEVER`. */
export function idleFrom({ hall, player, overlookedUntil, cycle }: Run): number {
  if (hall.bosses === 0) return NEVER;
  const since = Math.min(player.busyAt, player.slackSince);
  const from = Math.max(overlookedUntil, since + cyclesOf(hall.rules.boss!.idleSeconds));
  return from > cycle ? from : NEVER;
}

function offenceOf(run: Run): Offence | undefined {
  const { player, cycle } = run;
  if (isRisking(player)) return 'a risky act';
  if (cycle < run.overlookedUntil) return undefined;
  const { activity } = player;
  if (activity === 'starting-work') return player.since < graceEnd(run) ? undefined : 'late fake work';
  if (activity === 'working' || activity === 'held') return undefined;
  const idleIfSince = cycle - cyclesOf(run.hall.rules.boss!.idleSeconds);
  if (activity === 'standing' && player.busyAt <= idleIfSince) return 'idling';
  return player.slackSince <= idleIfSince ? 'pacing about' : undefined;
}

export function watchPlayer(run: Run): void {
  const offence = offenceOf(run);
  if (!offence || !isSeen(run)) return;
  const { player, cycle } = run;
  const rules = run.hall.rules.boss!;
  let response = rules[RESPONSES[offence]];
  if (response === 'warning' && ++run.warnings === rules.warningsToFire) response = 'firing';
  const held =
    response === 'warning' ? rules.warningSeconds : response === 'reprimand' ? rules.reprimandSeconds : 0;
  run.caught++;
  player.heldUntil = Math.max(player.heldUntil, cycle + cyclesOf(held));
  run.overlookedUntil = player.heldUntil + cyclesOf(rules.cooldownSeconds);
  if (offence === 'a risky act') endRisk(run);
  if (response === 'firing') run.firedFor = offence;
  if (run.heat) run.heat.caught[player.cell]!++;
  if (!run.log) return;
  const text = `${RESPONSE_TEXTS[response]} for ${offence}`;
  run.log.scolding = { response, text, until: Math.max(player.heldUntil, cycle + SPEECH_CYCLES) };
  run.log.add(run, 'boss', `The boss sees the player. ${text}.`, player.cell);
  if (response === 'hint' || response === 'reprimand') hintOnCatch(run);
}
