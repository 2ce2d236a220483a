// The branching of a conditional whose conditions are not chosen yet. As each reading of the sensors turns up, the
// search chooses which body it runs, and this keeps the orders of conditions that fit those choices.
// There are 8 readings and 15 orders, so a set of either is a bit mask, and the tables fit the CPU's first cache.
import type { Condition } from '../../../level/level';
import { holds } from '../board';
import { CONDITION_ORDERS } from '../program';

/** What `bodyFor` gives for a reading not yet chosen for, and for one that runs nothing. Bodies are numbered from 1. */
export const UNREAD = -1;
export const NO_BODY = 0;

/** Three conditions and a default. */
export const MOST_BODIES = 4;

export const READINGS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The orders that each block can have, as bit masks. An `if` has the first three, of one condition each. */
export const ORDERS_OF = { if: 0b111, switch: (1 << CONDITION_ORDERS.length) - 1 } as const;

export interface Order {
  conditions: readonly Condition[];
  /** For each reading, the arm that it takes; the last arm is the default. */
  arms: readonly number[];
}

const ORDERS: readonly Order[] = CONDITION_ORDERS.map((conditions) => ({
  conditions,
  arms: READINGS.map((reading) =>
    [...conditions, 'default' as const].findIndex((one) => holds(one, reading)),
  ),
}));

function maskOf(flags: readonly boolean[]): number {
  return flags.reduce((mask, flag, bit) => (flag ? mask | (1 << bit) : mask), 0);
}

/** A table with, at `set * 8 + reading`, the union of `of(member, reading)` over the members of an 8-bit set. */
function unions(of: (member: number, reading: number) => number): Int32Array {
  const table = new Int32Array(256 * 8);
  for (let at = 8; at < table.length; at++) {
    const member = 31 - Math.clz32(at >> 3);
    const others = at - (8 << member);
    table[at] = others < 8 ? of(member, at & 7) : table[others]! | table[(8 << member) + (at & 7)]!;
  }
  return table;
}

/** By a set of readings: the orders in which a reading shares its arm with any of them. */
const SHARING = unions((other, reading) => maskOf(ORDERS.map(({ arms }) => arms[other] === arms[reading])));

/** By a byte of the orders: the readings that share a reading's arm in any of them, and, 8 bits up, those that do not. */
const [LOW_ORDERS, HIGH_ORDERS] = [0, 8].map((offset) =>
  unions((order, reading) => {
    const arms = ORDERS[offset + order]?.arms ?? [];
    const together = maskOf(arms.map((arm) => arm === arms[reading]));
    return together | ((together ^ 0xff) << 8);
  }),
) as [Int32Array, Int32Array];

/** At `set * 8`, for a set of readings: a 1 in each member's three-bit field of `choices`. */
const SPREAD = unions((reading) => 1 << (3 * reading));

export class Branching {
  /** Three bits for each reading: one more than the body that it runs. */
  choices = 0;
  orders = 0;
  bodies = 0;
  /** Three bits for each body: the first reading that was sent to it. */
  openers = 0;
  /** The readings that run no body. */
  idle = 0;
  /** It is an `if` whose `else` must stay empty. */
  bansElse = false;

  reset(orders: number, bansElse: boolean): void {
    this.orders = orders;
    this.bansElse = bansElse && orders === ORDERS_OF.if;
    this.choices = this.bodies = this.openers = this.idle = 0;
  }

  /** Sets the body that each reading runs, for a starter whose conditions cannot change. */
  fix(bodies: readonly number[]): void {
    this.choices = bodies.reduce((choices, body, reading) => choices | ((body + 1) << (3 * reading)), 0);
  }

  bodyFor(reading: number): number {
    return ((this.choices >> (3 * reading)) & 7) - 1;
  }

  /** The orders left if an unread reading runs `body`: NO_BODY, one in use, or the next unused one. */
  ordersWith(reading: number, body: number): number {
    // The three orders of an `if` have the bits of their conditions in a reading.
    const orders = this.bansElse && body !== NO_BODY ? this.orders & reading : this.orders;
    if (body !== NO_BODY && body <= this.bodies) return orders & SHARING[(8 << this.opener(body)) + reading]!;
    let elsewhere = body === NO_BODY ? 0 : this.idle;
    for (let other = 1; other <= this.bodies; other++) elsewhere |= 1 << this.opener(other);
    return orders & ~SHARING[elsewhere * 8 + reading]!;
  }

  /** Sends a reading to a body, and settles each reading that then has no choice, given at most `most` bodies. */
  settle(reading: number, body: number, orders: number, most: number): void {
    this.orders = orders;
    if (body === NO_BODY) this.idle |= ~(this.sameArm(reading) >> 8) & 0xff;
    else if (body > this.bodies) this.openers |= reading << (3 * this.bodies++);
    let choices = 0;
    let mayRun = 0;
    for (let open = 1; open <= this.bodies; open++) {
      const sameArm = this.sameArm(this.opener(open));
      choices |= (open + 1) * SPREAD[(~(sameArm >> 8) & 0xff) * 8]!;
      mayRun |= sameArm;
    }
    if (this.bodies === most) this.idle = ~mayRun & 0xff;
    this.choices = choices | SPREAD[this.idle * 8]!;
  }

  /** The orders that fit, the shortest first. */
  fitting(): Order[] {
    return ORDERS.filter((_, index) => this.orders & (1 << index));
  }

  /** The body that an arm of a fitting order is known to hold, or UNREAD. */
  bodyIn({ arms }: Order, arm: number): number {
    const known = READINGS.find((reading) => arms[reading] === arm && this.bodyFor(reading) !== UNREAD);
    return known === undefined ? UNREAD : this.bodyFor(known);
  }

  private opener(body: number): number {
    return (this.openers >> (3 * body - 3)) & 7;
  }

  private sameArm(reading: number): number {
    return LOW_ORDERS[(this.orders & 0xff) * 8 + reading]! | HIGH_ORDERS[(this.orders >> 8) * 8 + reading]!;
  }
}
