// What events are called and how they are pictured.
import { CircleHelp, Coffee, ConciergeBell, Eye, type LucideIcon, TrendingUp, Wine } from 'lucide-react';
import { isList } from '../../../../core/json/value';
import { EVENT_SCHEMAS } from '../../../../core/kinds/shift/defaults';
import type { EventType, WrittenEvent } from '../../../../core/kinds/shift/timeline-edits';
import { wordsOf } from '../../../../core/level/fields';
import { capitalised } from '../../../../core/wording';

export const EVENT_ICONS: Readonly<Record<EventType | 'unknown', LucideIcon>> = {
  wave: TrendingUp,
  lull: Coffee,
  order: ConciergeBell,
  mishap: Wine,
  boss: Eye,
  unknown: CircleHelp,
};

export function nounOf({ type }: Pick<WrittenEvent, 'type'>): string {
  return type === 'boss' ? "boss's entrance" : (type ?? 'unknown event');
}

/** What sets an event apart from others of its type, such as "soup at t3". */
export function detailOf({ type, fields: { items, table, kind } }: WrittenEvent): string {
  const where = typeof table === 'string' && table !== '' ? ` at ${table}` : '';
  if (type === 'order')
    return (isList(items) ? items.filter((item) => typeof item === 'string').join(', ') : '') + where;
  if (type !== 'mishap') return '';
  return wordsOf(typeof kind === 'string' ? kind : EVENT_SCHEMAS.mishap.properties.kind.default) + where;
}

export function timingText({ at, length }: WrittenEvent): string {
  if (at === undefined) return 'no time';
  return length === undefined ? `${at} s` : `${at} to ${Number((at + length).toFixed(3))} s`;
}

/** Such as "Order, 12 s: soup at t3". */
export function eventText(event: WrittenEvent): string {
  const detail = detailOf(event);
  return `${capitalised(nounOf(event))}, ${timingText(event)}${detail && `: ${detail}`}`;
}
