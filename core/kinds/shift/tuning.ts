// What makes a shift easier or harder.
import type { DifficultyPart } from '../../level/difficulty';
import { TROUBLES } from './bots/trouble';

const GOAL = ['timeLimitSeconds', 'goal'];
const DINER_PATIENCE = ['patience.queueSeconds', 'patience.orderSeconds', 'patience.foodSeconds'];

export const USUAL_TUNING_FIELDS = {
  diner: [...GOAL, 'guests.pairPercent', ...DINER_PATIENCE, 'boss.speed'],
  banquet: [...GOAL, 'guests.arrivalSeconds', 'patience.requestSeconds', 'boss.speed', 'boss.rangeCells'],
};

/** The fields that decide how fast orders come, each with the way in which it makes them fewer. */
export const STARVING_WAYS = {
  'guests.arrivalSeconds': 'up',
  'guests.menuSeconds': 'up',
  'guests.eatSeconds': 'up',
  'kitchen.cookSeconds': 'up',
  'guests.maxActive': 'down',
  'guests.pairPercent': 'down',
} as const;

export function shiftAdvice(wanted: 'easier' | 'harder', part?: DifficultyPart): string {
  if (wanted === 'harder') return 'give the guests less patience, or let them come sooner and more at once';
  const { cause, remedy } =
    Object.values(TROUBLES).find((each) => each.cause === part?.cause) ?? TROUBLES.time;
  return `${remedy} (the bots’ main trouble is ${cause})`;
}
