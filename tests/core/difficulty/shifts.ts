import { SHIFT_TEMPLATES } from '../../../core/kinds/shift/templates';
import { idOf } from '../../cli/levels';

/** A draft made from a template, with these rules in place of its own. */
export function shift(slug, title, rules = {}, template = 'diner') {
  const { rules: usual, ...hall } = SHIFT_TEMPLATES[template];
  return { id: idOf(slug), slug: String(slug), title: { en: title }, ...hall, rules: { ...usual, ...rules } };
}

/** Short, so that a batch is quick. Every bot wins it; with a goal of 6 they often lose. */
export const QUICK = { timeLimitSeconds: 45, goal: 2, kitchen: { cookSeconds: 3 } };

export const rating = (score, spread = 0, more = {}) => ({
  score,
  interval: [score - spread, score + spread],
  parts: [],
  ...more,
});

/** For a banquet. The goal needs every guest, and the last comes a moment before the end. */
export const STARVED = { timeLimitSeconds: 17, goal: 3, guests: { maxActive: 2, arrivalSeconds: 8.1 } };
