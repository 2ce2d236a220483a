// Reads and edits a level's own menu as it is written.
import shiftSchema from '../../../schemas/shift.schema.json';
import { isList, type JsonObject, valueAt } from '../../json/value';
import type { Layout, PlacedObject } from '../../level/layout';
import type { MenuItem } from '../../level/level';
import { resolveRules } from './defaults';
import { COUNTER_TYPES } from './engine/layout';
import { Menu, STATION_ITEMS } from './engine/menu';
import { MENU, serviceIn, TIMELINE } from './rule-lists';

function nameOf(item: unknown): string | undefined {
  const name = valueAt(item, ['name']);
  return typeof name === 'string' ? name : undefined;
}

function namesIn(level: JsonObject): (string | undefined)[] {
  return MENU.entriesIn(level).map(nameOf);
}

/** What an order of the timeline may ask for. A diner's own dish comes before the other usual items. */
export function orderableIn(level: JsonObject): string[] {
  const menu = namesIn(level).flatMap((name) => (name === undefined ? [] : { name }));
  const { orderable } = new Menu(
    resolveRules({ formatVersion: 2, rules: { service: serviceIn(level), menu } }),
  );
  const names = [...orderable.keys()];
  return menu.length === 0 && orderable.has('dish') ? [...new Set(['dish', ...names])] : names;
}

/** Whether an item's `source` means this counter, by its id or as any kitchen or bar. */
export function isSource({ type, id }: Pick<PlacedObject, 'type' | 'id'>, source: unknown): boolean {
  return source === (source === 'kitchen' || source === 'bar' ? type : id);
}

/** The kitchens, bars and stations, or only those that a `source` means. */
export function countersOf({ objects }: Layout, source?: unknown): PlacedObject[] {
  const counters = objects.filter(({ playsAs }) => COUNTER_TYPES.some((each) => each === playsAs));
  return source === undefined
    ? counters
    : counters.filter((counter) => isSource({ type: counter.playsAs, id: counter.id }, source));
}

/** A diner's new item cooks for as long as its usual dish did. */
export function newItem(level: JsonObject): MenuItem {
  const taken = new Set(namesIn(level));
  let number = taken.size + 1;
  while (taken.has(`Item ${number}`)) number++;
  const name = `Item ${number}`;
  if (serviceIn(level) === 'banquet') return { name };
  const written = valueAt(level, ['rules', 'kitchen', 'cookSeconds']);
  const usual = shiftSchema.properties.rules.properties.kitchen.properties.cookSeconds.default;
  return { name, cookSeconds: typeof written === 'number' ? written : usual };
}

/** What guests order without a menu, as items of one. Orders of the timeline that name them stay right. */
export function usualItems(layout: Layout): MenuItem[] {
  if (serviceIn(layout.value) === 'diner') return [{ ...newItem(layout.value), name: 'dish' }];
  const fromBar = countersOf(layout, 'bar').length > 0 ? (['water', 'drink'] as const) : [];
  return [
    ...(['meat', 'dessert'] as const).map((name) => ({ name, icon: name })),
    ...fromBar.map((name) => ({ name, icon: name, source: 'bar' })),
  ];
}

/** Why the item at `index` cannot have this name, as a sentence. */
export function nameFault(level: JsonObject, index: number, name: string): string | undefined {
  if (STATION_ITEMS.some((item) => item === name)) return 'This is the name of what a station holds.';
  return namesIn(level).toSpliced(index, 1).includes(name) ? 'Another item has this name.' : undefined;
}

/** The timeline's orders that mean the item at `index`. Of two items with one name, neither is meant. */
export function ordersOf(level: JsonObject, index: number): { index: number; items: readonly unknown[] }[] {
  const name = namesIn(level)[index];
  if (name === undefined || nameFault(level, index, name)) return [];
  return TIMELINE.entriesIn(level).flatMap((event, position) => {
    const items = valueAt(event, ['items']);
    const asksForIt = valueAt(event, ['type']) === 'order' && isList(items) && items.includes(name);
    return asksForIt ? { index: position, items } : [];
  });
}

/** The timeline's orders follow the new name. */
export function renameItem(level: JsonObject, index: number, name: string): JsonObject {
  const old = namesIn(level)[index];
  return ordersOf(level, index).reduce(
    (renamed, order) => {
      const items = new Set(order.items.map((item) => (item === old ? name : item)));
      return TIMELINE.withField(renamed, order.index, 'items', [...items]);
    },
    MENU.withField(level, index, 'name', name),
  );
}
