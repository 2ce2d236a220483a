// The facts about a shift's hall that drawing and advice need. No run changes them.
import { type ResolvedRules, resolveObjects, resolveRules } from '../../../../core/kinds/shift/defaults';
import { BAR_STOCK, DISHES, KITCHEN_STOCK } from '../../../../core/kinds/shift/engine/items';
import { Menu } from '../../../../core/kinds/shift/engine/menu';
import { shiftKind } from '../../../../core/kinds/shift/kind';
import { BUILT_IN_CATALOGUE } from '../../../../core/level/catalogue';
import { type Rect, rectOf } from '../../../../core/level/grid';
import { type Layout, type PlacedObject, readLayout } from '../../../../core/level/layout';
import type { Point, Shift } from '../../../../core/level/level';
import { memoizeWeak } from '../../../../core/memoize';

interface Counter extends Rect {
  name: string;
  stock: string[];
}

export interface HallInfo {
  layout: Layout;
  rules: ResolvedRules;
  objects: ReadonlyMap<string, PlacedObject>;
  /** By id: a number for each of the player's tables, and a letter for each waiter. */
  tags: ReadonlyMap<string, string>;
  counters: Counter[];
  hasBoss: boolean;
}

export const hallInfoOf = memoizeWeak((level: Shift): HallInfo => {
  const layout = readLayout(level, shiftKind, BUILT_IN_CATALOGUE)!;
  const rules = resolveRules(level);
  const ownTables = resolveObjects(level, 'table').filter(({ waiter }) => waiter === '');
  const menu = new Menu(rules);
  const kitchenStock = menu.names(rules.service === 'diner' ? DISHES : KITCHEN_STOCK & ~DISHES);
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
      ...resolveObjects(level, 'kitchen').map((rect) => ({ ...rect, name: 'kitchen', stock: kitchenStock })),
      ...resolveObjects(level, 'bar').map((rect) => ({ ...rect, name: 'bar', stock: menu.names(BAR_STOCK) })),
      ...resolveObjects(level, 'station').map((rect) => ({
        ...rectOf(rect),
        name: 'station',
        stock: [rect.item],
      })),
    ],
    hasBoss: rules.boss !== undefined && resolveObjects(level, 'boss').length > 0,
  };
});

export function middleOf({ x, y, width = 1, height = 1 }: Point & Partial<Rect>): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
