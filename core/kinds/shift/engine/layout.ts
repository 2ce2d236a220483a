import { rectOf } from '../../../level/grid';
import type { ChaosRules, Point, Shift, ShiftObject } from '../../../level/level';
import {
  chaosOf,
  eventsOf,
  type Resolved,
  type ResolvedRules,
  resolveObjects,
  rulesToPlay,
} from '../defaults';
import { Floor, type Area } from './floor';
import { type Party, type TableGuests, timedGuest } from './guest-list';
import { BAR_STOCK, ITEM, KITCHEN_STOCK } from './items';
import { Menu, STATION_ITEMS } from './menu';
import { Pacing } from './pacing';
import { type PersonSpec, peopleOf } from './people';
import { cyclesOf } from './time';
import type { MishapKind, RiskyAct } from './values';
import { Vision } from './vision';

/** The types of object that an item of the menu can be fetched from. */
export const COUNTER_TYPES = ['kitchen', 'bar', 'station'] as const;

/** Something that the player uses by coming beside it. All the counters with one stock are one fixture. */
export interface Fixture {
  kind: 'table' | 'counter' | 'entrance' | 'snack';
  /** The index among the player's tables, or among the snacks. */
  index: number;
  /** The items that a counter holds. */
  stock: number;
  area: Area;
}

export interface TableSpec extends TableGuests {
  id: string;
  cell: number;
  area: Area;
}

/** An order of the timeline. The party's `table` is the one that it asks at. */
export interface TimedOrder {
  at: number;
  party: Party;
}

/** What the map, the objects and the rules fix for every run of a level, in cells and cycles. */
export class HallLayout {
  readonly rules: ResolvedRules;
  readonly floor: Floor;
  readonly timeLimit: number;
  readonly pacing: Pacing;
  readonly menu: Menu;
  /** The cycles of one step. */
  readonly walkCycles: number;
  readonly runCycles: number;
  readonly allTables: readonly (TableSpec & { waiter: string })[];
  /** The tables that the player serves. */
  readonly tables: readonly TableSpec[];
  readonly snacks: readonly Resolved<'snack'>[];
  readonly kitchen: Area;
  readonly bar: Area;
  readonly entrance: Area;
  /** Tables come first, in order, so that hands are emptied before they are filled. */
  readonly fixtures: readonly Fixture[];
  readonly counters: readonly Fixture[];
  readonly fixturesAt: readonly (readonly Fixture[] | undefined)[];
  /** The risky act that each cell allows. */
  readonly riskAt: readonly (RiskyAct | undefined)[];
  /** All the cells that allow one. */
  readonly riskArea: Area;
  /** The first `bosses` of the people are bosses. */
  readonly people: readonly PersonSpec[];
  readonly bosses: number;
  readonly vision: Vision | undefined;
  /** Where the kitchen's and the DJ's mishaps are shown; 0 without one. */
  readonly kitchenCell: number;
  readonly djCell: number;
  readonly chaos: Required<ChaosRules>;
  /** The timeline's events, earliest first. `ordersAt` has the same orders, for each of the player's tables. */
  readonly orders: readonly TimedOrder[];
  readonly ordersAt: readonly (readonly TimedOrder[])[];
  readonly mishaps: readonly { at: number; kind: MishapKind; table: TableSpec | undefined }[];
  /** The cycles at which the boss comes in. Without any he is there from the start. */
  readonly bossEntrances: readonly number[];

