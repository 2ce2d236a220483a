import type { ResolvedRules } from '../defaults';
import { ITEM } from './items';
import { draw, STREAM } from './random';

export type GuestType = 'calm' | 'ordinary' | 'impatient' | 'vip';

export interface Party {
  /** From 1, in order of arrival. */
  number: number;
  size: number;
  type: GuestType;
  /** The party's patience, as a percent of an ordinary party's. */
  patiencePercent: number;
  /** At a banquet, the index of the player's table that asks. */
  table: number;
  /** The items wanted besides a diner's dishes, and those of an order's second step. */
  wants: number;
  wantsNext: number;
}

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

/** A single guest of a random type, who wants nothing yet but a VIP's cigar cutter. The service adds the rest. */
export function drawGuest({ guests, patience }: ResolvedRules, seed: number, index: number): Party {
  const type = typeFor(guests, draw(seed, STREAM.guestTypes, index, 100));
  const wantsCutter = type === 'vip' && draw(seed, STREAM.vipItems, index, 100) < guests.vipItemPercent;
  const patiencePercent = type === 'ordinary' || wantsCutter ? 100 : patience[`${type}Percent`];
  const wants = wantsCutter ? ITEM['cigar-cutter'] : 0;
  return { number: index + 1, size: 1, type, patiencePercent, table: 0, wants, wantsNext: 0 };
}

function typeFor(guests: ResolvedRules['guests'], roll: number): GuestType {
  if (roll < guests.vipPercent) return 'vip';
  if (roll < guests.vipPercent + guests.impatientPercent) return 'impatient';
  return roll >= 100 - guests.calmPercent ? 'calm' : 'ordinary';
}
