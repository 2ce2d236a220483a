// What makes a shift easier or harder.
import { BOT_NAMES, type Rating } from '../../level/difficulty';

const GOAL = ['timeLimitSeconds', 'goal'];
const DINER_PATIENCE = ['patience.queueSeconds', 'patience.orderSeconds', 'patience.foodSeconds'];

export const USUAL_TUNING_FIELDS = {
  diner: [...GOAL, 'guests.pairPercent', ...DINER_PATIENCE, 'boss.speed'],
  banquet: [...GOAL, 'guests.arrivalSeconds', 'patience.requestSeconds', 'boss.speed', 'boss.rangeCells'],
};

function commonestFailure({ bots }: Rating): string | undefined {
  const counts = new Map<string, number>();
  for (const { cause, seeds } of BOT_NAMES.flatMap((bot) => bots?.[bot].failures ?? []))
    counts.set(cause, (counts.get(cause) ?? 0) + seeds.length);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export function shiftAdvice(wanted: 'easier' | 'harder', rating: Rating): string {
  if (wanted === 'harder') return 'raise the goal, or give the guests less patience';
  const cause = commonestFailure(rating);
  return `lower the goal, or give the guests more patience${cause ? ` (most lost runs end as “${cause}”)` : ''}`;
}
