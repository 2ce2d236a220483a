import type { MenuItem } from '../../../level/level';
import type { ResolvedRules } from '../defaults';
import { DISHES, eachItem, ITEM } from './items';
import { cyclesOf } from './time';

const USUAL_ITEMS = Object.entries({ ...ITEM, dish: DISHES });
/** What stations hold. Guests ask for these beside a menu, so no item of a menu may have their names. */
export const STATION_ITEMS = ['cutlery', 'cigar-cutter'] as const;
const PHRASES = new Map([
  [ITEM['cigar-cutter'], 'a cigar cutter'],
  [ITEM.drink, 'a drink'],
  [DISHES, 'a dish'],
]);

/** All that can be ordered in a level: its own menu if it has one, or else the usual items. */
export class Menu {
  /** The level's own items. */
  readonly items: readonly (Required<MenuItem> & { bit: number })[];
  /** What an order of the timeline may ask for: each item's bit, by its name. */
  readonly orderable: ReadonlyMap<string, number>;
  /** The level's own items that take time to cook. */
  readonly slowItems: number;
  /** By the position of an item's bit. */
  private readonly allNames: readonly string[];
  private readonly cookTimes: readonly number[];

  constructor({ menu = [], kitchen, service }: ResolvedRules) {
    this.items = menu.map((item, index) => ({ ...item, bit: DISHES << (index + 1) }));
    const own = this.items.map(({ name, bit }) => [name, bit] as const);
    const usual = USUAL_ITEMS.filter(([name, bit]) =>
      own.length > 0 ? STATION_ITEMS.some((item) => item === name) : bit !== DISHES || service === 'diner',
    );
    this.orderable = new Map([...own, ...usual]);
    this.allNames = [...USUAL_ITEMS, ...own].map(([name]) => name);
    this.cookTimes = [
      ...USUAL_ITEMS.map(([, bit]) => (bit === DISHES ? kitchen.cookSeconds : 0)),
      ...menu.map(({ cookSeconds }) => cookSeconds),
    ].map(cyclesOf);
    this.slowItems = this.items.reduce((all, { bit }) => (this.cookCycles(bit) > 0 ? all | bit : all), 0);
  }

  /** The level's own items that have this `source`. */
  stockOf(source: string): number {
    return this.items.reduce((all, item) => (item.source === source ? all | item.bit : all), 0);
  }

  /** The cycles until the slowest of some items is ready. */
  cookCycles(items: number): number {
    let most = 0;
    for (let left = items; left !== 0; left &= left - 1)
      most = Math.max(most, this.cookTimes[31 - Math.clz32(left & -left)]!);
    return most;
  }

  /** One of the level's own items other than `except`, by their weights; 0 if there is none. `roll` is any large number. */
  pick(roll: number, except = 0): number {
    const choices = this.items.filter(({ bit }) => bit !== except);
    let left = roll % choices.reduce((sum, { weight }) => sum + weight, 0);
    return choices.find(({ weight }) => (left -= weight) < 0)?.bit ?? 0;
  }

  names(items: number): string[] {
    return eachItem(items).map((item) => this.allNames[31 - Math.clz32(item)]!);
  }

  /** Such as "dessert and a drink". */
  text(items: number): string {
    return eachItem(items)
      .map((item) => PHRASES.get(item) ?? this.names(item)[0])
      .join(' and ');
  }
}
