// The state of a run: whole numbers in a few small records. Times are cycles on the run's clock and not countdowns,
// so a cycle in which nothing is due changes nothing. A `readonly` list is replaced and never changed, so copies share it.
import { DIRECTIONS } from '../../../level/grid';
import { facingOf } from '../defaults';
import { GuestList, type Party } from './guest-list';
import type { Hall, PersonSpec } from './hall';
import type { Heat, ShiftEvent, RunLog } from './log';
import { NEVER } from './time';

export type Outcome = 'won' | 'out-of-time' | 'out-of-hearts' | 'fired';
export type Offence = 'idling' | 'late fake work' | 'a risky act';

export type Activity =
  | 'standing'
  | 'walking'
  | 'running'
  | 'sliding'
  | 'falling'
  | 'pushing'
  | 'held'
  | 'starting-work'
  | 'working'
  | 'drinking'
  | 'dancing';

export type TablePhase = 'free' | 'reading' | 'ordering' | 'waiting' | 'eating' | 'paying';

export type MishapKind = 'glass' | 'spill' | 'complaint' | 'plates' | 'djSound' | 'djLights';

export interface Mishap {
  kind: MishapKind;
  cell: number;
  /** Its slow zone. */
  cells: readonly number[];
  since: number;
  until: number;
}

interface Queued {
  party: Party;
  since: number;
  until: number;
}

/** Energy is counted in thousandths of a percent. */
export const FULL_ENERGY = 100_000;

/** The cell of someone who is not in the hall. */
export const AWAY = 0;

/** From the moment that a step begins, whoever takes it holds the cell that it leads to, and no other. */
export class Mover {
  cell = 0;
  from = 0;
  facing = 0;
  leftAt = 0;
  arrivesAt = 0;
}

export class Player extends Mover {
  activity: Activity = 'standing';
  /** When the activity began. */
  since = 0;
  /** Inputs are ignored until then. */
  freeAt = 0;
  heldUntil = 0;
  confusedUntil = 0;
  dazzledUntil = 0;
  /** The last moment at which the player was not idle. */
  busyAt = 0;
  restedAt = 0;
  energy = FULL_ENERGY;
  nextRiskAt = 0;
  /** Whether the first party of the queue is following. */
  isLeading = false;
  hands: readonly number[] = [];
}

export class Person extends Mover {
  /** When they next decide something. */
  dueAt = 0;
  /** Hundredths of a cycle left over from the last step. */
  carryOver = 0;
  blockedSince = NEVER;
  /** The player's cell, while they are going round it. */
  avoided = 0;
  leg: 'starting' | 'home' | 'out' = 'starting';
  /** Which of their part's stops they are making for. */
  stop = 0;
  /** 1, or -1 while the boss walks his route backward. */
  heading = 1;
  /** When a dancer next leaves or turns home. */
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
  since = 0;
  /** When the stage ends, or patience does. */
  until = NEVER;
  wants = 0;
  wantsNext = 0;
  dishesDue = 0;
  dishesInKitchen = 0;
  cookedAt = 0;
  /** The cycles that the party has waited, and those that it would have. They size the tip. */
  waited = 0;
  patience = 0;
  tip = 0;
  tipAt = 0;
  tipUntil = 0;
}

/** Who stands where. It is as large as the map, so a run's copies share one, and whichever is played takes it over. */
class Occupancy {
  readonly cells: Int16Array;
  owner: Run | undefined = undefined;

  constructor(size: number) {
    this.cells = new Int16Array(size);
  }
}

export class Run {
  cycle = 0;
  outcome: Outcome | undefined = undefined;
  actions = 0;
  /** When the goal was met, and the actions by then. */
  goalAt = NEVER;
  goalActions = 0;
  hearts = 0;
  /** Counts of guests, but for `parties`. */
  parties = 0;
  arrived = 0;
  served = 0;
  lost = 0;
  servedByWaiters = 0;
  /** The actions that moved service on: not steps, tips or snacks. */
  chores = 0;
  /** The sum of the cycles at which each guest was served. */
  servedCycles = 0;
  /** The most of its patience, in thousandths, that a party has used and still stayed. */
  closestCall = 0;
  coins = 0;
  caught = 0;
  warnings = 0;
  firedFor: Offence | undefined = undefined;
  overlookedUntil = 0;
  arrivalAt = 0;
  /** The next cycle at which each group of mechanics has anything to do. */
  serviceDue = 0;
  crowdDue = 0;
  chaosDue = NEVER;
  /** Whether anything has changed that the player might act on. */
  shouldTryFixtures = true;
  queue: readonly Queued[] = [];
  snacksAt: readonly number[] = [];
  mishapsAt: readonly number[] = [];
  mishaps: readonly Mishap[] = [];
  log: RunLog | undefined = undefined;
  heat: Heat | undefined = undefined;

  constructor(
    readonly hall: Hall,
    readonly seed: number,
    readonly guests: GuestList,
    readonly occupancy: Occupancy,
    public player: Player,
    public people: Person[],
    public tables: Table[],
  ) {}

  /** Call it only where there is a story, so that other runs build no text. */
  tell(topic: ShiftEvent['topic'], text: string, cell = AWAY): void {
    const at = cell === AWAY ? undefined : this.hall.floor.pointOf(cell);
    this.log?.events.push({ cycle: this.cycle, topic, text, at });
  }

  copy(): Run {
    const { hall, seed, guests, occupancy, player, people, tables } = this;
    const copy = Object.assign(new Run(hall, seed, guests, occupancy, player, people, tables), this);
    copy.player = Object.assign(new Player(), player);
    copy.people = people.map((person) => Object.assign(new Person(person.spec), person));
    copy.tables = tables.map((table) => Object.assign(new Table(), table));
    return copy;
  }
}

/** Everyone in their place, before any mechanic has begun. */
export function emptyRun(hall: Hall, seed: number): Run {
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
  const occupancy = new Occupancy(hall.floor.size);
  const run = new Run(hall, seed, new GuestList(hall, seed), occupancy, player, people, tables);
  run.hearts = hall.rules.hearts;
  run.snacksAt = hall.snacks.map(() => 0);
  return run;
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
