// What a schema cannot say about a level's own menu.
import { error, type Finding, warning } from '../../level/problem';
import type { IsRead } from '../../level/reading';
import { clipped, someNames } from '../../wording';
import type { Hall } from './engine/hall';
import { COUNTER_TYPES } from './engine/layout';
import { STATION_ITEMS } from './engine/menu';
import type { Need } from './engine/service';

export function menuFindings({ level, menu, orders }: Hall, isRead: IsRead): Finding[] {
  const counters = (level.objects ?? []).flatMap(({ id, type }) =>
    COUNTER_TYPES.some((each) => each === type) ? id : [],
  );
  const knowsCounters = isRead('objects', '*', 'id') && isRead('objects', '*', 'type');
  const timed = orders.reduce((all, { party }) => all | party.wants, 0);
  const findings = menu.items.flatMap(({ name, source, weight, bit }, index) => {
    const path = ['rules', 'menu', index];
    const item = `"${clipped(name)}"`;
    const faults: Finding[] = [];
    if (STATION_ITEMS.some((each) => each === name))
      faults.push(
        error('bad-value', `${item} is what a station holds, and cannot be on the menu`, [...path, 'name']),
      );
    else if (isRead(...path, 'name') && menu.items.findIndex((other) => other.name === name) < index)
      faults.push(error('duplicate-item', `the menu already has an item called ${item}`, [...path, 'name']));
    if (knowsCounters && isRead(...path, 'source') && !['kitchen', 'bar', ...counters].includes(source)) {
      const sources = someNames([...new Set(['kitchen', 'bar', ...counters])]);
      const message = `${item} is fetched from "${clipped(source)}", but the sources are ${sources}`;
      faults.push(error('unknown-source', message, [...path, 'source']));
    }
    if (weight === 0 && !(timed & bit) && isRead('rules', 'timeline'))
      faults.push(
        warning('no-effect', `${item} has a weight of 0, and no order of the timeline asks for it`, path),
      );
    return faults;
  });
  if (menu.items.length === 0 || menu.items.some(({ weight }) => weight !== 0)) return findings;
  return [
    error('bad-value', 'every item of the menu has a weight of 0, so guests have nothing to order', [
      'rules',
      'menu',
    ]),
    ...findings.filter(({ code }) => code !== 'no-effect'),
  ];
}

export function menuNeeds({ menu }: Hall): Need[] {
  return menu.items.map(({ name, source }, index) => [
    source === 'bar',
    'bar',
    `"${clipped(name)}" is fetched from it`,
    ['rules', 'menu', index, 'source'],
  ]);
}
