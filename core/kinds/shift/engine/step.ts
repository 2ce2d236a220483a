// The order of a cycle: the player's input; the clock; guests, mishaps and people; what the player is beside; the boss.
import { directionOf, INPUT, type Input } from '../inputs';
import { moveBoss } from '../mechanics/boss';
import { causeMishaps } from '../mechanics/chaos';
import { moveDancer } from '../mechanics/dancers';
import { moveDrunk } from '../mechanics/drunk';
import { checkEnding } from '../mechanics/endings';
import { eatSnack, rest } from '../mechanics/energy';
import { fakeWork } from '../mechanics/fake-work';
import { showHints } from '../mechanics/hints';
import { idleFrom, noteSlack, watchPlayer } from '../mechanics/offences';
import { deliver, fetchFrom } from '../mechanics/orders';
import { passTime } from '../mechanics/patience';
import { finishRisk, takeRisk } from '../mechanics/risks';
import { followTimeline } from '../mechanics/timeline';
import { collectTip, fadeTips } from '../mechanics/tips';
import { moveWaiter } from '../mechanics/waiters';
import { finishStep, lookBusy, setActivity, walk } from '../mechanics/walking';
import { copyRun } from './copy-run';
import type { Hall } from './hall';
import type { Fixture } from './layout';
import { emptyRun, type Run } from './run';
import { NEVER } from './time';

export function startRun(
  hall: Hall,
  seed: number,
  { log, heat }: Partial<Pick<Run, 'log' | 'heat'>> = {},
): Run {
  const run = copyRun(emptyRun(hall, seed));
  run.log = log;
  run.heat = heat;
  for (const { start } of hall.mechanics) start(run);
  runService(run);
  showHints(run);
  return run;
}

/** Plays one cycle. The clock starts at the first move, and stops at the ending. */
export function step(run: Run, input: Input): void {
  if (!isUnderWay(run, input)) return;
  if (run.cycle >= run.player.freeAt) act(run, input);
  finishCycle(run, run.cycle + 1);
}

/** As `step` with the same input until the player can act again, but jumping over cycles in which nothing is due. */
export function advance(run: Run, input: Input): void {
  if (!isUnderWay(run, input)) return;
  const { player, hall } = run;
  if (run.cycle >= player.freeAt) act(run, input);
  do {
    const due = Math.min(player.freeAt, run.serviceDue, run.crowdDue, run.chaosDue, hall.timeLimit);
    finishCycle(run, Math.max(due, run.cycle + 1));
  } while (run.cycle < player.freeAt && run.outcome === undefined);
}

/**
 * As `advance` with no key held, again and again up to a cycle, but jumping over quiet stretches.
 * It returns early once the player has done something, or is no longer standing free.
 */
export function standUntil(run: Run, until: number): void {
  const { player, hall, actions } = run;
  advance(run, INPUT.wait);
  while (run.cycle < until && run.cycle > 0 && run.outcome === undefined && run.actions === actions) {
    if (player.activity !== 'standing' || run.cycle < player.heldUntil || run.cycle < player.freeAt) break;
    const due = Math.min(until, run.serviceDue, run.crowdDue, run.chaosDue, hall.timeLimit, idleFrom(run));
    const cycle = Math.max(due, run.cycle + 1);
    rest(run, cycle);
    finishCycle(run, cycle);
  }
  if (run.cycle < player.freeAt) advance(run, INPUT.wait);
}

/** Lets the player stand until the shift ends. A run whose clock has not started is left as it is. */
export function waitForEnding(run: Run): Run {
  while (run.cycle > 0 && run.outcome === undefined) standUntil(run, NEVER);
  return run;
}

function isUnderWay(run: Run, input: Input): boolean {
  return run.outcome === undefined && (run.cycle > 0 || directionOf(input) >= 0);
}

function act(run: Run, input: Input): void {
  const { player } = run;
  const key = input & 7;
  // Fake work goes on through a fright. Otherwise it would have to start again, and the boss could catch that.
  if (run.cycle < player.heldUntil && !(key === INPUT.fakeWork && player.activity === 'working')) {
    setActivity(run, 'held');
    player.freeAt = player.workedAt = player.heldUntil;
    lookBusy(player, player.heldUntil);
    return;
  }
  if (key === INPUT.fakeWork) fakeWork(run);
  else if (!(key === INPUT.risk ? takeRisk(run) : key !== INPUT.wait && walk(run, input))) {
    setActivity(run, 'standing');
    rest(run, run.cycle + 1);
  }
}

function finishCycle(run: Run, cycle: number): void {
  const { player } = run;
  run.cycle = cycle;
  if (cycle >= run.serviceDue) runService(run);
  if (cycle >= run.chaosDue) causeMishaps(run);
  if (cycle >= run.crowdDue) moveCrowd(run);
  if (cycle === player.freeAt) finishStep(run);
  if (cycle >= player.freeAt) {
    if (run.shouldTryFixtures) tendFixtures(run);
    if (run.hall.bosses > 0) watchPlayer(run);
    finishRisk(run);
  }
  checkEnding(run);
  if (run.log) showHints(run);
}

function runService(run: Run): void {
  let due = Math.min(passTime(run), fadeTips(run), followTimeline(run), run.hall.service.admit(run));
  for (const at of run.snacksAt) if (at > run.cycle && at < due) due = at;
  run.serviceDue = due;
  run.shouldTryFixtures = true;
  noteSlack(run);
}

function moveCrowd(run: Run): void {
  let due = NEVER;
  for (const person of run.people) {
    if (person.dueAt <= run.cycle) {
      const { role } = person.spec;
      if (role === 'waiter') moveWaiter(run, person);
      else if (role === 'dancer') moveDancer(run, person);
      else if (role === 'boss') moveBoss(run, person);
      else moveDrunk(run, person);
    }
    if (person.dueAt < due) due = person.dueAt;
  }
  // A person who was just squeezed past may be due later than `due`. That only costs one needless call.
  run.crowdDue = due;
}

function applyFixture(run: Run, fixture: Fixture): boolean {
  const { kind, index, stock } = fixture;
  if (kind === 'snack') return eatSnack(run, index);
  if (kind === 'table' && collectTip(run, index)) return true;
  const isDone =
    kind === 'counter'
      ? fetchFrom(run, stock)
      : (kind === 'table' && deliver(run, index)) || run.hall.service.tend(run, fixture);
  if (isDone) run.chores++;
  return isDone;
}

/** Does everything that can be done from the player's cell. Each thing is an action, and takes no time. */
function tendFixtures(run: Run): void {
  const fixtures = run.hall.fixturesAt[run.player.cell];
  for (let next = 0; fixtures && next < fixtures.length; ) {
    if (applyFixture(run, fixtures[next++]!)) {
      run.actions++;
      run.player.busyAt = run.player.workedAt = run.cycle;
      runService(run);
      next = 0;
    }
  }
  run.shouldTryFixtures = false;
}
