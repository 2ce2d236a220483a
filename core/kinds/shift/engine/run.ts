// The state of a run. Times are cycles on the run's clock and not countdowns, so a cycle in which nothing is due changes
// nothing. Every field belongs to a mechanic of mechanics/list.ts, but is written out in a class, which V8 reads fastest.
import { DIRECTIONS } from '../../../level/grid';
import { facingOf } from '../defaults';
import type { GuestList, Party } from './guest-list';
import type { HallLayout } from './layout';
import type { Heat, RunLog } from './log';
import type { PersonSpec } from './people';
import type { Service } from './service';
import { NEVER } from './time';
import type { Activity, Mishap, Offence, Outcome, QueuedParty, TablePhase } from './values';
import { FULL_ENERGY } from './values';

export class Mover {
  /** From the moment that a step begins, the mover holds the cell that it leads to, and no other. */
  cell = 0;
  from = 0;
  facing = 0;
  leftAt = 0;
  arrivesAt = 0;
}

export class Player extends Mover {
  /** Whether the first party of the queue is following the player. */
  isLeading = false;
  hands: readonly number[] = [];
  /** The last cycle at which the player was not idle. */
  busyAt = 0;
  /** The last cycle at which the player did real work, was left without any, or was held still. */
  workedAt = 0;
  /** For a boss who sees through pacing: since when the player has had nothing to do, and not pretended otherwise. */
  slackSince = NEVER;
  nextRiskAt = 0;
  energy = FULL_ENERGY;
  restedAt = 0;
  heldUntil = 0;
  confusedUntil = 0;
  dazzledUntil = 0;
  /** What the player is doing, and since when. */
  activity: Activity = 'standing';
  since = 0;
  /** Inputs are ignored until this cycle. */
  freeAt = 0;
}

export class Person extends Mover {
  /** 1, or -1 while the boss walks his route backward. */
  heading = 1;
  /** When the person next decides what to do. */
  dueAt = 0;
  /** Hundredths of a cycle left over from the person's last step. */
  carryOver = 0;
  blockedSince = NEVER;
  /** The player's cell, while the person is going round it. */
  avoided = 0;
  /** Whether the person is going to their `home` or out to a stop, and the index of that stop. */
  leg: 'starting' | 'home' | 'out' = 'starting';
  stop = 0;
  /** When a dancer next leaves the dancefloor, or turns back to it. */
  until = 0;
  draws = 0;

  constructor(readonly spec: PersonSpec) {
    super();
  }
}

/** One of the player's tables. */
export class Table {
  phase: TablePhase = 'free';
  party: Party | undefined = undefined;
  /** When the phase began, and when it ends or the party's patience does. */
  since = 0;
  until = NEVER;
  /** An item of the order is in `cooking` until it can be fetched, and then in `wants` until it is brought. */
  cooking = 0;
  wants = 0;
  wantsNext = 0;
  dishesDue = 0;
  dishesInKitchen = 0;
  cookedAt = 0;
  /** The cycles that the party has waited, and those that it was willing to. They decide the size of the tip. */
  waited = 0;
  patience = 0;
  tip = 0;
  tipAt = 0;
  tipUntil = 0;
  /** How many of the timeline's orders for this table have been made. */
  timedOrders = 0;
}

/** A field named `...Due` is the next cycle at which its mechanics have anything to do. */
export class Run {
  cycle = 0;
  outcome: Outcome | undefined = undefined;
  hearts = 0;
  actions = 0;
  /** The cycle at which the goal was met, and the actions taken by then. */
  goalAt = NEVER;
  goalActions = 0;
  /** `parties` counts the parties that have arrived; `arrived`, `served` and `lost` count guests. */
  parties = 0;
  arrived = 0;
  served = 0;
  lost = 0;
  arrivalAt = 0;
  queue: readonly QueuedParty[] = [];
  serviceDue = 0;
  /** Whether anything has changed since the fixtures beside the player were last tried. */
  shouldTryFixtures = true;
  /** The actions that moved service on, which steps, tips and snacks do not. */
  chores = 0;
  /** The most of its patience, in thousandths, that a party has used and still stayed. */
  closestCall = 0;
  caught = 0;
  warnings = 0;
  firedFor: Offence | undefined = undefined;
  overlookedUntil = 0;
  coins = 0;
  /** For each snack, the cycle from which it can be eaten. */
  snacksAt: readonly number[] = [];
  mishaps: readonly Mishap[] = [];
  /** For each kind of mishap, the cycle of the next one. */
  mishapsAt: readonly number[] = [];
  /** How many of the timeline's mishaps have happened. */
  timedMishaps = 0;
  chaosDue = NEVER;
  crowdDue = 0;
  servedByWaiters = 0;
  /** What is recorded of the run, if anything. Neither changes the run. */
  log: RunLog | undefined = undefined;
  heat: Heat | undefined = undefined;

  constructor(
    readonly hall: HallLayout & { readonly service: Service<Run> },
    readonly seed: number,
    readonly guests: GuestList,
    /** Who stands where. It is as large as the map, so a run's copies share it, and `occupantsOf` redraws it for each. */
    readonly occupancy: { readonly cells: Int16Array; owner: Run | undefined },
    public player: Player,
    public people: Person[],
    public tables: Table[],
  ) {}
}

type Shared = 'hall' | 'seed' | 'guests' | 'occupancy';
export type RunState = Omit<Run, Shared | 'log' | 'heat' | 'player' | 'people' | 'tables'>;

/** Everyone on their starting cell, before any mechanic has acted. */
export function emptyRun(hall: Run['hall'], seed: number): Run {
  const player = new Player();
  player.cell = player.from = hall.floor.cellOf(hall.level.player);
  player.facing = DIRECTIONS.indexOf(facingOf(hall.level.player));
  const people = hall.people.map((spec) => {
    const person = new Person(spec);
    person.cell = person.from = spec.start;
    person.facing = spec.facing;
    return person;
  });
  const tables = hall.tables.map(() => new Table());
  const occupancy = { cells: new Int16Array(hall.floor.size), owner: undefined };
  return new Run(hall, seed, hall.service.guestList(hall, seed), occupancy, player, people, tables);
}

export const PLAYER = -1;

/** For each cell: 0, `PLAYER`, or 1 more than an index of `run.people`. */
export function occupantsOf(run: Run): Int16Array {
  const { occupancy } = run;
  const { cells, owner } = occupancy;
  if (owner === run) return cells;
  if (owner) {
    cells[owner.player.cell] = 0;
    for (const person of owner.people) cells[person.cell] = 0;
  }
  cells[run.player.cell] = PLAYER;
  for (let index = 0; index < run.people.length; index++) cells[run.people[index]!.cell] = index + 1;
  occupancy.owner = run;
  return cells;
}
