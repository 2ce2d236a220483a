// What never changes about the people in a hall.
import { DIRECTIONS, type Rect } from '../../../level/grid';
import type { Direction, Point, Shift } from '../../../level/level';
import { memoizeLast } from '../../../memoize';
import { type Resolved, type ResolvedRules, resolveObjects } from '../defaults';
import { type Area, FAR, type Floor } from './floor';
import { STREAM, substream } from './random';
import { CYCLES_PER_SECOND, cyclesOf } from './time';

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
  /** Where the person goes: the boss's route, a waiter's tables, the player's ways, or else all tables. */
  stops: readonly Area[];
  /** Whether the stops are on the player's ways. */
  crosses: boolean;
  style: Resolved<'dancer'>['style'];
}

interface Setting {
  level: Shift;
  rules: ResolvedRules;
  floor: Floor;
  allTables: readonly { area: Area; waiter: string }[];
  kitchen: Area;
}

/** Someone who makes for the player has this many stops on the way to each of the player's tables. */
export const CROSSINGS = 3;

/** Cells spread along a shortest way from a table to the kitchen. */
function crossingsTo(table: Area, { floor, kitchen }: Setting): Area[] {
  const steps = floor.stepsTo(kitchen);
  const way = table.cells.toSorted((a, b) => steps[a]! - steps[b]!).slice(0, 1);
  for (let cell = way[0] ?? 0; steps[cell]! > 0 && steps[cell] !== FAR; way.push(cell)) {
    const from = cell;
    cell += floor.offsets.find((offset) => steps[from + offset]! < steps[from]!)!;
  }
  return Array.from({ length: CROSSINGS }, (_, index) =>
    floor.area(way.slice(Math.floor((way.length * (index + 1)) / (CROSSINGS + 1))).slice(0, 1)),
  );
}

export function peopleOf(setting: Setting): PersonSpec[] {
  const { level, rules, floor, allTables, kitchen } = setting;
  const { boss } = rules;
  const everyTable = allTables.map(({ area }) => area);
  const crossings = memoizeLast(() =>
    allTables.flatMap(({ area, waiter }) => (waiter === '' ? crossingsTo(area, setting) : [])),
  );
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
    person: Resolved<Role> & { direction?: Direction; makesFor?: string },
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
    stops: own.stops ?? (person.makesFor === 'the-player' ? crossings() : everyTable),
    crosses: person.makesFor === 'the-player',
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
