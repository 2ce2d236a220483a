import type { Player, Run } from '../engine/run';
import { cyclesOf } from '../engine/time';
import type { RiskyAct } from '../engine/values';
import { lookBusy, setActivity } from './walking';

export function isRisking({ activity }: Player): boolean {
  return activity === 'drinking' || activity === 'dancing';
}

/** The risky act that could be done here and now. */
export function riskOnOffer({ hall, player, cycle }: Run): RiskyAct | undefined {
  return cycle >= player.nextRiskAt ? hall.riskAt[player.cell] : undefined;
}

/** Plays one cycle with the risk key held. False if no risky act is on offer. */
export function takeRisk(run: Run): boolean {
  const act = riskOnOffer(run);
  if (!act) return false;
  if (run.player.activity !== act) {
    setActivity(run, act);
    run.actions++;
    run.log?.add(run, 'player', `The player starts ${act}.`, run.player.cell);
  }
  return true;
}

/** Ends a risky act, whether it paid or was seen. */
export function endRisk(run: Run): void {
  run.player.nextRiskAt = run.cycle + cyclesOf(run.hall.rules.risks.cooldownSeconds);
  lookBusy(run.player, run.cycle);
  setActivity(run, 'standing');
}

export function finishRisk(run: Run): void {
  const { player } = run;
  if (!isRisking(player)) return;
  const { holdSeconds, bonusCoins } = run.hall.rules.risks;
  if (run.cycle - player.since < cyclesOf(holdSeconds)) return;
  run.coins += bonusCoins;
  run.log?.add(
    run,
    'tips',
    `The player gets away with ${player.activity}: a bonus of ${bonusCoins}.`,
    player.cell,
  );
  endRisk(run);
}
