// The facts about a shift's hall that drawing and advice need. No run changes them.
import {
  eventsOf,
  type ResolvedRules,
  resolveObjects,
  resolveRules,
} from '../../../../core/kinds/shift/defaults';
import { BAR_STOCK, KITCHEN_STOCK } from '../../../../core/kinds/shift/engine/items';
import { Menu } from '../../../../core/kinds/shift/engine/menu';
import { SHIFT_MAP } from '../../../../core/kinds/shift/map-traits';
import { isSource } from '../../../../core/kinds/shift/menu-edits';
import { BUILT_IN_CATALOGUE, type Catalogue } from '../../../../core/level/catalogue';
import { type Rect, rectOf } from '../../../../core/level/grid';
import { type DrawnLayout, type PlacedObject, readLayout } from '../../../../core/level/layout';
import type { LevelObject, Point, Shift } from '../../../../core/level/level';
import { withoutNamesakes } from '../../../../core/level/versions';
import { memoizeWeak } from '../../../../core/memoize';
import schema from '../../../../schemas/shift.schema.json';

export interface Counter extends Rect {
  name: string;
  /** What guests may order in this level, and the player fetches here. */
  stock: string[];
}

export interface HallInfo {
  layout: DrawnLayout;
  rules: ResolvedRules;
  objects: ReadonlyMap<string, PlacedObject>;
  /** By id: a number for each of the player's tables, and a letter for each waiter. */
  tags: ReadonlyMap<string, string>;
  counters: Counter[];
  hasBoss: boolean;
  /** Whether there is a bar to drink at or a floor to dance on. */
  hasRisks: boolean;
}

/** What guests may order but for the stations' own items, each with its `source`. */
function itemsOf(rules: ResolvedRules): { name: string; source: string }[] {
  if (rules.menu?.length) return rules.menu;
  const menu = new Menu(rules);
  const timed = eventsOf(rules, 'order').flatMap(({ items }) => items);
  const isOrdered = (name: string): boolean =>
    (name === 'dish') === (rules.service === 'diner') || timed.includes(name);
  return Object.entries({ kitchen: KITCHEN_STOCK, bar: BAR_STOCK }).flatMap(([source, stock]) =>
    menu
      .names(stock)
      .filter(isOrdered)
      .map((name) => ({ name, source })),
  );
}

function readHall(level: Shift, catalogue: Catalogue): HallInfo {
  const layout = readLayout(withoutNamesakes(schema, level), SHIFT_MAP, catalogue)!;
  const rules = resolveRules(level);
  const ownTables = resolveObjects(level, 'table').filter(({ waiter }) => waiter === '');
  const items = itemsOf(rules);
  const counter = (object: LevelObject, own: string[] = []): Counter => {
    const stock = items.filter(({ source }) => isSource(object, source)).map(({ name }) => name);
    return { ...rectOf(object), name: object.type, stock: [...own, ...stock] };
  };
  return {
    layout,
    rules,
    objects: new Map(layout.objects.map((object) => [object.id, object])),
    tags: new Map([
      ...ownTables.map(({ id }, index) => [id, String(index + 1)] as const),
      ...resolveObjects(level, 'waiter').map(
        ({ id }, index) => [id, String.fromCharCode(65 + (index % 26))] as const,
      ),
    ]),
    counters: [
      ...[...resolveObjects(level, 'kitchen'), ...resolveObjects(level, 'bar')].map((object) =>
        counter(object),
      ),
      ...resolveObjects(level, 'station').map((object) => counter(object, [object.item])),
    ],
    hasBoss: rules.boss !== undefined && resolveObjects(level, 'boss').length > 0,
    hasRisks: layout.objects.some(({ playsAs }) => playsAs === 'bar' || playsAs === 'dancefloor'),
  };
}

const halls = memoizeWeak((catalogue: Catalogue) =>
  memoizeWeak((level: Shift) => readHall(level, catalogue)),
);

/** `level` is as played. The catalogue says only how it looks. */
export function hallInfoOf(level: Shift, catalogue = BUILT_IN_CATALOGUE): HallInfo {
  return halls(catalogue)(level);
}

export function middleOf({ x, y, width = 1, height = 1 }: Point & Partial<Rect>): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
