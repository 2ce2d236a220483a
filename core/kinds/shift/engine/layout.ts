import { DIRECTIONS, type Rect, rectOf } from '../../../level/grid';
import type { Direction, Point, Shift } from '../../../level/level';
import { type Resolved, type ResolvedRules, resolveObjects, resolveRules } from '../defaults';
import { Floor, type Area } from './floor';
import { BAR_STOCK, ITEM, KITCHEN_STOCK } from './items';
import { STREAM, substream } from './random';
import { CYCLES_PER_SECOND, cyclesOf } from './time';
import type { RiskyAct } from './values';
import { Vision } from './vision';

/** Something that the player uses by coming beside it. All the counters with one stock are one fixture. */
export interface Fixture {
  kind: 'table' | 'counter' | 'entrance' | 'snack';
  /** The index among the player's tables, or among the snacks. */
  index: number;
  /** The items that a counter holds. */
  stock: number;
  area: Area;
}

interface TableSpec {
  id: string;
  cell: number;
  area: Area;
}

export type Role = 'boss' | 'waiter' | 'dancer' | 'drunk';

/** What never changes about one of the people. */
export interface PersonSpec {
  id: string;
  role: Role;
  /** The index among the people of the same role. */
  index: number;
  stream: number;
  start: number;
  facing: number;
  /** Hundredths of a cycle for each step. */
  pace: number;
  /** The cycles for which the person must be pushed before they let someone past. */
  giveWay: number;
  /** The cycles that a waiter or a drunk stays at a stop, or a dancer on the dancefloor. */
  linger: number;
  /** Where the person returns to: a waiter's kitchen, or a dancer's dancefloor. */
  home: Area;
  /** Where the person goes: the boss's route, a waiter's tables, or else all tables. */
  stops: readonly Area[];
  style: Resolved<'dancer'>['style'];
}

/** What the map, the objects and the rules fix for every run of a level, in cells and cycles. */
export class HallLayout {
  readonly rules: ResolvedRules;
  readonly floor: Floor;
  readonly timeLimit: number;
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
  /** The first `bosses` of the people are bosses. */
  readonly people: readonly PersonSpec[];
  readonly bosses: number;
  readonly vision: Vision | undefined;
  /** Where the kitchen's and the DJ's mishaps are shown; 0 without one. */
  readonly kitchenCell: number;
  readonly djCell: number;

  constructor(readonly level: Shift) {
    const rules = resolveRules(level);
    const floor = new Floor(level);
    const beside = (things: readonly Point[]): Area =>
      floor.area(things.flatMap((thing) => floor.around(rectOf(thing))));
    const firstCell = ([first]: readonly Point[]): number => (first ? floor.cellOf(first) : 0);
    const { walkSpeed, runSpeed } = rules.movement;
    this.rules = rules;
    this.floor = floor;
    this.timeLimit = cyclesOf(rules.timeLimitSeconds);
    this.walkCycles = cyclesOf(1 / walkSpeed);
    this.runCycles = cyclesOf(1 / Math.max(walkSpeed, runSpeed));
    this.allTables = resolveObjects(level, 'table').map((table) => ({
      id: table.id,
      cell: floor.cellOf(table),
      area: beside([table]),
      waiter: table.waiter,
    }));
    this.tables = this.allTables.filter(({ waiter }) => waiter === '');
    this.snacks = rules.energy ? resolveObjects(level, 'snack') : [];
    this.kitchen = beside(resolveObjects(level, 'kitchen'));
    this.bar = beside(resolveObjects(level, 'bar'));
    this.entrance = beside(resolveObjects(level, 'entrance'));
    this.kitchenCell = firstCell(resolveObjects(level, 'kitchen'));
    this.djCell = firstCell(resolveObjects(level, 'dj'));
    const stations = resolveObjects(level, 'station');
    this.fixtures = [
      ...this.tables.map(({ area }, index) => fixture('table', area, index)),
      fixture('counter', this.kitchen, 0, KITCHEN_STOCK),
      fixture('counter', this.bar, 0, BAR_STOCK),
      ...(['cutlery', 'cigar-cutter'] as const).map((item) =>
        fixture('counter', beside(stations.filter((station) => station.item === item)), 0, ITEM[item]),
      ),
      fixture('entrance', this.entrance, 0),
      ...this.snacks.map((snack, index) => fixture('snack', beside([snack]), index)),
    ].filter(({ kind, area }) => kind === 'table' || area.cells.length > 0);
    this.counters = this.fixtures.filter(({ kind }) => kind === 'counter');

    const fixturesAt = Array<Fixture[] | undefined>(floor.size).fill(undefined);
    for (const each of this.fixtures)
      for (const cell of each.area.cells) (fixturesAt[cell] ??= []).push(each);
    this.fixturesAt = fixturesAt;
    const riskAt = Array<RiskyAct | undefined>(floor.size).fill(undefined);
    for (const rect of resolveObjects(level, 'dancefloor'))
      for (const cell of floor.under(rect)) riskAt[cell] = 'dancing';
    for (const cell of this.bar.cells) riskAt[cell] = 'drinking';
    this.riskAt = riskAt;

    this.vision = rules.boss && new Vision(floor, rules.boss.rangeCells, rules.boss.angleDegrees);
    this.people = peopleOf(this);
    this.bosses = this.people.filter(({ role }) => role === 'boss').length;
  }
}