  constructor(readonly level: Shift) {
    const rules = rulesToPlay(level);
    const floor = new Floor(level);
    const menu = new Menu(rules);
    const beside = (things: readonly Point[]): Area =>
      floor.area(things.flatMap((thing) => floor.around(rectOf(thing))));
    const firstCell = ([first]: readonly Point[]): number => (first ? floor.cellOf(first) : 0);
    const { walkSpeed, runSpeed } = rules.movement;
    this.rules = rules;
    this.floor = floor;
    this.timeLimit = cyclesOf(rules.timeLimitSeconds);
    this.pacing = new Pacing(rules);
    this.menu = menu;
    this.walkCycles = cyclesOf(1 / walkSpeed);
    this.runCycles = cyclesOf(1 / Math.max(walkSpeed, runSpeed));
    this.allTables = resolveObjects(level, 'table').map((table) => ({
      id: table.id,
      cell: floor.cellOf(table),
      area: beside([table]),
      waiter: table.waiter,
      guestType: table.guestType === 'any' ? undefined : table.guestType,
      patiencePercent: table.patiencePercent ?? 100,
    }));
    this.tables = this.allTables.filter(({ waiter }) => waiter === '');
    this.snacks = rules.energy ? resolveObjects(level, 'snack') : [];
    this.kitchen = beside(resolveObjects(level, 'kitchen'));
    this.bar = beside(resolveObjects(level, 'bar'));
    this.entrance = beside(resolveObjects(level, 'entrance'));
    this.kitchenCell = firstCell(resolveObjects(level, 'kitchen'));
    this.djCell = firstCell(resolveObjects(level, 'dj'));
    const stations = resolveObjects(level, 'station');
    const ownSources = (level.objects ?? []).filter((object) => isOwnSource(this, object));
    this.fixtures = [
      ...this.tables.map(({ area }, index) => fixture('table', area, index)),
      fixture('counter', this.kitchen, 0, KITCHEN_STOCK | menu.stockOf('kitchen')),
      fixture('counter', this.bar, 0, BAR_STOCK | menu.stockOf('bar')),
      ...STATION_ITEMS.map((item) =>
        fixture('counter', beside(stations.filter((station) => station.item === item)), 0, ITEM[item]),
      ),
      ...ownSources.map((counter) => fixture('counter', beside([counter]), 0, menu.stockOf(counter.id))),
      fixture('entrance', this.entrance, 0),
      ...this.snacks.map((snack, index) => fixture('snack', beside([snack]), index)),
    ].filter(({ kind, area }) => kind === 'table' || area.cells.length > 0);
    this.counters = this.fixtures.filter(({ kind }) => kind === 'counter');

    const fixturesAt = Array<Fixture[] | undefined>(floor.size).fill(undefined);
    for (const each of this.fixtures)
      for (const cell of each.area.cells) (fixturesAt[cell] ??= []).push(each);
    this.fixturesAt = fixturesAt;
    const riskAt = Array<RiskyAct | undefined>(floor.size).fill(undefined);
    const danced = resolveObjects(level, 'dancefloor').flatMap((rect) => floor.under(rect));
    for (const cell of danced) riskAt[cell] = 'dancing';
    for (const cell of this.bar.cells) riskAt[cell] = 'drinking';
    this.riskAt = riskAt;

    this.vision = rules.boss && new Vision(floor, rules.boss.rangeCells, rules.boss.angleDegrees);
    this.people = peopleOf(this);
    this.bosses = this.people.filter(({ role }) => role === 'boss').length;
    this.riskArea = floor.area([...danced, ...this.bar.cells]);

    this.chaos = chaosOf(rules);
    this.orders = eventsOf(rules, 'order').flatMap(({ atSeconds, table: id, items }, index) => {
      const table = this.tables.findIndex((each) => each.id === id);
      const wants = items.reduce((all, name) => all | (menu.orderable.get(name) ?? 0), 0);
      if (table < 0) return [];
      return { at: cyclesOf(atSeconds), party: timedGuest(rules, index, table, this.tables[table]!, wants) };
    });
    this.ordersAt = this.tables.map((_, table) => this.orders.filter(({ party }) => party.table === table));
    this.mishaps = eventsOf(rules, 'mishap').map(({ atSeconds, kind, table }) => ({
      at: cyclesOf(atSeconds),
      kind,
      table: this.allTables.find(({ id }) => id === table),
    }));
    const entrances = eventsOf(rules, 'boss').map(({ atSeconds }) => atSeconds);
    if (entrances.length === 0 && rules.boss?.mode === 'entrance') entrances.push(rules.boss.entranceSeconds);
    this.bossEntrances = entrances.map(cyclesOf);
  }
}

/** Whether an item of the menu is fetched from this very object, and not from any of its type. */
export function isOwnSource({ menu }: HallLayout, { id, type }: ShiftObject): boolean {
  return (
    id !== 'kitchen' && id !== 'bar' && menu.stockOf(id) !== 0 && COUNTER_TYPES.some((each) => each === type)
  );
}

function fixture(kind: Fixture['kind'], area: Area, index: number, stock = 0): Fixture {
  return { kind, index, stock, area };
}
