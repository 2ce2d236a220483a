// Where a shift's rules hold the ids of its objects.
import { isList, type JsonObject, valueAt } from '../../json/value';
import type { LevelReference } from '../../level/level-kind';

const ORDER_AND_MISHAP: readonly unknown[] = ['order', 'mishap'];

export function referencesOfRules(level: JsonObject): LevelReference[] {
  const entriesOf = (key: string): readonly unknown[] => {
    const list = valueAt(level, ['rules', key]);
    return isList(list) ? list : [];
  };
  const tables = entriesOf('timeline').flatMap((event, index) =>
    ORDER_AND_MISHAP.includes(valueAt(event, ['type']))
      ? { holder: 'the timeline', path: ['rules', 'timeline', index, 'table'], types: ['table'] }
      : [],
  );
  const sources = entriesOf('menu').map((_, index) => ({
    holder: 'the menu',
    path: ['rules', 'menu', index, 'source'],
    types: ['kitchen', 'bar', 'station'],
    words: ['kitchen', 'bar'],
  }));
  return [...tables, ...sources];
}