function fixture(kind: Fixture['kind'], area: Area, index: number, stock = 0): Fixture {
  return { kind, index, stock, area };
}

function peopleOf({ level, rules, floor, allTables, kitchen }: HallLayout): PersonSpec[] {
  const { boss } = rules;
  const everyTable = allTables.map(({ area }) => area);
  const at = (point: Point): Area => floor.area([floor.cellOf(point)]);
  const dancefloors = resolveObjects(level, 'dancefloor').map((rect) => ({
    rect,
    area: floor.area(floor.under(rect)),
  }));
  const dancefloorNear = (point: Point): Area => {
    const away = ({ x, y, width, height }: Rect): number =>
      Math.max(x - point.x, 0, point.x - x - width + 1) + Math.max(y - point.y, 0, point.y - y - height + 1);
    if (dancefloors.length === 0) return at(point);
    return dancefloors.reduce((best, each) => (away(each.rect) < away(best.rect) ? each : best)).area;
  };
  const spec = (
    person: Resolved<Role> & { direction?: Direction },
    index: number,
    speed: number,
    own: Partial<PersonSpec>,
  ): PersonSpec => ({
    id: person.id,
    role: person.type,
    index,
    stream: substream(STREAM[person.type], index),
    start: floor.cellOf(person),
    facing: DIRECTIONS.indexOf(person.direction ?? 'down'),
    pace: Math.round((100 * CYCLES_PER_SECOND) / speed),
    giveWay: own.giveWay ?? cyclesOf(rules.movement.giveWaySeconds),
    linger: own.linger ?? 0,
    home: own.home ?? kitchen,
    stops: own.stops ?? everyTable,
    style: person.type === 'dancer' ? person.style : 'stays',
  });
  return [
    ...resolveObjects(level, 'boss').flatMap((each, index) =>
      boss ? spec(each, index, boss.speed, { stops: [each, ...each.route].map(at) }) : [],
    ),
    ...resolveObjects(level, 'waiter').map((each, index) =>
      spec(each, index, each.speed, {
        linger: cyclesOf(each.pauseSeconds),
        stops: allTables.filter(({ waiter }) => waiter === each.id).map(({ area }) => area),
      }),
    ),
    ...resolveObjects(level, 'dancer').map((each, index) =>
      spec(each, index, each.speed, { linger: cyclesOf(each.leaveSeconds), home: dancefloorNear(each) }),
    ),
    ...resolveObjects(level, 'drunk').map((each, index) =>
      spec(each, index, each.speed, {
        linger: cyclesOf(each.pauseSeconds),
        giveWay: cyclesOf(each.giveWaySeconds),
      }),
    ),
  ];
}
