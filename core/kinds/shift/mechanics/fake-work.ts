import type { Run } from '../engine/run';
import { cyclesOf } from '../engine/time';
import { payForFakeWork } from './energy';
import { setActivity } from './walking';

/** One cycle with the key held. The whole spell is one action. */
export function fakeWork(run: Run): void {
  const { player } = run;
  if (player.activity === 'starting-work') {
    if (run.cycle - player.since >= cyclesOf(run.hall.rules.fakeWork.startSeconds))
      setActivity(run, 'working');
  } else if (player.activity !== 'working') {
    setActivity(run, 'starting-work');
    run.actions++;
    if (run.log) run.tell('player', 'The player starts polishing glasses.', player.cell);
  }
  if (player.activity === 'working') player.busyAt = run.cycle + 1;
  payForFakeWork(run);
}
