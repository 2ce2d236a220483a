import { occupantsOf, type Person, PLAYER, type Run } from '../engine/run';
import { AWAY, type Offence } from '../engine/values';
import { CYCLES_PER_SECOND, cyclesOf, NEVER } from '../engine/time';
import { approach, drawFor, stay } from './crowd';
import { hintOnCatch } from './hints';
import { endRisk, isRisking } from './risks';

/** In `entrance` mode, the boss first stands and looks for this long. */
const ENTRANCE_LOOK_CYCLES = 2 * CYCLES_PER_SECOND;
const SPEECH_CYCLES = 2 * CYCLES_PER_SECOND;

const RESPONSES = { idling: 'onIdle', 'late fake work': 'onLateWork', 'a risky act': 'onRiskyAct' } as const;
const RESPONSE_TEXTS = { hint: 'A hint', reprimand: 'A reprimand', warning: 'A warning', firing: 'Fired' };

export function keepBossesOut(run: Run): void {
  const { boss } = run.hall.rules;
  if (boss?.mode !== 'entrance') return;
  for (const person of run.people.slice(0, run.hall.bosses)) {
    person.cell = person.from = AWAY;
    person.dueAt = cyclesOf(boss.entranceSeconds);
  }
}

export function moveBoss(run: Run, boss: Person): void {
  if (boss.cell === AWAY) comeIn(run, boss);
  else if (boss.spec.stops.length === 1) keepPost(run, boss);
  else patrol(run, boss);
  if (run.heat && boss.cell !== AWAY) run.heat.gaze[4 * boss.cell + boss.facing]! += boss.dueAt - run.cycle;
}

function comeIn(run: Run, boss: Person): void {
  const occupants = occupantsOf(run);
  const { start, index, stops } = boss.spec;
  if (occupants[start] !== 0) return stay(run, boss, 1);
  occupants[start] = index + 1;
  boss.cell = boss.from = start;
  boss.stop = 1 % stops.length;
  stay(run, boss, ENTRANCE_LOOK_CYCLES);
  run.log?.add(run, 'boss', 'The boss comes in.', start);
}

function leave(run: Run, boss: Person): void {
  run.log?.add(run, 'boss', 'The boss leaves.', boss.cell);
  occupantsOf(run)[boss.cell] = 0;
  boss.cell = boss.from = AWAY;
  boss.dueAt = NEVER;
}

/** A boss without a route goes back to his cell if he was moved, and turns on the spot. */
function keepPost(run: Run, boss: Person): void {
  const { mode, turnPercent } = run.hall.rules.boss!;
  if (mode === 'entrance') return leave(run, boss);
  if (approach(run, boss, boss.spec.stops[0]!, boss.spec.pace)) return;
  if (drawFor(run, boss, 100) < turnPercent) boss.heading = -boss.heading;
  boss.facing = boss.spec.facing ^ (boss.heading < 0 ? 2 : 0);
  stay(run, boss, CYCLES_PER_SECOND);
}

function patrol(run: Run, boss: Person): void {
  const { mode, turnPercent, reroutePercent } = run.hall.rules.boss!;
  const { stops, pace } = boss.spec;
  const isPatrol = mode === 'patrol';
  // `turnPercent` is the chance in a second, so it is scaled to the time of one step.
  if (
    isPatrol &&
    boss.arrivesAt === run.cycle &&
    drawFor(run, boss, 10_000 * CYCLES_PER_SECOND) < turnPercent * pace
  ) {
    boss.heading = -boss.heading;
    boss.stop = (boss.stop + boss.heading + stops.length) % stops.length;
    run.log?.add(run, 'boss', 'The boss turns back.', boss.cell);
  }
  if (makeForStop(run, boss)) return;
  if (!isPatrol && boss.stop === 0) return leave(run, boss);
  const reroutes = isPatrol && drawFor(run, boss, 100) < reroutePercent;
  boss.stop =
    (boss.stop + (reroutes ? 1 + drawFor(run, boss, stops.length - 1) : boss.heading) + stops.length) %
    stops.length;
  if (reroutes) run.log?.add(run, 'boss', 'The boss changes his route.', boss.cell);
  if (!makeForStop(run, boss)) stay(run, boss, 1);
}

/** False once the boss is at his next stop. If the player stands on that cell, he is there when beside it. */
function makeForStop(run: Run, boss: Person): boolean {
  const area = boss.spec.stops[boss.stop]!;
  const isTaken = occupantsOf(run)[area.cells[0] ?? AWAY] === PLAYER;
  if (isTaken && run.hall.floor.stepsTo(area)[boss.cell] === 1) return false;
  return approach(run, boss, area, boss.spec.pace);
}

export function isSeen(run: Run): boolean {
  const { bosses, vision } = run.hall;
  for (let index = 0; index < bosses; index++) {
    const { cell, facing } = run.people[index]!;
    if (cell !== AWAY && vision!.sees(cell, facing, run.player.cell)) return true;
  }
  return false;
}

/** The future cycle at which standing still would become an offence, or `NEVER`. */
export function idleFrom({ hall, player, overlookedUntil, cycle }: Run): number {
  if (hall.bosses === 0) return NEVER;
  const from = Math.max(overlookedUntil, player.busyAt + cyclesOf(hall.rules.boss!.idleSeconds));
  return from > cycle ? from : NEVER;
}

function offenceOf(run: Run): Offence | undefined {
  const { player, cycle } = run;
  if (isRisking(player)) return 'a risky act';
  if (cycle < run.overlookedUntil) return undefined;
  if (player.activity === 'starting-work') return 'late fake work';
  if (player.activity !== 'standing') return undefined;
  return cycle - player.busyAt >= cyclesOf(run.hall.rules.boss!.idleSeconds) ? 'idling' : undefined;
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
