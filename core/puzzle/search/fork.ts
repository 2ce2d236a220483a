// A conditional whose conditions are not chosen yet. Only which body each reading of the sensors runs is chosen,
// as readings turn up; the fork keeps the orders of conditions that still fit.
import type { Condition, IfStarter, SwitchStarter } from '../../level/level';
import { holds } from '../board';
import { armTaken, CONDITION_ORDERS } from '../program';

/** In `bodyFor`. Bodies are numbered from 1. */
export const UNREAD = -1;
export const NO_BODY = 0;

/** Three conditions and a default. */
export const MOST_BODIES = 4;

const READINGS = [0, 1, 2, 3, 4, 5, 6, 7];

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

export class Fork {
  private readonly options: (Fork[] | undefined)[] = [];
  readonly bodies: number;

  constructor(
    readonly bodyFor: readonly number[],
    readonly shapes: readonly Shape[],
    /** The forks that have grown from the same blank one, so that each is made once. */
    private readonly family = new Map<string, Fork>(),
  ) {
    this.bodies = Math.max(NO_BODY, ...bodyFor);
  }

  /** The body that a shape's arm is known to hold, or UNREAD. */
  bodyIn(shape: Shape, arm: number): number {
    return this.bodyFor.find((body, reading) => body !== UNREAD && shape.arms[reading] === arm) ?? UNREAD;
  }

  /** The forks that settle `reading`, in order of the body that it runs, where there is room for `most` bodies. */
  choices(reading: number, most: number): readonly Fork[] {
    return (this.options[most * 8 + reading] ??= [...this.shapesByBody(reading, most)]
      .sort(([a], [b]) => a - b)
      .map(([body, shapes]) => this.settled(this.bodyFor.with(reading, body), shapes, most)));
  }

  private shapesByBody(reading: number, most: number): Map<number, Shape[]> {
    const groups = new Map<number, Shape[]>();
    for (const shape of this.shapes) {
      const known = this.bodyIn(shape, shape.arms[reading]!);
      const bodies = known !== UNREAD ? [known] : this.bodies < most ? [NO_BODY, this.bodies + 1] : [NO_BODY];
      for (const body of bodies) groups.set(body, [...(groups.get(body) ?? []), shape]);
    }
    return groups;
  }

  /** Also settles each reading that is left with one choice. */
  private settled(bodyFor: readonly number[], shapes: readonly Shape[], most: number): Fork {
    const key = `${most} ${bodyFor.join()}`;
    let fork = this.family.get(key);
    if (fork) return fork;
    const draft = new Fork(bodyFor, shapes, this.family);
    const forced = bodyFor.map((body, reading) => {
      const [only, other] = body === UNREAD ? draft.shapesByBody(reading, most).keys() : [body];
      return other === undefined ? only! : UNREAD;
    });
    fork = new Fork(forced, shapes, this.family);
    this.family.set(key, fork);
    return fork;
  }
}

const ALL_UNREAD = READINGS.map(() => UNREAD);

export const BLANK_FORKS = {
  if: new Fork(
    ALL_UNREAD,
    SHAPES.filter(({ conditions }) => conditions.length === 1),
  ),
  switch: new Fork(ALL_UNREAD, SHAPES),
} as const;

export function fixedFork(starter: IfStarter | SwitchStarter): Fork {
  return new Fork(
    READINGS.map((reading) => armTaken(starter, reading) + 1),
    [],
  );
}
