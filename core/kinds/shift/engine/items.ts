/** What guests ask for, as bits, so that an order or a counter's stock is one number. */
export const ITEM = { water: 1, meat: 2, dessert: 4, drink: 8, cutlery: 16, 'cigar-cutter': 32 } as const;

/** In a counter's stock: a diner's cooked dishes. */
export const DISHES = 64;

export const KITCHEN_STOCK = ITEM.meat | ITEM.dessert | DISHES;
export const BAR_STOCK = ITEM.water | ITEM.drink;

export type ItemName = keyof typeof ITEM | 'dish';

/** A diner's dish belongs to one table, so in the player's hand it is the negative number `~table`. */
export function dishFor(table: number): number {
  return ~table;
}

export function itemNames(items: number): ItemName[] {
  if (items < 0) return ['dish'];
  return Object.entries(ITEM).flatMap(([name, bit]) => (items & bit ? [name as ItemName] : []));
}

export function itemsText(items: number): string {
  return itemNames(items)
    .join(' and ')
    .replace('cigar-cutter', 'a cigar cutter')
    .replace(/dish|drink/, 'a $&');
}
