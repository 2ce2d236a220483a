import { endingNames, tipsGoalOf } from '../defaults';
import type { Run } from '../engine/run';
import type { Outcome } from '../engine/values';
import { NEVER } from '../engine/time';

export function fillHearts(run: Run): void {
  run.hearts = run.hall.rules.hearts;
}

/** Notes when the goal is met, and ends the shift if it is over. A loss in the same cycle as a win is a loss. */
export function checkEnding(run: Run): void {
  const { hall } = run;
  if (run.goalAt === NEVER && run.served >= hall.rules.goal && run.coins >= tipsGoalOf(hall.rules)) {
    run.goalAt = run.cycle;
    run.goalActions = run.actions;
  }
  const isMet = run.goalAt !== NEVER;
  if (run.firedFor !== undefined) end(run, 'fired');
  else if (run.hearts === 0) end(run, 'out-of-hearts');
  else if (run.cycle >= hall.timeLimit || (isMet && hall.service.endsAtGoal))
    end(run, isMet ? 'won' : 'out-of-time');
}

function end(run: Run, outcome: Outcome): void {
  run.outcome = outcome;
  run.log?.add(run, 'ending', `The shift ends: ${endingName(run, outcome)}.`);
}

export function isPerfect({ hall, outcome, lost, caught, coins }: Run): boolean {
  const { endings } = hall.rules;
  return (
    endings !== undefined && outcome === 'won' && lost === 0 && caught === 0 && coins >= endings.perfectCoins
  );
}

export function endingName(run: Run, outcome: Outcome): string {
  const names = endingNames(run.hall.rules);
  if (outcome === 'won') return isPerfect(run) ? names.perfectName : names.wonName;
  if (outcome === 'fired') return names.firedName;
  return outcome === 'out-of-time' ? names.outOfTimeName : names.outOfHeartsName;
}
