// What the cards say of how a shift can end, and of how it went.
import type { ResolvedRules } from '../../../../core/kinds/shift/defaults';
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

/** The offences for which the boss fires at once. A player cannot learn these from a first telling-off. */
export function firingText(boss: NonNullable<ResolvedRules['boss']>): string | undefined {
  const idling = boss.idling === 'standing-or-pacing' ? ['idling', 'pacing about'] : ['idling'];
  const offences = [
    ...(boss.onIdle === 'firing' ? idling : []),
    ...(boss.onLateWork === 'firing' ? ['late fake work'] : []),
    ...(boss.onRiskyAct === 'firing' ? ['drinking', 'dancing'] : []),
  ];
  if (offences.length === 0) return undefined;
  return `The boss fires you for ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(offences)}.`;
}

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
