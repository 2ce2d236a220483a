// What the end card says of how a shift went.
import type { Offence } from '../../../../core/kinds/shift/engine/values';
import type { EndingView, ShiftView } from '../../../../core/kinds/shift/view';
import { counted } from '../../../../core/wording';

type Hud = ShiftView['hud'];

const LESSONS: Readonly<Record<Offence, string>> = {
  idling: 'Look busy while nobody needs you.',
  'pacing about': 'Walking about does not fool him: look busy while nobody needs you.',
  'late fake work': 'Start to look busy before he sees you.',
  'a risky act': 'Drink and dance only where he cannot see.',
};

function tipsShort({ tips = 0, tipsGoal = 0 }: Hud): number {
  return tipsGoal - tips;
}

export function reasonFor({ outcome, firedFor, isPerfect }: EndingView, hud: Hud): string {
  if (outcome === 'fired') return `The boss fired you for ${firedFor}.`;
  if (outcome === 'out-of-hearts') return 'Too many guests left angry.';
  if (outcome === 'won')
    return isPerfect ? 'Nobody left angry, and you were never caught.' : 'You met the goal.';
  const missing = [
    ...(hud.served < hud.goal ? [counted(hud.goal - hud.served, 'guest')] : []),
    ...(tipsShort(hud) > 0 ? [counted(tipsShort(hud), 'coin')] : []),
  ];
  return `The time ran out, ${missing.join(' and ')} short of the goal.`;
}

/** What to do otherwise next time, where the reason does not say it. */
export function lessonOf({ outcome, firedFor }: EndingView, hud: Hud): string | undefined {
  if (firedFor) return LESSONS[firedFor];
  if (outcome !== 'out-of-time' || tipsShort(hud) <= 0) return undefined;
  return 'Quick service earns larger tips. Pick each one up before it goes.';
}
