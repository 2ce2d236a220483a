import type { Hall } from './hall';
import { ITEM } from './items';
import { draw, STREAM } from './random';

export type GuestType = 'calm' | 'ordinary' | 'impatient' | 'vip';

export interface Party {
  /** From 1, in order of arrival. */
  number: number;
  size: number;
  type: GuestType;
  /** Against an ordinary party's. */
  patiencePercent: number;
  /** At a banquet, the player's table that asks. */
  table: number;
  /** Items besides a diner's dishes, and those of an order's second step. */
  wants: number;
  wantsNext: number;
}

/** Who comes, in order. It depends on the seed alone, so every player of a seed meets the same guests. */
export class GuestList {
  private readonly parties: Party[] = [];
  /** The player's tables, from the one that asked longest ago. */
  private readonly rested: number[];

  constructor(
    private readonly hall: Hall,
    private readonly seed: number,
  ) {
    this.rested = hall.tables.map((_, index) => index);
  }

  at(index: number): Party {
    while (this.parties.length <= index) this.parties.push(this.invite(this.parties.length));
    return this.parties[index]!;
  }

  private invite(index: number): Party {
    const { guests, patience } = this.hall.rules;
    const type = this.typeOf(index);
    const wantsCutter = type === 'vip' && this.percent(STREAM.vipItems, index) < guests.vipItemPercent;
    const party: Party = {
      number: index + 1,
      size: 1,
      type,
      patiencePercent: type === 'ordinary' || wantsCutter ? 100 : patience[`${type}Percent`],
      table: 0,
      wants: wantsCutter ? ITEM['cigar-cutter'] : 0,
      wantsNext: 0,
    };
    if (this.hall.isBanquet) {
      party.table = this.askingTable(index);
      if (!wantsCutter) this.order(party, index);
    } else if (guests.maxActive > 1 && this.percent(STREAM.pairs, index) < guests.pairPercent) party.size = 2;
    return party;
  }

  private typeOf(index: number): GuestType {
    const { vipPercent, impatientPercent, calmPercent } = this.hall.rules.guests;
    const roll = this.percent(STREAM.guestTypes, index);
    if (roll < vipPercent) return 'vip';
    if (roll < vipPercent + impatientPercent) return 'impatient';
    return roll >= 100 - calmPercent ? 'calm' : 'ordinary';
  }

  /** One of the half that have rested longest, so that a table seldom asks again while it still eats. */
  private askingTable(index: number): number {
    const { rested } = this;
    const choices = index === 0 ? rested.length : Math.ceil(rested.length / 2);
    const [table = 0] = rested.splice(draw(this.seed, STREAM.askingTables, index, choices), 1);
    rested.push(table);
    return table;
  }

  private order(party: Party, index: number): void {
    const { mixedPercent, stepsPercent, waterPercent } = this.hall.rules.orders;
    const kind = this.percent(STREAM.orderKinds, index);
    if (kind < mixedPercent) party.wants = ITEM.drink | ITEM.dessert;
    else if (kind >= 100 - stepsPercent) {
      party.wants = ITEM.meat;
      party.wantsNext = ITEM.cutlery;
    } else {
      const item = this.percent(STREAM.orderItems, index);
      party.wants = item < waterPercent ? ITEM.water : item % 2 === 0 ? ITEM.meat : ITEM.dessert;
    }
  }

  private percent(stream: number, index: number): number {
    return draw(this.seed, stream, index, 100);
  }
}
