import type { Run } from '../engine/run';
import { cyclesOf } from '../engine/time';
import { payForFakeWork } from './energy';
import { lookBusy, setActivity } from './walking';

/** Plays one cycle with the fake-work key held. However long the key is held, it counts as one action. */
export function fakeWork(run: Run): void {
  const { player } = run;
  if (player.activity === 'starting-work') {
    if (run.cycle - player.since >= cyclesOf(run.hall.rules.fakeWork.startSeconds))
      setActivity(run, 'working');
  } else if (player.activity !== 'working') {
    setActivity(run, 'starting-work');
    run.actions++;
    run.log?.add(run, 'player', 'The player starts polishing glasses.', player.cell);
  }
  if (player.activity === 'working') lookBusy(player, run.cycle + 1);
  payForFakeWork(run);
}
