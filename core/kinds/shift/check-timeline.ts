// What a schema cannot say about a timeline.
import type { JsonPath } from '../../json/value';
import { error, type Finding, warning } from '../../level/problem';
import type { IsRead } from '../../level/reading';
import { clipped, someNames } from '../../wording';
import { eventsOf, type ResolvedEvent } from './defaults';
import type { Hall } from './engine/hall';
import { BAR_STOCK } from './engine/items';
import { STATION_ITEMS } from './engine/menu';
import type { Need } from './engine/service';
import { cyclesOf } from './engine/time';

const EVENT_NAMES = { wave: 'wave', lull: 'lull', order: 'order', mishap: 'mishap', boss: "boss's entrance" };
/** The kinds of mishap that happen at a table. */
export const AT_A_TABLE = ['glass', 'spill', 'complaint'];

function eventName({ type, atSeconds }: ResolvedEvent): string {
  return `the ${EVENT_NAMES[type]}${Number.isNaN(atSeconds) ? '' : ` at ${atSeconds} s`}`;
}

export function timelineFindings(hall: Hall, isRead: IsRead): Finding[] {
  const { rules } = hall;
  const knowsTables = ['id', 'type', 'waiter'].every((key) => isRead('objects', '*', key));
  const knowsItems = isRead('rules', 'menu', '*', 'name') && isRead('rules', 'service');
  return (rules.timeline ?? []).flatMap((event, index) => {
    const path = ['rules', 'timeline', index];
    if (!isRead(...path, 'type')) return [];
    const findings = [
      ...(knowsTables && isRead(...path, 'table') ? tableFindings(hall, event, [...path, 'table']) : []),
      ...(knowsItems && event.type === 'order' ? itemFindings(hall, event, [...path, 'items'], isRead) : []),
    ];
    if (cyclesOf(event.atSeconds) >= hall.timeLimit) {
      const message = `${eventName(event)} never comes, since the shift ends at ${rules.timeLimitSeconds} s`;
      return [error('past-the-end', message, [...path, 'atSeconds']), ...findings];
    }
    const why = knowsTables && isRead('rules') && whyNoEffect(hall, event);
    return why ? [...findings, warning('no-effect', `${eventName(event)} ${why}`, path)] : findings;
  });
}

function tableFindings({ allTables, tables }: Hall, event: ResolvedEvent, path: JsonPath): Finding[] {
  if (event.type !== 'order' && (event.type !== 'mishap' || event.table === '')) return [];
  const choices = (event.type === 'order' ? tables : allTables).map(({ id }) => id);
  if (choices.includes(event.table)) return [];
  const waiter = allTables.find(({ id }) => id === event.table)?.waiter;
  const known = `${event.type === 'order' ? "the player's" : 'the'} tables are ${someNames(choices)}`;
  const why = waiter ? `which "${clipped(waiter)}" serves` : 'but the hall has no such table';
  const message = `${eventName(event)} is at "${clipped(event.table)}", ${why}`;
  return [error('unknown-table', choices.length > 0 ? `${message}; ${known}` : message, path)];
}

function itemFindings(
  { menu }: Hall,
  order: ResolvedEvent<'order'>,
  path: JsonPath,
  isRead: IsRead,
): Finding[] {
  return order.items.flatMap((item, index) => {
    if (menu.orderable.has(item) || !isRead(...path, index)) return [];
    const items = someNames([...menu.orderable.keys()]);
    const message = `${eventName(order)} asks for "${clipped(item)}", which nobody serves; the items are ${items}`;
    return error('unknown-item', message, [...path, index]);
  });
}

function whyNoEffect({ rules, bosses, pacing }: Hall, event: ResolvedEvent): string | false {
  const start = cyclesOf(event.atSeconds);
  if (event.type === 'mishap')
    return (
      event.table !== '' && !AT_A_TABLE.includes(event.kind) && 'names a table, but its kind happens at none'
    );
  if (event.type === 'wave') {
    const end = cyclesOf(event.atSeconds + event.forSeconds);
    let stretch = pacing.at(start);
    while (stretch.kind === 'lull' && stretch.until < end) stretch = pacing.at(stretch.until);
    return stretch.kind === 'lull' && 'lies wholly in a lull, where no party comes';
  }
  if (event.type !== 'boss') return false;
  if (bosses === 0) return 'does nothing without a boss in the hall and a boss section in the rules';
  const isRepeat = eventsOf(rules, 'boss')[0] !== event;
  return (
    rules.boss!.mode === 'patrol' && isRepeat && 'does nothing, since a boss who patrols stays once he is in'
  );
}

export function timelineNeeds({ rules, menu }: Hall): Need[] {
  return (rules.timeline ?? []).flatMap((event, index): Need[] => {
    const path = ['rules', 'timeline', index];
    if (event.type === 'mishap')
      return [
        [
          event.kind === 'djSound' || event.kind === 'djLights',
          'dj',
          `${eventName(event)} is a DJ effect`,
          path,
        ],
      ];
    return (event.type === 'order' ? event.items : []).map((item, position) => {
      const isAtStation = STATION_ITEMS.some((each) => each === item);
      return [
        isAtStation || ((menu.orderable.get(item) ?? 0) & BAR_STOCK) !== 0,
        isAtStation ? `${item} station` : 'bar',
        `${eventName(event)} asks for "${item}"`,
        [...path, 'items', position],
      ];
    });
  });
}
