// How the tables' orders stand, as far as a view shows it.
import type { ShiftView, TableView } from '../../../../core/kinds/shift/view';

export type CookingOrder = ShiftView['kitchen'][number];

/** A diner's dishes until they are fetched, and any other item until it is ready. */
export function cookingOrders({ kitchen, tables }: ShiftView): CookingOrder[] {
  const others = tables.flatMap(({ id, cooking }) =>
    cooking.map((each) => ({ ...each, table: id, dishes: 1 })),
  );
  return [...kitchen, ...others];
}

/** How far an item of a table's order has cooked. Undefined once it can be fetched. */
export function cookedShare(
  { kitchen }: ShiftView,
  { id, cooking }: TableView,
  item: string,
): number | undefined {
  const dishes = kitchen.filter(({ table, cooked }) => table === id && cooked < 1);
  return [...dishes, ...cooking].find((each) => each.item === item)?.cooked;
}

/** An item in the player's hands that this table would take now. */
export function heldFor({ player }: ShiftView, { id, order, cooking }: TableView): string | undefined {
  const isDue = (item: string): boolean =>
    order.includes(item) && !cooking.some((each) => each.item === item);
  return player.carrying.find(({ item, table = id }) => table === id && isDue(item))?.item;
}

/** The names of a level's own items are the designer's text, and stay as they are. */
export function itemText(item: string): string {
  return item === 'cigar-cutter' ? 'cigar cutter' : item;
}
