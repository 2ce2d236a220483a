import type { ResolvedRules } from '../defaults';
import { DISHES, ITEM } from './items';
import { draw, STREAM } from './random';

export type GuestType = 'calm' | 'ordinary' | 'impatient' | 'vip';

export interface Party {
  /** From 1, in order of arrival; for the timeline's guests, from `FIRST_TIMED_NUMBER`. */
  number: number;
  size: number;
  type: GuestType;
  /** The party's patience, as a percent of an ordinary party's. */
  patiencePercent: number;
  /** At a banquet, the index of the player's table that asks. */
  table: number;
  /** In a diner, the item that is cooked for each of the party. Otherwise 0. */
  dish: number;
  /** The items wanted besides a diner's dishes, and those of an order's second step. */
  wants: number;
  wantsNext: number;
}

/** What a table says of those who sit at it. */
export interface TableGuests {
  guestType: GuestType | undefined;
  patiencePercent: number;
}

/** More parties than the longest shift has cycles. */
export const FIRST_TIMED_NUMBER = 100_001;

/** Who comes, in order. The list depends on the seed alone, so every player of a seed meets the same guests. */
export class GuestList {
  private readonly parties: Party[] = [];

  /** `invite` is called once for each index, in order. */
  constructor(private readonly invite: (index: number) => Party) {}

  at(index: number): Party {
    while (this.parties.length <= index) this.parties.push(this.invite(this.parties.length));
    return this.parties[index]!;
  }
}

function patiencePercentOf(type: GuestType, { patience }: ResolvedRules): number {
  return type === 'ordinary' ? 100 : patience[`${type}Percent`];
}

function guestOf(type: GuestType, number: number, rules: ResolvedRules): Party {
  const patiencePercent = patiencePercentOf(type, rules);
  return { number, size: 1, type, patiencePercent, table: 0, dish: 0, wants: 0, wantsNext: 0 };
}

/** A single guest, of a random type unless one is given, who wants nothing yet but a VIP's cigar cutter. The service adds the rest. */
export function drawGuest(rules: ResolvedRules, seed: number, index: number, type?: GuestType): Party {
  const { guests } = rules;
  const guest = guestOf(type ?? typeFor(guests, draw(seed, STREAM.guestTypes, index, 100)), index + 1, rules);
  if (guest.type === 'vip' && draw(seed, STREAM.vipItems, index, 100) < guests.vipItemPercent) {
    guest.wants = ITEM['cigar-cutter'];
    guest.patiencePercent = 100;
  }
  return guest;
}

/** The party as it is once it sits at a table. */
export function seatedAt(table: TableGuests, party: Party, rules: ResolvedRules): Party {
  const type = table.guestType ?? party.type;
  if (type === party.type && table.patiencePercent === 100) return party;
  const own = type === party.type ? party.patiencePercent : patiencePercentOf(type, rules);
  return { ...party, type, patiencePercent: (own * table.patiencePercent) / 100 };
}

/** The guest who makes one of the timeline's orders. */
export function timedGuest(
  rules: ResolvedRules,
  index: number,
  tableIndex: number,
  table: TableGuests,
  items: number,
): Party {
  const guest = seatedAt(table, guestOf('ordinary', FIRST_TIMED_NUMBER + index, rules), rules);
  return { ...guest, table: tableIndex, dish: items & DISHES, wants: items & ~DISHES };
}

function typeFor(guests: ResolvedRules['guests'], roll: number): GuestType {
  if (roll < guests.vipPercent) return 'vip';
  if (roll < guests.vipPercent + guests.impatientPercent) return 'impatient';
  return roll >= 100 - guests.calmPercent ? 'calm' : 'ordinary';
}
