// The branching of a conditional whose conditions are not chosen yet. As each reading of the sensors turns up, the
// search chooses which body it runs, and this keeps the orders of conditions that fit those choices.
// There are 8 readings and 15 orders, so a set of either is a bit mask.
import type { Condition } from '../../../level/level';
import { holds } from '../board';
import { CONDITION_ORDERS } from '../program';

/** What `bodyFor` gives for a reading not yet chosen for, and for one that runs nothing. Bodies are numbered from 1. */
export const UNREAD = -1;
export const NO_BODY = 0;

/** Three conditions and a default. */
export const MOST_BODIES = 4;

export const READINGS = [0, 1, 2, 3, 4, 5, 6, 7];

export const ANY_READING = 0xff;

/** The readings that may follow a turn, after any of a set. One side was ahead, and the other, once behind, is unknown. */
export function afterTurn(readings: number, isLeft: boolean): number {
  return AFTER_TURN[isLeft ? readings : 256 + readings]!;
}

const AFTER_TURN = new Uint8Array(2 * 256);
for (const [turn, side, other] of [
  [0, 'path-left', 'path-right'],
  [256, 'path-right', 'path-left'],
] as const) {
  const fits = (before: number, after: number): boolean =>
    holds(side, before) === holds('path-ahead', after) && holds('path-ahead', before) === holds(other, after);
  const afterEach = READINGS.map((before) => maskOf(READINGS.map((after) => fits(before, after))));
  for (let set = 1; set < 256; set++)
    AFTER_TURN[turn + set] = AFTER_TURN[turn + (set & (set - 1))]! | afterEach[31 - Math.clz32(set & -set)]!;
}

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

/** At `set * 8 + reading`, for a set of readings: the orders in which the reading shares its arm with any of them. */
const SHARING = new Int32Array(256 * 8);
for (let at = 8; at < SHARING.length; at++) {
  const member = 31 - Math.clz32(at >> 3);
  const others = at - (8 << member);
  SHARING[at] =
    others < 8
      ? maskOf(ORDERS.map(({ arms }) => arms[member] === arms[at & 7]))
      : SHARING[others]! | SHARING[(8 << member) + (at & 7)]!;
}

/** Every branching made so far. There are only some thousands, and a search meets each of them over and over. */
const KNOWN = new Map<number, Branching>();

/** A branching never changes: a choice leads to another one. */
export class Branching {
  readonly bodies: number = 0;
  /** Three bits for each reading: one more than the body that it runs. */
  private readonly choices: number = 0;
  /** The readings that can run no body in use. */
  readonly strays: number = 0;
  /** A byte for each body: the readings that run it, or may yet be sent to it. */
  private readonly candidates: number = 0;
  /** The readings that run no body, and those that run the first. */
  private readonly idle: number = 0;
  private readonly first: number = 0;
  /** What `after` has given, by reading and body. It holds null where no order fits. */
  private readonly successors = Array<Branching | null | undefined>(READINGS.length * (MOST_BODIES + 2));

  /** A conditional with nothing chosen yet. `bansElse` makes an `if` keep its `else` empty. */
  static open(orders: number, bansElse: boolean): Branching {
    return Branching.of(orders, [0], bansElse && orders === ORDERS_OF.if);
  }

  /** A starter whose conditions cannot change, from the body that each reading runs. */
  static fixed(bodies: readonly number[]): Branching {
    const sent = Array.from({ length: Math.max(...bodies) + 1 }, (_, body) =>
      maskOf(bodies.map((one) => one === body)),
    );
    return Branching.of(0, sent, false);
  }

  private static of(orders: number, sent: readonly number[], bansElse: boolean): Branching {
    const key = (choicesOf(sent) * 2 ** 15 + orders) * 2 + Number(bansElse);
    let branching = KNOWN.get(key);
    if (!branching) KNOWN.set(key, (branching = new Branching(orders, [...sent], bansElse)));
    return branching;
  }

  private constructor(
    private readonly orders: number,
    /** For NO_BODY and each body in use, the readings that run it. */
    private readonly sent: number[],
    readonly bansElse: boolean,
  ) {
    this.bodies = sent.length - 1;
    const options = [...sent.keys(), sent.length];
    const candidates = [...sent, 0];
    for (const reading of READINGS) {
      const bit = 1 << reading;
      if (union(sent) & bit) continue;
      const fitting = options.filter((body) => this.ordersWith(reading, body) !== 0);
      for (const body of fitting) candidates[body]! |= bit;
      // A reading with one option needs no decision.
      if (fitting.length === 1) sent[fitting[0]!]! |= bit;
    }
    const inUse = candidates.slice(1, -1);
    this.candidates = union(inUse.map((readings, index) => readings << (8 * index)));
    this.strays = ~union(inUse) & ANY_READING;
    this.choices = choicesOf(sent);
    this.idle = sent[NO_BODY]!;
    this.first = sent[1] ?? 0;
  }

  bodyFor(reading: number): number {
    return ((this.choices >> (3 * reading)) & 7) - 1;
  }

  /** The readings that run a body in use, or may yet be sent to it. */
  mayRun(body: number): number {
    return (this.candidates >> (8 * body - 8)) & ANY_READING;
  }

  /** Whether all of these readings are known to run no body, or all to run the first. */
  treatsAlike(readings: number): boolean {
    return (readings & ~this.idle) === 0 || (readings & ~this.first) === 0;
  }

  /** What comes of sending an unread reading to NO_BODY, a body in use or the next one; null if no order fits that. */
  after(reading: number, body: number): Branching | null {
    const at = reading * (MOST_BODIES + 2) + body;
    const known = this.successors[at];
    return known === undefined ? (this.successors[at] = this.sending(reading, body)) : known;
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

  private sending(reading: number, body: number): Branching | null {
    const orders = this.ordersWith(reading, body);
    if (orders === 0) return null;
    const sent = [...this.sent];
    sent[body] = (sent[body] ?? 0) | (1 << reading);
    return Branching.of(orders, sent, this.bansElse);
  }

  /** The orders left if an unread reading runs `body`. */
  private ordersWith(reading: number, body: number): number {
    const { sent } = this;
    // The three orders of an `if` have the bits of their conditions in a reading.
    const orders = this.bansElse && body !== NO_BODY ? this.orders & reading : this.orders;
    if (body !== NO_BODY && body <= this.bodies) return orders & SHARING[sent[body]! * 8 + reading]!;
    const elsewhere = union(sent) & (body === NO_BODY ? ~sent[NO_BODY]! : 0xff);
    return orders & ~SHARING[elsewhere * 8 + reading]!;
  }
}

function union(sets: readonly number[]): number {
  return sets.reduce((all, set) => all | set, 0);
}

function choicesOf(sent: readonly number[]): number {
  return READINGS.reduce(
    (choices, reading) => choices | ((sent.findIndex((set) => set & (1 << reading)) + 1) << (3 * reading)),
    0,
  );
}
