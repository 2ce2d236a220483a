/** The usual items, as bits, so that an order or a counter's stock is one number. A level's own menu has the bits above. */
export const ITEM = { water: 1, meat: 2, dessert: 4, drink: 8, cutlery: 16, 'cigar-cutter': 32 } as const;

/** What a diner without a menu cooks. */
export const DISHES = 64;

export const KITCHEN_STOCK = ITEM.meat | ITEM.dessert | DISHES;
export const BAR_STOCK = ITEM.water | ITEM.drink;

/** A diner's dish belongs to one table, so in the player's hand it is the negative number `~table`. */
export function dishFor(table: number): number {
  return ~table;
}

/** Each of some items by itself. */
export function eachItem(items: number): number[] {
  const each: number[] = [];
  for (let left = items; left !== 0; left &= left - 1) each.push(left & -left);
  return each;
}
