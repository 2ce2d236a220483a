// A conditional whose conditions are not chosen yet. Only which body each reading of the sensors runs is chosen, as
// readings turn up, and the fork keeps the shapes (orders of conditions) that still fit.
// There are 8 readings and 15 shapes, so a set of either is a bit mask, and all the tables fit the nearest cache.
import type { Condition } from '../../../level/level';
import { holds } from '../board';
import { CONDITION_ORDERS } from '../program';

/** Bodies are numbered from 1. */
export const UNREAD = -1;
export const NO_BODY = 0;

/** Three conditions and a default. */
export const MOST_BODIES = 4;

export const READINGS = [0, 1, 2, 3, 4, 5, 6, 7];

/** The shapes of an `if` come first. */
export const SHAPES_OF = { if: 0b111, switch: (1 << CONDITION_ORDERS.length) - 1 } as const;

export interface Shape {
  conditions: readonly Condition[];
  /** For each reading, the arm that it takes; the last arm is the default. */
  arms: readonly number[];
}

const SHAPES: readonly Shape[] = CONDITION_ORDERS.map((conditions) => ({
  conditions,
  arms: READINGS.map((reading) =>
    [...conditions, 'default' as const].findIndex((one) => holds(one, reading)),
  ),
}));

function maskOf(flags: readonly boolean[]): number {
  return flags.reduce((mask, flag, bit) => (flag ? mask | (1 << bit) : mask), 0);
}

/** At `set * 8 + reading`, the union of `of(member, reading)` over the members of each set of eight. */
function unions(of: (member: number, reading: number) => number): Int32Array {
  const table = new Int32Array(256 * 8);
  for (let at = 8; at < table.length; at++) {
    const member = 31 - Math.clz32(at >> 3);
    const others = at - (8 << member);
    table[at] = others < 8 ? of(member, at & 7) : table[others]! | table[(8 << member) + (at & 7)]!;
  }
  return table;
}

/** By a set of readings: the shapes in which a reading shares its arm with any of them. */
const SHARING = unions((other, reading) => maskOf(SHAPES.map(({ arms }) => arms[other] === arms[reading])));

/** By a byte of the shapes: the readings that share a reading's arm in any of them, and, 8 bits up, those that do not. */
const [LOW_SHAPES, HIGH_SHAPES] = [0, 8].map((offset) =>
  unions((shape, reading) => {
    const arms = SHAPES[offset + shape]?.arms ?? [];
    const together = maskOf(arms.map((arm) => arm === arms[reading]));
    return together | ((together ^ 0xff) << 8);
  }),
) as [Int32Array, Int32Array];

/** By a set of readings, at reading 0: a 1 in the three bits of each. */
const SPREAD = unions((reading) => 1 << (3 * reading));

export class Fork {
  /** Three bits for each reading: one more than the body that it runs. */
  routes = 0;
  shapes = 0;
  bodies = 0;
  /** Three bits for each body: the reading that opened it. */
  openers = 0;
  /** The readings that run no body. */
  idle = 0;

  reset(shapes: number): void {
    this.shapes = shapes;
    this.routes = this.bodies = this.openers = this.idle = 0;
  }

  /** For a conditional that cannot change: the body that each reading runs. */
  fix(bodies: readonly number[]): void {
    this.routes = bodies.reduce((routes, body, reading) => routes | ((body + 1) << (3 * reading)), 0);
  }

  bodyFor(reading: number): number {
    return ((this.routes >> (3 * reading)) & 7) - 1;
  }

  /** The shapes in which an unread reading can run NO_BODY, an open body, or the next one. */
  shapesWith(reading: number, body: number): number {
    if (body !== NO_BODY && body <= this.bodies)
      return this.shapes & SHARING[(8 << this.opener(body)) + reading]!;
    let elsewhere = body === NO_BODY ? 0 : this.idle;
    for (let other = 1; other <= this.bodies; other++) elsewhere |= 1 << this.opener(other);
    return this.shapes & ~SHARING[elsewhere * 8 + reading]!;
  }

  /** Sends a reading to a body, and with it each reading that the shapes left give no other way, with `most` bodies. */
  settle(reading: number, body: number, shapes: number, most: number): void {
    this.shapes = shapes;
    if (body === NO_BODY) this.idle |= ~(this.company(reading) >> 8) & 0xff;
    else if (body > this.bodies) this.openers |= reading << (3 * this.bodies++);
    let routes = 0;
    let mayRun = 0;
    for (let open = 1; open <= this.bodies; open++) {
      const company = this.company(this.opener(open));
      routes |= (open + 1) * SPREAD[(~(company >> 8) & 0xff) * 8]!;
      mayRun |= company;
    }
    if (this.bodies === most) this.idle = ~mayRun & 0xff;
    this.routes = routes | SPREAD[this.idle * 8]!;
  }

  /** The shapes that fit, the shortest first. */
  fitting(): Shape[] {
    return SHAPES.filter((_, index) => this.shapes & (1 << index));
  }

  /** The body that an arm of a fitting shape is known to hold, or UNREAD. */
  bodyIn({ arms }: Shape, arm: number): number {
    const known = READINGS.find((reading) => arms[reading] === arm && this.bodyFor(reading) !== UNREAD);
    return known === undefined ? UNREAD : this.bodyFor(known);
  }

  private opener(body: number): number {
    return (this.openers >> (3 * body - 3)) & 7;
  }

  private company(reading: number): number {
    return LOW_SHAPES[(this.shapes & 0xff) * 8 + reading]! | HIGH_SHAPES[(this.shapes >> 8) * 8 + reading]!;
  }
}
